package record

import (
	"slices"

	"solitaire/rules"
)

// PySolFC writes a deal of Golf as a board with a talon, whose next card comes first.

// family returns the game that a board is of: with a talon, the one whose hand is
// turned onto its foundation, and else FreeCell.
func (b *board) family() *rules.Game {
	if b.headers[rules.Hand] == nil {
		return freeCell
	}
	games := rules.Games()
	return games[slices.IndexFunc(games, func(g *rules.Game) bool { return g.Traits().DrawTo.Kind() == rules.Foundation })]
}
