package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/casual"
	"solitaire/rules/internal/tool"
	"solitaire/rules/play"
	"solitaire/rules/puzzle"
	"solitaire/rules/review"
)

func (c command) makeHabits() error {
	games := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return !g.Traits().ForNewcomers })
	advance := tool.Progress("habits", len(games))
	all := slices.Concat(tool.OnEachCore(games, func(g *rules.Game) []puzzle.Puzzle {
		defer advance(1)
		return findHabits(g, c.Seed, c.Reviews)
	})...)
	fmt.Println(len(all), "positions for habits")
	errs := []error{c.write("habits.bin", all)}
	for _, h := range review.Habits {
		if !slices.ContainsFunc(all, func(p puzzle.Puzzle) bool { return p.Habit == h }) {
			errs = append(errs, fmt.Errorf("no position was found for %s: give more --reviews", h))
		}
	}
	return errors.Join(errs...)
}

func always() bool { return true }

// findHabits reviews some games of casual players, and returns the clearest mistake of each habit that came up.
func findHabits(g *rules.Game, seed uint64, reviews int) (found []puzzle.Puzzle) {
	best, clearest := map[review.Habit]puzzle.Puzzle{}, map[review.Habit]int{}
	for deal := range rules.Deal(reviews / g.Packs() / g.Packs()) { // A game of two packs takes far longer to review.
		game := casualGame(g, deal+1, seed)
		for _, m := range review.Run(game.Stretches(), always, func(review.Report) {}).Mistakes {
			if before := game.Until(m.Cursor); m.Habit != review.NoHabit && clarity(before, m) > clearest[m.Habit] && tableAgrees(before, m) {
				p := puzzle.New(g, deal+1, game.Line()[:m.Cursor+1])
				p.Habit = m.Habit
				best[m.Habit], clearest[m.Habit] = p, clarity(before, m)
			}
		}
	}
	for _, h := range review.Habits {
		if p, ok := best[h]; ok {
			found = append(found, p)
		}
	}
	return found
}

func casualGame(g *rules.Game, deal rules.Deal, seed uint64) *play.Game {
	const longest = 100 // moves
	styles := [...]casual.Style{casual.Careless, casual.Hasty, casual.Careless, casual.Steady}
	game, _ := play.New(g, deal)
	for m := range casual.New(g).Moves(*game.State(), styles[int(deal)%len(styles)], rand.NewPCG(seed, uint64(deal))) {
		if game.PlayLine([]rules.Move{m}); game.Cursor() == longest {
			break
		}
	}
	return game
}

// clarity is higher for a mistake that cost more, among fewer cards, and with fewer that must be remembered.
// It is not above 0 for one that cost less than about five points.
func clarity(g *play.Game, m review.Mistake) int {
	return (int(m.Cost()) - play.CardsLeft(g.State())/4 - 40) * 4 / (4 + len(puzzle.SeenInHand(g)))
}

// tableAgrees reports whether a puzzle would tell the mistake from the better move, even without knowing which was the mistake.
func tableAgrees(g *play.Game, m review.Mistake) bool {
	verdict := func(move rules.Move) puzzle.Verdict { return puzzle.OneMove(g, nil, move).Judge(always).Verdict }
	return verdict(m.Played[0]) == puzzle.Wrong && verdict(m.Better[0]) == puzzle.Right
}
