package scene

import (
	"strconv"
	"time"

	"solitaire/assets/msg"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// What several screens say of an attempt.

// KindNames has the word for each kind of attempt that is not the player's own game.
var KindNames = map[record.Kind]msg.Message{
	record.Lesson: msg.Of("kind.lesson"), record.Practice: msg.Of("kind.practice"),
	record.Shared: msg.Of("kind.shared"), record.Watched: msg.Of("kind.watched"),
}

// Progress says how far an attempt has got, and what kind it is.
func Progress(a *profile.Attempt) msg.Message {
	played := msg.Join("join.list", KindNames[a.Kind], msg.Count("count.moves", len(a.Turns())))
	switch {
	case a.LessonStep > 0:
		played = msg.Of("progress.lesson").Int("step", a.LessonStep)
	case a.Kind == record.Round:
		played = msg.Count("progress.round", a.RoundStrokes()).Int("hole", a.Round.Hole())
	case a.Kind == record.Watched:
		return played
	}
	return msg.Join("join.facts", played, ClockText(int(a.Elapsed/time.Second)))
}

// NoFigure stands where there is no figure yet.
var NoFigure = msg.Of("figure.none")

// Best returns one of the player's best figures, of which there are none before the first win.
func Best(s profile.Stats, figure msg.Message) msg.Message {
	if s.Won == 0 {
		return NoFigure
	}
	return figure
}

// ClockText gives a time as the clock shows it.
func ClockText(seconds int) msg.Message { return msg.Literal(string(AppendClock(nil, seconds))) }

// AppendClock writes a time as 4:05, or from an hour on as 1:04:05. It has no words,
// so that the running clock need not allocate.
func AppendClock(text []byte, seconds int) []byte {
	minutes := seconds / 60
	if minutes < 60 {
		text = strconv.AppendInt(text, int64(minutes), 10)
	} else {
		text = appendSixtieths(strconv.AppendInt(text, int64(minutes/60), 10), minutes%60)
	}
	return appendSixtieths(text, seconds%60)
}

func appendSixtieths(text []byte, n int) []byte {
	return append(text, ':', byte('0'+n/10), byte('0'+n%10))
}

// Labelled reads out a value with its name, as a sentence.
func Labelled(name, value msg.Message) msg.Message {
	return msg.Of("speech.labelled").With("name", name).With("value", value)
}
