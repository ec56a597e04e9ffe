package deals

import (
	_ "embed"
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/pergame"
)

// Each line is a game's id, a space, and a letter for each deal from 1 up: w if the
// solver has won it, and otherwise a dot. It is frozen, because the deals of past
// days come from it.
//
//go:embed solved.txt
var solved string

var solvedDeals = pergame.Once(func(g *rules.Game) (deals []rules.Deal) {
	for i, letter := range lookUp(solved, g.ID()) {
		if letter == 'w' {
			deals = append(deals, rules.Deal(i+1))
		}
	}
	return deals
})

// AllSolved returns, in ascending order, the deals that are called winnable because the solver
// won them: those of the days before [FirstDay], and the Hard ones. It has won each
// from the position after the opening auto-play.
func AllSolved(g *rules.Game) []rules.Deal {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(solvedDeals(g), Of(g).Graded[Hard]))))
}

// Solved reports whether a deal is one of [AllSolved].
func Solved(g *rules.Game, deal rules.Deal) bool {
	return slices.Contains(solvedDeals(g), deal) || slices.Contains(Of(g).Graded[Hard], deal)
}
