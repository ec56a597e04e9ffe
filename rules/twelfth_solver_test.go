package rules_test

import (
	"testing"

	"solitaire/rules"
	"solitaire/rules/solver"
)

func TestATwelfthGameGetsASolverForFree(t *testing.T) {
	const deals = 20
	won := 0
	for n := range rules.Deal(deals) {
		s, err := rules.BakersDozen.Deal(n + 1)
		if err != nil {
			t.Fatal(err)
		}
		r := solver.Solve(t.Context(), s, solver.Options{Positions: 50_000})
		for _, m := range r.Moves {
			if err := s.Check(m); err != nil {
				t.Fatalf("deal %d: %v: %v", n+1, m, err)
			}
			s.Apply(m)
		}
		if s.Status() == rules.Won {
			won++
		} else if r.Verdict == solver.Won {
			t.Errorf("deal %d: the line does not win", n+1)
		}
	}
	if won < deals*3/4 {
		t.Errorf("won %d of %d deals", won, deals)
	}
}
