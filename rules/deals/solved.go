package deals

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"solitaire/rules"
	"solitaire/rules/internal/pergame"
)

// Each line is a game's id, a space, and a letter for each deal from 1 up: w if the
// solver has won it, and otherwise a dot. A line never changes, because the deals
// of past days come from it.
//
//go:embed solved.txt
var solved string

var solvedDeals = pergame.Once(func(g *rules.Game) (deals []rules.Deal) {
	for i, letter := range lookUp(solved, g.ID()) {
		if letter == 'w' {
			deals = append(deals, rules.Deal(i+1))
		}
	}
	if deals == nil {
		panic("deals: " + g.ID() + " has no solved deals: run make deals")
	}
	return deals
})

// AllSolved returns, in ascending order, the deals that are called winnable because the solver
// won them: those of the days before [FirstDay], and the Hard ones. It has won each
// from the position after the opening auto-play.
func AllSolved(g *rules.Game) []rules.Deal { return Of(g).Solved(g) }

// Solved is like [AllSolved], with these lists in place of the game's shipped ones.
func (l *Lists) Solved(g *rules.Game) []rules.Deal {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(solvedDeals(g), l.Graded[Hard]))))
}

// Solved reports whether a deal is one of [AllSolved].
func Solved(g *rules.Game, deal rules.Deal) bool {
	return slices.Contains(solvedDeals(g), deal) || slices.Contains(Of(g).Graded[Hard], deal)
}

// Each line is a game's id, a listed deal, and moves that win it. The solver's
// weights have changed since the lists were made, and it is now slow to win these deals.
//
//go:embed lines.txt
var lines string

// Line returns moves that win from s, if it is a position on a line that was kept
// for a listed deal, and otherwise nil.
func Line(s rules.State) []rules.Move {
	for text := range strings.Lines(lines) {
		if data, ok := strings.CutPrefix(text, s.Game().ID()+" "); ok {
			if rest := after(s, strings.Fields(data)); rest != nil {
				return rest
			}
		}
	}
	return nil
}

// after replays a deal's number and moves, and returns the moves that follow s.
// It ignores errors, because a test replays every line.
func after(s rules.State, words []string) (rest []rules.Move) {
	deal, _ := strconv.ParseUint(words[0], 10, 64)
	at, _ := s.Game().Deal(rules.Deal(deal))
	for _, word := range words[1:] {
		m, _ := at.ParseMove(word)
		if rest != nil || at == s {
			rest = append(rest, m)
		}
		at.Apply(m)
	}
	return rest
}
