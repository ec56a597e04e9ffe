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
	all = append(all, findSuitHabits(c.Seed, 5*c.Reviews)...)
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

// clearest keeps the clearest mistake of each habit.
type clearest map[review.Habit]candidate

type candidate struct {
	puzzle.Puzzle
	clarity int
}

// review looks for mistakes among the moves of a game from a cursor on.
func (best clearest) review(game *play.Game, from int) {
	rest := play.From(game.At(from))
	for _, m := range game.Line()[from:] {
		rest.PlayLine([]rules.Move{m})
	}
	for _, m := range review.Run(rest.Stretches(), always, func(review.Report) {}).Mistakes {
		before := game.Until(from + m.Cursor)
		if m.Habit != review.NoHabit && clarity(before, m) > best[m.Habit].clarity && tableAgrees(before, m) {
			p := puzzle.New(game.Rules(), game.Deal(), append(before.Line(), m.Played[0]))
			p.Habit = m.Habit
			best[m.Habit] = candidate{p, clarity(before, m)}
		}
	}
}

func (best clearest) puzzles() (all []puzzle.Puzzle) {
	for _, h := range review.Habits {
		if c, ok := best[h]; ok {
			all = append(all, c.Puzzle)
		}
	}
	return all
}

// findHabits reviews some games of casual players.
func findHabits(g *rules.Game, seed uint64, reviews int) []puzzle.Puzzle {
	best := clearest{}
	for deal := range rules.Deal(reviews / g.Packs() / g.Packs()) { // A game of two packs takes far longer to review.
		best.review(casualGame(g, deal+1, seed), 0)
	}
	return best.puzzles()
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
	return verdictOf(g, m.Played[0]) == puzzle.Wrong && verdictOf(g, m.Better[0]) == puzzle.Right
}

func verdictOf(g *play.Game, m rules.Move) puzzle.Verdict {
	return puzzle.OneMove(g, nil, m).Judge(always).Verdict
}
