package coach

import (
	"math/rand/v2"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
)

func always() bool { return true }

// Careless play is followed by whatever is useful, until nothing is. The hand
// then still goes round, so the game is never stuck by the rules alone.
func TestAnEndlessHandComesToADeadEndAndOnlyInALostGame(t *testing.T) {
	for _, g := range rules.Games() {
		if g.Traits().Redeals != rules.NoLimit {
			continue
		}
		random, deadEnds := rand.New(rand.NewPCG(3, 4)), 0
		for n := range rules.Deal(60) {
			game := opened(g, n+1, play.Safe)
			for i := 0; i < 60 && game.State().Status() == rules.Playing; i++ {
				legal := game.State().Legal(nil)
				game.PlayLine(legal[random.IntN(len(legal)):][:1])
			}
			for line, _ := findProgress(*game.State(), always); line != nil; line, _ = findProgress(*game.State(), always) {
				if game.PlayLine(line); game.Cursor() > 3000 {
					t.Fatalf("%s: useful moves go on for ever", game.Title())
				}
			}
			verdict := solver.Solve(t.Context(), *game.State(), solver.Options{Positions: 100_000}).Verdict
			dead := deadEnd(*game.State(), always)
			if dead != (verdict == solver.Lost) {
				t.Errorf("%s is %s, and dead end is %v", record.Link(game), verdict, dead)
			}
			if dead {
				deadEnds++
			}
		}
		if deadEnds < 10 {
			t.Errorf("%s came to only %d dead ends", g.ID(), deadEnds)
		}
	}
}

func TestPassesThatAreLeftDoNotHideADeadEnd(t *testing.T) {
	const columns = "t1 * 5C, t2 5S, t3 9C, t4 9S, t5 3C, t6 3S, t7 JC, "
	for _, c := range []struct {
		game, layout string
		dead         bool
	}{
		{"pyramid", "f1 *, p1 9C, p2 2H, p3 3H, h 4S 5D 6D", true},
		{"pyramid", "f1 *, p1 9C, p2 2H, p3 3H, h 4S 5D, w JD 6D", false},
		{"klondike-three-vegas", columns + "h 7C 4H 7S", true}, // the four never comes to the top
		{"klondike-three-vegas", columns + "h 4H 7C 7S", false},
	} {
		if got := deadEnd(rulestest.Position(t, c.game, c.layout), always); got != c.dead {
			t.Errorf("%s, %s: dead end is %v", c.game, c.layout, got)
		}
	}
}
