package fair

import (
	"math/rand/v2"
	"slices"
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

// style is how a player chooses the next moves. It returns none to give up.
type style func(*play.Game, *rand.Rand) []rules.Move

// hasty makes any move that it sees, and uses the hand only when there is none or, so as not to loop, now and then.
func hasty(game *play.Game, random *rand.Rand) []rules.Move {
	draw, _ := game.State().HandMove()
	plays := slices.DeleteFunc(game.State().Legal(nil), func(m rules.Move) bool { return m == draw })
	if len(plays) == 0 || random.IntN(10) == 0 {
		return stray(game, random)
	}
	return plays[random.IntN(len(plays)):][:1]
}

// tidy makes the move that leaves fewest cards on the table and face down, or else a hasty one.
func tidy(game *play.Game, random *rand.Rand) []rules.Move {
	s := game.State()
	mess := func(s *rules.State) int { return play.CardsLeft(s) + faceDown(s) }
	best := slices.MinFunc(s.Legal(nil), func(a, b rules.Move) int { return mess(play.After(*s, a)) - mess(play.After(*s, b)) })
	if mess(play.After(*s, best)) < mess(s) {
		return []rules.Move{best}
	}
	return hasty(game, random)
}

func byHints(game *play.Game, _ *rand.Rand) []rules.Move {
	return ViewOf(game.Seen(game.Cursor())).AdviseQuickly(always).Moves
}

// playIn plays a deal in a style, for at most so many turns, and hands over each position.
func playIn(choose style, g *rules.Game, deal rules.Deal, turns int, visit func(*play.Game)) {
	game, random := dealt(g, deal), rand.New(rand.NewPCG(uint64(deal), 1))
	for ; turns > 0 && game.State().Status() == rules.Playing; turns-- {
		visit(game)
		moves := choose(game, random)
		if len(moves) == 0 {
			return
		}
		game.PlayLine(moves)
	}
}
