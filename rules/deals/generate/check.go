package main

import (
	"fmt"
	"io"
	"slices"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/solver"
)

// asLongAsItTakes has the memory of a browser's search, and so many positions that
// only a deal that cannot be won should use them up.
var asLongAsItTakes = solver.Options{Memory: 64 << 20, Positions: 500_000_000}

// checkLists wins every listed deal again, and prints what that took. The lists
// outlive the weights that made them, so it is worth running after tuning.
func checkLists(games []*rules.Game, out io.Writer) error {
	for _, g := range games {
		costs, err := winAgain(g, slices.Concat(deals.List(g, deals.Easy), deals.List(g, deals.Medium), deals.List(g, deals.Hard)))
		if err != nil {
			return err
		}
		if n := len(costs); n > 0 {
			if _, err := fmt.Fprintf(out, "| %s | %d | %d | %d |\n", g.Name(), costs[n/2], costs[n*99/100], costs[n-1]); err != nil {
				return err
			}
		}
	}
	return nil
}

// winAgain returns the positions that each deal takes to win, fewest first.
func winAgain(g *rules.Game, some []rules.Deal) ([]int, error) {
	var openings []rules.State
	for _, deal := range some {
		s, err := opening(g, deal)
		if err != nil {
			return nil, err
		}
		openings = append(openings, s)
	}
	var costs []int
	for i, r := range solveAll(openings, asLongAsItTakes) {
		if r.Verdict != solver.Won {
			return nil, fmt.Errorf("%s %d is %s", g.ID(), some[i], r.Verdict)
		}
		costs = append(costs, r.Positions)
	}
	slices.Sort(costs)
	return costs, nil
}
