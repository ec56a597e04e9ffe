package session

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/games"
	"solitaire/scenes/table"
)

// Topic is what a banner is about, which decides its buttons.
type Topic uint8

// The topics.
const (
	NoBanner  Topic = iota
	Welcome         // the rules in brief
	GameWaits       // the player's own game has been put out of sight
	Thinking
	HintGiven // a tap on it plays the hint
	Winnable
	Odds         // the chance, going by the cards that have been seen
	NothingFound // the coach has no move and no proof
	NoWayOn      // it is certain that the game is stuck or lost
	Showing
	WentBack // to before a mistake
	NoWayBack
	WinGiven
	SolutionShown
	Series   // what each counting foundation still needs
	Teaching // a step of a lesson
)

// Banner is what there is to say of the position. It follows from the state of
// the dialogue, and has none of its own.
type Banner struct {
	Topic       Topic
	Title, Text msg.Message
}

func titled(topic Topic, title msg.Key) Banner { return Banner{Topic: topic, Title: msg.Of(title)} }

// Speech returns the banner as it is read out.
func (b Banner) Speech() msg.Message { return msg.Join("join.headed", b.Title, b.Text) }

// Banner returns the banner, whose topic may be [NoBanner].
func (s *Session) Banner() Banner {
	switch d := s.dialogue; d.phase {
	case dismissed:
		return Banner{}
	case teaching:
		return stepBanner(d.step())
	case thinking:
		return titled(Thinking, "coach.thinking")
	case hinting:
		return d.opinion.hintBanner(s.state())
	case judging:
		return d.opinion.verdictBanner(s.attempt.Winnable)
	case showing, paused:
		return s.showBanner()
	case rewound:
		return rewindBanner(s.state(), d.way, d.mistake).on(s.basisFor(Rewind))
	default:
	}
	switch g := s.game.Rules(); {
	case s.status != rules.Playing:
		return s.endBanner()
	case s.dialogue.waiting != nil:
		return Banner{GameWaits, msg.Of("waiting.title"), msg.Of("waiting.text").With("title", wording.Title(s.dialogue.waiting.Game))}
	case s.deadEnd:
		return titled(NoWayOn, "coach.deadEnd")
	case s.dialogue.phase == welcoming:
		return Banner{Welcome, wording.Game(g.Family()), msg.Join("join.lines", games.Brief.Items(g)...)}
	case s.seriesWanted:
		return seriesBanner(s.state())
	}
	return Banner{}
}

func (s *Session) endBanner() Banner {
	strokes := func(key msg.Key, n, par int) Banner {
		return Banner{NoWayOn, msg.Count(key, n), wording.AgainstPar(n, par)}
	}
	switch g := s.game; {
	case s.attempt.Kind == record.Round && !g.HasNextHole():
		return strokes("end.round", g.RoundStrokes(), play.Par)
	case s.attempt.Kind == record.Round:
		return strokes("end.hole", g.Strokes(), play.HolePar)
	case s.attempt.Kind == record.Watched:
		return titled(SolutionShown, "end.solution")
	case g.Won():
		return titled(WinGiven, "end.won")
	case g.Rules().Traits().Strokes:
		return strokes("end.strokes", g.Strokes(), play.HolePar)
	}
	return titled(NoWayOn, "end.stuck")
}

func seriesBanner(s *rules.State) Banner {
	var lines []msg.Message
	for _, p := range s.Game().Piles(rules.Foundation) {
		var ranks []msg.Message
		for _, r := range s.Game().Series(p)[len(s.Cards(p)):] {
			ranks = append(ranks, msg.Of("series.rank").With("rank", wording.Rank(r)))
		}
		line := msg.Of("series.line")
		if ranks == nil {
			line = msg.Of("series.complete")
		}
		lines = append(lines, line.With("step", msg.Of(table.StepName(s.Game(), p))).With("ranks", msg.Join("series.ranks", ranks...)))
	}
	return Banner{Series, msg.Of("series.title"), msg.Join("join.lines", lines...)}
}
