package main

import (
	_ "embed"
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
	rateBudget = 2_000_000 // positions for each deal
	// A game is measured in batches of deals, until it has had them all or has
	// used up its allowance of positions.
	rateBatch, rateBatches = 200, 5
	rateAllowance          = 150_000_000

	tableHead = "| game | deals | won | lost | unknown | can be won | published |\n| --- | --: | --: | --: | --: | --: | --: |\n"
)

// Each line is a game's id, a space, and the share that others found winnable.
//
//go:embed published.txt
var published string

// writeRates measures these games in batches of n deals, and keeps the rows of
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

// measure solves the game's first deals, n at a time.
func measure(g *rules.Game, n rules.Deal) (deals.Rate, error) {
	counts, spent := map[solver.Verdict]int{}, 0
	for first := rules.Deal(1); first <= rateBatches*n && spent < rateAllowance; first += n {
		var batch []rules.State
		for i := range n {
			s, err := g.Deal(first + i)
			if err != nil {
				return deals.Rate{}, err
			}
			batch = append(batch, s)
		}
		for _, r := range solveAll(batch, solver.Options{Positions: rateBudget}) {
			counts[r.Verdict]++
			spent += r.Positions
		}
	}
	return deals.Rate{Won: counts[solver.Won], Lost: counts[solver.Lost], Unknown: counts[solver.Unknown]}, nil
}

func row(g *rules.Game, r deals.Rate) string {
	all := r.Won + r.Lost + r.Unknown
	percent := func(n int) float64 { return float64(100*n) / float64(all) }
	share := fmt.Sprintf("%.1f%%", percent(r.Won))
	if r.Unknown > 0 {
		share += fmt.Sprintf(" to %.1f%%", percent(r.Won+r.Unknown))
	}
	_, rest, _ := strings.Cut("\n"+published, "\n"+g.ID()+" ")
	theirs, _, _ := strings.Cut(rest, "\n")
	return fmt.Sprintf("| %s | %d | %d | %d | %d | %s | %s |\n", g.Name(), all, r.Won, r.Lost, r.Unknown, share, theirs)
}
