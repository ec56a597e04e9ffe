package main

import (
	"fmt"

	"solitaire/rules"
	"solitaire/rules/deals"
)

// trialGames are played on each deal to judge the grades, with seeds that
// grading did not use.
const trialGames = 8

// trial sums up the simple player's games on some deals.
func trial(g *rules.Game, some []rules.Deal) (sum outcome, err error) {
	for _, deal := range some {
		game, err := opened(g, deal)
		if err != nil {
			return sum, err
		}
		sum.add(playMany(*game.State(), gradingGames, trialGames))
	}
	return sum, nil
}

// printGrades prints the rows of the docs' table: games won, and mean cards home.
func printGrades(games []*rules.Game) error {
	for _, g := range games {
		fmt.Printf("| %s |", g.Name())
		for grade := deals.Easy; grade <= deals.Hard; grade++ {
			list := deals.List(g, grade)
			sum, err := trial(g, list)
			if err != nil {
				return err
			}
			games := float64(len(list) * trialGames)
			fmt.Printf(" %.1f%% (%.0f) |", 100*float64(sum.wins)/games, float64(sum.home)/games)
		}
		fmt.Println()
	}
	return nil
}
