package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"solitaire/rules/fair"
	"solitaire/rules/play"
	"solitaire/rules/record"
)

type hintCommand struct {
	JSON   bool     `help:"Print one JSON object a line."`
	Source []string `arg:"" help:"GAME DEAL, files, or - for standard input."`
}

type hint struct {
	Game   string   `json:"game"`
	Moves  []string `json:"moves"`
	Chance float64  `json:"chance"`
	Reason string   `json:"reason"`
}

// Run reports a bad position at once, since its sender may be waiting for the answer.
func (c hintCommand) Run(std streams) error {
	var failure error
	for e := range entries(c.Source, std) {
		err := e.err
		if usage, ok := errors.AsType[usageError](err); ok {
			return usage
		}
		if err == nil {
			err = c.hint(e.Seen(), std.out)
		}
		if err != nil {
			_, _ = fmt.Fprintln(std.err, err)
			failure = errReported
		}
	}
	return failure
}

func (c hintCommand) hint(seen play.Seen, out io.Writer) error {
	view, err := fair.NewView(seen)
	if err != nil {
		return err
	}
	advice := view.Advise(func() bool { return true })
	h := hint{seen.Rules.ID(), record.Notation(advice.Moves), float64(advice.Chance) / float64(fair.Certain), advice.Why().String()}
	if c.JSON {
		return json.NewEncoder(out).Encode(h)
	}
	text := fmt.Sprintf("%s: chance %.1f%%\n", seen.Rules.Name(), 100*h.Chance)
	if len(h.Moves) > 0 {
		text += "moves: " + strings.Join(h.Moves, " ") + "\n"
	}
	_, err = fmt.Fprintln(out, text+h.Reason)
	return err
}
