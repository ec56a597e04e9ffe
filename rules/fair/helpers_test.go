package fair

import (
	"math/rand/v2"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
)

func always() bool { return true }

func dealt(g *rules.Game, deal rules.Deal) *play.Game {
	game, _ := play.New(g, deal)
	return game
}

func viewOf(tb testing.TB, game *play.Game) View {
	tb.Helper()
	view, err := NewView(game.Seen(game.Cursor()))
	if err != nil {
		tb.Fatal(err)
	}
	return view
}

// stray returns a line of any one legal move.
func stray(game *play.Game, random *rand.Rand) []rules.Move {
	legal := game.State().Legal(nil)
	return legal[random.IntN(len(legal)):][:1]
}

// wander plays a deal by the advice, but strays from it one time in four. It
// hands over each position, and stops once every card has been seen.
func wander(tb testing.TB, g *rules.Game, deal rules.Deal, visit func(*play.Game, View, Advice)) {
	tb.Helper()
	game, random := dealt(g, deal), rand.New(rand.NewPCG(uint64(deal), 0))
	for {
		view := viewOf(tb, game)
		advice := view.Advise(always)
		visit(game, view, advice)
		if len(advice.Moves) == 0 || view.position.AllSeen() {
			return
		}
		if random.IntN(4) == 0 {
			advice.Moves = stray(game, random)
		}
		game.PlayLine(advice.Moves)
	}
}
