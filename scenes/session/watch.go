package session

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// Watch opens a won game from outside at its start, ready to be played through.
// The player's own win is only opened.
func (l Lobby) Watch(solution *play.Game) *Session {
	a := l.Profile.Latest(func(a *profile.Attempt) bool {
		return a.SameStart(solution) && slices.Equal(a.History(), solution.History())
	})
	if a != nil && !a.Dealt.IsZero() {
		return l.Open(solution)
	}
	var s *Session
	if a != nil {
		s = l.Resume(a)
	} else {
		s = l.begin(solution)
	}
	s.change(s.game.Restart)
	s.offerSolution()
	return s
}

// offerSolution brings up the controls of a solution that has more to show.
func (s *Session) offerSolution() {
	if s.hasSolution() {
		s.dialogue = dialogue{phase: paused, watching: true}
	}
}

// hasSolution reports whether redo leads to a win, in a game that came from outside.
func (s *Session) hasSolution() bool {
	if a := s.attempt; !a.Dealt.IsZero() || a.Kind == record.Lesson || a.Kind == record.Practice || !s.game.CanRedo() {
		return false
	}
	end := s.game.At(len(s.game.History()))
	return end.Status() == rules.Won
}

// watchNext makes the solution's next move.
func (s *Session) watchNext() Outcome {
	d := s.dialogue
	out := s.change(s.game.Redo)
	if s.game.CanRedo() {
		d.waited = 0
		s.dialogue = d
	}
	return out
}
