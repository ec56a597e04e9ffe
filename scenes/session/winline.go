package session

import (
	"slices"
)

// A winning line is saved with its game, so that it outlasts the coach's memory.

// recallWin hands the coach the game, and the winning line that was saved with it.
func (s *Session) recallWin() {
	s.coach.Meet(s.game)
	if win := s.attempt.Win; win.Line != nil {
		state := s.game.At(0)
		for _, m := range win.Line[:win.From] {
			state.Apply(m)
		}
		s.coach.Remember(state, win.Line[win.From:])
	}
}

// prepareWin has the solver start on a deal that can be won, if the hints will be
// its own. The win is then known when it is wanted, and saved with the game.
func (s *Session) prepareWin() {
	if s.basisFor(Hint) != seenCards {
		s.coach.Ask(*s.state())
	}
}

// keepWin gives the attempt a winning line that the coach knows from here, and
// reports whether that is news.
func (s *Session) keepWin() bool {
	answer, _ := s.coach.Known(*s.state())
	if !answer.Wins() {
		return false
	}
	line := append(s.game.Line(), answer.Line...)
	news := !slices.Equal(line, s.attempt.Win.Line)
	if news {
		s.attempt.Win.Line, s.attempt.Win.From = line, s.game.Cursor()
	}
	return news
}
