package session

import (
	"time"

	"solitaire/rules"
	"solitaire/rules/record"
)

// The game plays itself: the solver's line for Show me, or a solution from outside.

// Show lets time pass while the solver plays, a turn to a beat. It also returns
// how long it is until the next. The cards must have settled for that.
func (s *Session) Show(elapsed, beat time.Duration, settled bool) (Outcome, time.Duration) {
	s.dialogue.waited += elapsed
	if !settled || s.dialogue.waited < beat {
		return Outcome{}, beat - s.dialogue.waited
	}
	return s.showNext(), beat
}

func (s *Session) showNext() Outcome {
	d := s.dialogue
	var out Outcome
	if d.watching {
		out = s.change(s.game.Redo)
	} else {
		line := d.opinion.Turn(*s.state(), s.profile.Settings().AutoPlay())
		out, d.opinion.Line = s.playLine(line), d.opinion.Line[min(len(line), len(d.opinion.Line)):]
	}
	if s.status != rules.Won {
		d.waited = 0
		s.dialogue = d
	}
	return out
}

// hasSolution reports whether a solution from outside has more to show.
func (s *Session) hasSolution() bool { return s.attempt.Kind == record.Watched && s.game.CanRedo() }

// offerSolution brings up the controls of such a solution.
func (s *Session) offerSolution() {
	if s.hasSolution() {
		s.dialogue = dialogue{phase: paused, watching: true}
	}
}
