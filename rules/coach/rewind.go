package coach

import (
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// Rewind is the way back from a mistake.
type Rewind struct {
	Found  bool // there is a position known to be winnable
	Cursor int  // the last such
	Proved bool // what came next is lost; with none found, the deal itself is
}

// Rewind finds the last position of a game that is known to be winnable, which
// may be the present one. Like [Coach.Ask], it says whether it is done.
func (c *Coach) Rewind(g *play.Game) (Rewind, bool) {
	cursors := append(g.Turns(), g.Cursor())
	// Whatever follows a lost position is lost, so the boundary can be bisected.
	won, notWon, proved := -1, len(cursors), false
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
	if won < 0 {
		return Rewind{Proved: proved}, true
	}
	return Rewind{true, cursors[won], proved}, true
}
