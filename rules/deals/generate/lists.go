package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

const (
	listSize = 1000
	// listBudget is small, so that hints for a listed deal come quickly.
	listBudget = 50_000
	// gradingGames are played on each deal, with the seeds from 0 up.
	gradingGames = 24
)

// addLists never touches a list that exists: the deal of the day rests on it.
func addLists(path string, games []*rules.Game) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, g := range games {
		if len(deals.List(g, deals.Easy)) > 0 {
			continue
		}
		letters, err := list(g, listSize)
		if err != nil {
			return err
		}
		log.Printf("%s: %d of the first %d deals", g.ID(), listSize, len(letters))
		text = fmt.Appendf(text, "%s %s\n", g.ID(), letters)
		if err := os.WriteFile(path, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// list proves and grades the game's first winnable deals, and gives a letter
// for each deal that it tried.
func list(g *rules.Game, size int) ([]byte, error) {
	type graded struct {
		deal int // from 0
		outcome
	}
	var letters []byte
	var won []graded
	for len(won) < size {
		game, err := opened(g, rules.Deal(len(letters)+1))
		if err != nil {
			return nil, err
		}
		if s := *game.State(); solver.Solve(context.Background(), s, solver.Options{Positions: listBudget}).Verdict == solver.Won {
			won = append(won, graded{len(letters), playMany(s, 0, gradingGames)})
		}
		letters = append(letters, '.')
	}
	slices.SortStableFunc(won, func(a, b graded) int { return easier(a.outcome, b.outcome) })
	for place, entry := range won {
		letters[entry.deal] = deals.Letters[place*len(deals.Letters)/size]
	}
	return letters, nil
}

// opened returns a game at the position that a player first sees.
func opened(g *rules.Game, deal rules.Deal) (*play.Game, error) {
	game, err := play.New(g, deal)
	if err == nil {
		game.Open(play.Safe)
	}
	return game, err
}
