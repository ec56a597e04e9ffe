package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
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
	for _, h := range review.Habits {
		if !slices.ContainsFunc(all, func(p puzzle.Puzzle) bool { return p.Habit == h }) {
			return fmt.Errorf("no position was found for %s: give more --reviews", h)
		}
	}
	fmt.Println(len(all), "positions for habits")
	return c.write("habits.bin", all)
}

func always() bool { return true }

// findHabits reviews some games of casual players, and returns the costliest mistake of each habit that came up.
func findHabits(g *rules.Game, seed uint64, reviews int) (found []puzzle.Puzzle) {
	const clear, longest = fair.Certain / 10, 150 // the least cost, and the most moves of a game
	best, costs := map[review.Habit]puzzle.Puzzle{}, map[review.Habit]fair.Chance{}
	for deal := range rules.Deal(reviews) {
		game, _ := play.New(g, deal+1)
		for m := range casual.New(g).Moves(*game.State(), casual.Styles[int(deal)%len(casual.Styles)], rand.NewPCG(seed, uint64(deal))) {
			if game.PlayLine([]rules.Move{m}); game.Cursor() == longest {
				break
			}
		}
		for _, m := range review.Run(game.Stretches(), always, func(review.Report) {}).Mistakes {
			if m.Habit != review.NoHabit && m.Cost() >= max(clear, costs[m.Habit]+1) && isFairQuestion(game.Until(m.Cursor), m) {
				p := puzzle.New(g, deal+1, game.Line()[:m.Cursor+1])
				p.Habit = m.Habit
				best[m.Habit], costs[m.Habit] = p, m.Cost()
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

// isFairQuestion reports whether a mistake needs no memory of earlier cards, and whether the table
// would tell it from the better move even without knowing that it was the mistake.
func isFairQuestion(g *play.Game, m review.Mistake) bool {
	verdict := func(move rules.Move) puzzle.Verdict {
		return puzzle.OneMove(g, nil, move).Judge(always).Verdict
	}
	return puzzle.SeenInHand(g) == nil && verdict(m.Played[0]) == puzzle.Wrong && verdict(m.Better[0]) == puzzle.Right
}
