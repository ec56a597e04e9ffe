package review

import (
	"math/rand/v2"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func always() bool { return true }

func reviewOf(game *play.Game) Report { return Run(game.Stretches(), always, func(Report) {}) }

func dealt(g *rules.Game, deal rules.Deal) *play.Game { return rulestest.Must(play.New(g, deal)) }

func viewAt(game *play.Game, cursor int) fair.View {
	return rulestest.Must(fair.NewView(game.Seen(cursor)))
}

// playOut follows the advice to the end of a game. If strays is not 0, one line in
// so many gives way to a random move.
func playOut(game *play.Game, strays int) *play.Game {
	random := rand.New(rand.NewPCG(uint64(game.Deal()), 0))
	for {
		line := viewAt(game, game.Cursor()).Advise(always).Moves
		if len(line) == 0 {
			return game
		}
		if legal := game.State().Legal(nil); strays > 0 && random.IntN(strays) == 0 {
			line = legal[random.IntN(len(legal)):][:1]
		}
		for _, m := range line {
			game.PlayLine([]rules.Move{m})
		}
	}
}
