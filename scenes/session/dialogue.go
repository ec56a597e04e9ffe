package session

import (
	"time"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/scenes/lesson"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
)

// phase is where the dialogue between the player and the coach stands. Every
// change of position but a step of Show me or of a lesson brings it back to idle.
type phase uint8

const (
	idle      phase = iota // the banner speaks only of a game that has ended
	welcoming              // the game has just come to the table, with its rules in brief or the way back to another
	dismissed              // idle, with no banner at all
	thinking
	hinting
	judging // the verdict is on show
	showing
	paused
	rewound
	teaching // a lesson
)

// dialogue is a phase, and what belongs to it.
type dialogue struct {
	phase    phase
	waiting  *profile.Attempt // welcoming: the game to go back to, if there is one
	asked    Command          // thinking
	opinion  opinion          // hinting, judging, showing, paused
	waited   time.Duration    // showing: since the last step
	watching bool             // showing, paused: a solution from outside, and not the solver's line
	way      coach.Rewind     // rewound
	mistake  rules.Move       // rewound: the move that came next, if play went back
	steps    []lesson.Step    // teaching
	at       int              // teaching: which of them
}

// Thinking reports whether the player is waiting for the coach.
func (s *Session) Thinking() bool { return s.dialogue.phase == thinking }

// Showing reports whether the solver is playing the game out, or is paused.
func (s *Session) Showing() bool { return s.dialogue.phase == showing || s.dialogue.phase == paused }

// Running reports whether the solver is making moves by itself.
func (s *Session) Running() bool { return s.dialogue.phase == showing }

// Pause stops the solver's play, because the player is doing something else.
func (s *Session) Pause() {
	if s.dialogue.phase == showing {
		s.dialogue.phase = paused
	}
}

// Waiting returns the game that a banner of the topic [GameWaits] leads back to.
func (s *Session) Waiting() *profile.Attempt { return s.dialogue.waiting }

// EndWelcome puts away the banner that the game came to the table with.
func (s *Session) EndWelcome() {
	if s.dialogue.phase == welcoming {
		s.dialogue = dialogue{}
	}
}

func (s *Session) ask(c Command) {
	s.selected = table.Hold{}
	switch d := &s.dialogue; {
	case c == ShowMe && d.phase == showing:
		d.phase = paused
	case c == ShowMe && d.phase == paused:
		d.phase = showing
	case c == ShowMe && s.hasSolution():
		*d = dialogue{phase: showing, watching: true}
	default:
		*d = dialogue{phase: thinking, asked: c}
	}
}

func (s *Session) dismiss() {
	if s.dialogue.phase == thinking && !s.profile.Settings().On(profile.Verdict) {
		s.coach.Cancel()
	}
	s.seriesWanted = s.seriesWanted && s.Banner().Topic != Series
	s.dialogue = dialogue{phase: dismissed}
}

// suggests reports whether m is the move that the banner asks for.
func (s *Session) suggests(m rules.Move) bool {
	marks := s.Marks()
	return marks.MoveAs == table.Hinted && marks.Move == m
}

// Poll asks the coach for whatever is wanted of it.
func (s *Session) Poll() Outcome {
	if s.status == rules.Won {
		return Outcome{}
	}
	if s.dialogue.phase == thinking {
		return s.awaitAnswer()
	}
	// What was said before the setting for hints changed no longer stands.
	if s.verdict != nil && s.verdict.basis != s.basisFor(AskVerdict) {
		s.verdict = nil
	}
	if s.dialogue.phase == hinting && s.dialogue.opinion.basis != s.basisFor(Hint) {
		s.ask(Hint)
		return Outcome{Changed: true}
	}
	// Whoever has had one hint may well want the next, which is quick to get ready.
	if s.verdict == nil && (s.wantsVerdict() || s.game.Assisted && s.basisFor(Hint) == seenCards) {
		if o, ready := s.consult(AskVerdict); ready {
			s.verdict = &o
			s.assist()
			return Outcome{Changed: s.wantsVerdict()}
		}
	}
	// The solver's line is often found unasked, and must outlast a restart too.
	if answer, _ := s.coach.Known(*s.state()); answer.Wins() && !s.winKept {
		s.winKept = true
		if s.keepWin() {
			s.profile.Save(s.attempt)
		}
	}
	if !s.deadEnd && s.status == rules.Playing && s.handSeen && s.coach.DeadEnd(*s.state()) {
		s.deadEnd = true
		return Outcome{Changed: true, Speech: msg.Of("coach.deadEnd")}
	}
	return Outcome{}
}

func (s *Session) awaitAnswer() Outcome {
	asked := s.dialogue.asked
	if asked == Rewind {
		if way, done := s.coach.Rewind(s.game); done {
			return s.goBack(way)
		}
		return Outcome{}
	}
	o, ready := s.consult(asked)
	if !ready {
		return Outcome{}
	}
	s.dialogue = dialogue{phase: judging, opinion: o}
	switch {
	case asked == Hint:
		s.dialogue.phase = hinting
	case asked == ShowMe && o.Wins():
		s.dialogue.phase = showing
	}
	s.assist()
	return Outcome{Changed: true, Speech: s.Banner().Speech()}
}

// assist notes that the coach has helped.
func (s *Session) assist() {
	news := s.keepWin()
	if news || !s.game.Assisted {
		s.game.Assisted = true
		s.profile.Save(s.attempt)
	}
}

func (s *Session) goBack(way coach.Rewind) Outcome {
	out, d := Outcome{Changed: true}, dialogue{phase: rewound, way: way}
	if line := s.game.Line(); way.Found && way.Cursor < len(line) {
		d.mistake = line[way.Cursor]
		out = s.change(func() { s.game.Seek(way.Cursor) })
	}
	s.dialogue = d
	s.assist()
	out.Speech = s.Banner().Speech()
	return out
}
