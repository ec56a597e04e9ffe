package coach

import (
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// Rewind says where to go back to after a mistake.
type Rewind struct {
	Found  bool // there is a position known to be winnable
	Cursor int  // the last such
	Blame  Blame
}

// Blame is what is proved to have lost the game.
type Blame uint8

// If no winnable position is found, TheMove means that the deal itself is lost.
const (
	Unproved Blame = iota
	TheMove
	TheTurn // the move and the cards that went home after it, but not the move alone
)

// Rewind finds the last position of a game that is known to be winnable, which
// may be the present one. Like [Coach.Ask], it says whether it is done.
func (c *Coach) Rewind(g *play.Game) (Rewind, bool) {
	cursors := append(g.Turns(), g.Cursor())
	// Whatever follows a lost position is lost, so the boundary can be bisected.
	won, notWon, proved := c.lastKnownWin(g, cursors), len(cursors), false
	for probe := notWon - 1; won+1 < notWon; probe = (won + notWon) / 2 {
		answer, ok := c.Ask(g.At(cursors[probe]))
		if !ok {
			return Rewind{}, false
		}
		if answer.Verdict == solver.Won {
			won = probe
		} else {
			notWon, proved = probe, answer.Verdict == solver.Lost
		}
	}
	way, afterMove := Rewind{}, 0
	if won >= 0 {
		way, afterMove = Rewind{Found: true, Cursor: cursors[won]}, cursors[won]+1
	}
	if !proved {
		return way, true
	}
	answer, ok := c.Ask(g.At(afterMove))
	way.Blame = TheTurn
	if answer.Verdict == solver.Lost {
		way.Blame = TheMove
	}
	return way, ok
}

// lastKnownWin returns an index into cursors, or -1. Bisection alone would give
// such a win up on meeting an earlier position that is too hard to decide.
func (c *Coach) lastKnownWin(g *play.Game, cursors []int) int {
	last, s, line, applied := -1, g.At(0), g.Line(), 0
	for i, cursor := range cursors {
		s, applied = *play.After(s, line[applied:cursor]...), cursor
		if c.known[s].Verdict == solver.Won {
			last = i
		}
	}
	return last
}
