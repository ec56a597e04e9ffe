package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"solitaire/rules"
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
func writeRates(path string, games []*rules.Game, n rules.Deal) error {
	doc, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, found := strings.Cut(string(doc), tableHead)
	if !found {
		return fmt.Errorf("%s has no table headed\n%s", path, tableHead)
	}
	table, after, _ := strings.Cut("\n"+rest, "\n\n")
	text := []byte(before + tableHead)
	for _, g := range rules.Games() {
		name := "| " + g.Name() + " |"
		if slices.Contains(games, g) {
			text = append(text, row(g, measure(g, n))...)
		} else if _, kept, ok := strings.Cut(table, "\n"+name); ok {
			kept, _, _ = strings.Cut(kept, "\n")
			text = append(text, name+kept+"\n"...)
		}
	}
	return os.WriteFile(path, append(text, "\n"+after...), 0o644)
}

// verdicts counts the solver's verdicts on some deals.
type verdicts map[solver.Verdict]int

// measure solves the game's first deals, n at a time.
func measure(g *rules.Game, n rules.Deal) verdicts {
	counts, spent := verdicts{}, 0
	for first := rules.Deal(1); first <= rateBatches*n && spent < rateAllowance; first += n {
		var batch []rules.State
		for i := range n {
			batch = append(batch, dealt(g, first+i))
		}
		for _, r := range solveAll(batch, solver.Options{Positions: rateBudget}) {
			counts[r.Verdict]++
			spent += r.Positions
		}
	}
	log.Printf("%s: %v", g.ID(), counts)
	return counts
}

func row(g *rules.Game, counts verdicts) string {
	won, lost, unknown := counts[solver.Won], counts[solver.Lost], counts[solver.Unknown]
	all := won + lost + unknown
	percent := func(n int) float64 { return float64(100*n) / float64(all) }
	share := fmt.Sprintf("%.1f%%", percent(won))
	if unknown > 0 {
		share += fmt.Sprintf(" to %.1f%%", percent(won+unknown))
	}
	_, rest, _ := strings.Cut("\n"+published, "\n"+g.ID()+" ")
	theirs, _, _ := strings.Cut(rest, "\n")
	return fmt.Sprintf("| %s | %d | %d | %d | %d | %s | %s |\n", g.Name(), all, won, lost, unknown, share, theirs)
}
