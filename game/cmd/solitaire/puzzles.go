package main

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/puzzle"
	"solitaire/rules/record"
)

type puzzlesCommand struct {
	JSON bool    `help:"Print one JSON object a line."`
	Game *string `arg:"" optional:"" help:"Only this rule set, as the games command lists it."`
}

type listedPuzzle struct {
	ID       string     `json:"id"`
	Game     string     `json:"game"`
	Deal     rules.Deal `json:"deal"`
	Moves    []string   `json:"moves"`
	Winning  []string   `json:"winning"`
	Solution []string   `json:"solution"`
	Rating   int        `json:"rating"`
}

func (c puzzlesCommand) Run(std streams) error {
	all := puzzle.All()
	if c.Game != nil {
		g, err := rules.Find(*c.Game)
		if err != nil {
			return usageError(err.Error())
		}
		if all = slices.DeleteFunc(all, func(p puzzle.Puzzle) bool { return p.Rules != g }); len(all) == 0 {
			_, err = fmt.Fprintf(std.err, "%s has no puzzles\n", g.Name())
			return err
		}
	}
	for p := range inOrder(slices.Values(all), runtime.GOMAXPROCS(0), prove) {
		if err := c.print(p, std); err != nil {
			return err
		}
	}
	return nil
}

// prove has the solver find the winning moves, which are not stored.
func prove(_ context.Context, p puzzle.Puzzle) listedPuzzle {
	g := p.Game()
	proof, _ := puzzle.Prove(*g.State())
	return listedPuzzle{p.ID, p.Rules.ID(), p.Deal, record.Notation(g.Line()), record.Notation(proof.Winning), record.Notation(proof.Solution), p.Rating}
}

func (c puzzlesCommand) print(p listedPuzzle, std streams) (err error) {
	switch {
	case len(p.Winning) == 0:
		return fmt.Errorf("the solver could not prove puzzle %s", p.ID)
	case c.JSON:
		return json.NewEncoder(std.out).Encode(p)
	}
	_, err = fmt.Fprintf(std.out, "%-7s  %s #%d after %d moves, rated %d, is won by %s\n", p.ID, p.Game, p.Deal, len(p.Moves), p.Rating, strings.Join(p.Winning, " or "))
	return err
}
