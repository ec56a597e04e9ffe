package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

func noBar(int) {}

func TestPracticeIsSeededAndTeaches(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	g := rulestest.Game(t, "calculation")
	first := practise(g, 200, seeded(), noBar)
	if again := practise(g, 200, seeded(), noBar); *again != *first {
		t.Error("one seed gave two judges")
	}
	rewards := func(turns int) (sum float32) {
		pl, deals := player.New(g, practise(g, turns, seeded(), noBar), always), rand.New(rand.NewPCG(2, 0))
		pl.Effort.Ahead = 0
		for range 30 {
			_, reward := playOut(pl, practiceDeal(g, deals))
			sum += reward
		}
		return sum
	}
	if before, after := rewards(0), rewards(15_000); after < 2*before {
		t.Errorf("practice took the rewards from %.1f to %.1f", before, after)
	}
}

func TestRisingPoolsAFall(t *testing.T) {
	got := rising([]tally{{10, 1, 1}, {}, {10, 2, 6}, {10, 3, 2}, {10, 4, 9}})
	if want := []tally{{10, 1, 1}, {20, 5, 8}, {10, 4, 9}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMeasuringCountsTheDealsThatAreWon(t *testing.T) {
	var r results
	for _, id := range []string{"freecell", "fortress"} { // deal 1 of the second is lost
		r.measure(rulestest.Game(t, id), 1)
	}
	if r.deals != 2 || r.wins != 1 {
		t.Errorf("%d of %d won", r.wins, r.deals)
	}
}

func TestACurveHasItsPointsWhereItIsSteep(t *testing.T) {
	got := inSteps([]tally{{100, 1, 0}, {100, 2, 1}, {100, 3, 2}, {100, 4, 40}, {100, 5, 60}, {100, 6, 100}}, 4)
	if want := []tally{{300, 6, 3}, {100, 4, 40}, {100, 5, 60}, {100, 6, 100}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheRecipeNamesEveryRuleSetAndFlagsOverrideIt(t *testing.T) {
	for _, g := range rules.Games() {
		start := play.Dealt(practiceDeal(g, seeded()))
		if b, err := (command{}).budgetFor(g); err != nil || b.Deals == 0 || (b.Turns == 0) != start.AllSeen() {
			t.Errorf("%s: %+v, %v", g.ID(), b, err)
		}
	}
	if b, _ := (command{Turns: 7}).budgetFor(rulestest.Game(t, "golf")); b != (budget{7, 24_000}) {
		t.Errorf("with --turns 7: %+v", b)
	}
	if _, err := (command{}).budgetFor(new(rules.Game)); err == nil {
		t.Error("a rule set that the recipe leaves out has a budget")
	}
}
