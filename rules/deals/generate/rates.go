package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/solver"
)

const (
	rateDeals  = 200
	rateBudget = 2_000_000
	tableHead  = "| game | won | lost | unknown | can be won |\n| --- | --: | --: | --: | --: |\n"
)

// writeRates measures these games on their first n deals, and keeps the rows of
// the others.
func writeRates(dataPath, docPath string, games []*rules.Game, n rules.Deal) error {
	doc, err := os.ReadFile(docPath)
	if err != nil {
		return err
	}
	before, rest, found := strings.Cut(string(doc), tableHead)
	if !found {
		return fmt.Errorf("%s has no table headed\n%s", docPath, tableHead)
	}
	_, after, _ := strings.Cut("\n"+rest, "\n\n")
	var data, rows []byte
	for _, g := range rules.Games() {
		r := deals.RateOf(g)
		if slices.Contains(games, g) {
			r, err = measure(g, n)
			if err != nil {
				return err
			}
			log.Printf("%s: %+v", g.ID(), r)
		}
		if r == (deals.Rate{}) {
			continue
		}
		data = fmt.Appendf(data, "%s %d %d %d\n", g.ID(), r.Won, r.Lost, r.Unknown)
		rows = append(rows, row(g, r)...)
	}
	if err := os.WriteFile(dataPath, data, 0o644); err != nil {
		return err
	}
	return os.WriteFile(docPath, []byte(before+tableHead+string(rows)+"\n"+after), 0o644)
}

// measure solves the game's first n deals.
func measure(g *rules.Game, n rules.Deal) (deals.Rate, error) {
	counts := map[solver.Verdict]int{}
	for deal := range n {
		s, err := g.Deal(deal + 1)
		if err != nil {
			return deals.Rate{}, err
		}
		counts[solver.Solve(context.Background(), s, solver.Options{Positions: rateBudget}).Verdict]++
	}
	return deals.Rate{Won: counts[solver.Won], Lost: counts[solver.Lost], Unknown: counts[solver.Unknown]}, nil
}

func row(g *rules.Game, r deals.Rate) string {
	percent := func(n int) float64 { return float64(100*n) / float64(r.Won+r.Lost+r.Unknown) }
	share := fmt.Sprintf("%.1f%%", percent(r.Won))
	if r.Unknown > 0 {
		share += fmt.Sprintf(" to %.1f%%", percent(r.Won+r.Unknown))
	}
	return fmt.Sprintf("| %s | %d | %d | %d | %s |\n", g.Name(), r.Won, r.Lost, r.Unknown, share)
}
