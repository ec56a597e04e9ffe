package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/rules/record"
)

type gamesCommand struct{}

func (gamesCommand) Run(std streams) error {
	for _, g := range rules.Games() {
		if _, err := fmt.Fprintf(std.out, "%-20s %s\n", g.ID(), g.Name()); err != nil {
			return err
		}
	}
	return nil
}

type showCommand struct {
	JSON     bool     `help:"Print one JSON object a line." xor:"form"`
	Board    bool     `help:"Print a FreeCell position as Freecell Solver reads it." xor:"form,cards,moves"`
	Seen     bool     `help:"Write (??) for each card that has never been face up." xor:"cards"`
	Standard bool     `help:"Print a game of FreeCell as a record in the standard notation, such as 3a 32; with --json, its moves." xor:"moves"`
	Source   []string `arg:"" help:"GAME DEAL, files, or - for standard input."`
}

type position struct {
	Game    string              `json:"game"`
	Deal    rules.Deal          `json:"deal"`
	Moves   []string            `json:"moves"`
	Status  rules.Status        `json:"status"`
	Redeals int                 `json:"redeals"`
	Piles   map[string][]string `json:"piles"`
	Legal   []string            `json:"legal"`
}

func (c showCommand) Run(std streams) error {
	var failures error
	for e := range entries(c.Source, std) {
		g, err := e.game()
		if err == nil {
			err = c.show(g, std.out)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (c showCommand) show(g *play.Game, out io.Writer) error {
	s, seen := g.State(), play.Known(*g.State())
	if c.Seen {
		seen = record.EntryOf(g).Seen()
	}
	p := position{
		g.Rules().ID(), g.Deal(), record.Notation(g.Line()), s.Status(), s.Redeals(),
		record.Piles(seen), record.Notation(s.Legal(nil)),
	}
	if c.Standard {
		if err := checkStandard(g); err != nil {
			return err
		}
		p.Moves = record.Standard(g.At(0), g.Line())
		for i, m := range s.Legal(nil) {
			p.Legal[i] = record.Standard(*s, []rules.Move{m})[0]
		}
		slices.Sort(p.Legal)
		p.Legal = slices.Compact(p.Legal) // it does not tell the foundations apart
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, moves %d, redeals left %d\n", g.Title(), p.Status, len(p.Moves), p.Redeals)
	text.WriteString(record.DrawPlaces(g.Rules(), p.Piles))
	for _, pile := range g.Rules().Piles() {
		if pile.Kind() == rules.Place {
			continue
		}
		cards := p.Piles[pile.String()]
		fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%-4s %s", pile.String()+":", strings.Join(cards, " "))))
	}
	fmt.Fprintln(&text, strings.TrimSpace("legal: "+strings.Join(p.Legal, " ")))
	var err error
	switch {
	case c.JSON:
		err = json.NewEncoder(out).Encode(p)
	case c.Standard:
		_, err = io.WriteString(out, record.WriteStandard(g))
	case !c.Board:
		_, err = fmt.Fprintln(out, text.String())
	case record.HasBoard(g.Rules()):
		_, err = io.WriteString(out, record.Board(s))
	default:
		err = fmt.Errorf("%s: only FreeCell has boards", g.Title())
	}
	return err
}

func checkStandard(g *play.Game) error {
	if !record.HasBoard(g.Rules()) {
		return fmt.Errorf("%s: only FreeCell has the standard notation", g.Title())
	}
	return nil
}

type dealsCommand struct {
	JSON  bool   `help:"Print one JSON object."`
	Game  string `arg:"" help:"The rule set, as the games command lists it."`
	Grade string `arg:"" help:"One of easy, winnable and hard."`
}

type dealList struct {
	Game  string       `json:"game"`
	Grade string       `json:"grade"`
	Deals []rules.Deal `json:"deals"`
}

func (c dealsCommand) Run(std streams) error {
	g, err := rules.Find(c.Game)
	if err != nil {
		return usageError(err.Error())
	}
	grade := deals.Easy
	for !strings.EqualFold(c.Grade, grade.String()) {
		if grade++; grade == deals.Grades {
			return usageError(fmt.Sprintf("there is no grade %.20q: the grades are easy, winnable and hard", c.Grade))
		}
	}
	list := dealList{g.ID(), grade.String(), append([]rules.Deal{}, deals.Of(g).Graded[grade]...)}
	if c.JSON {
		return json.NewEncoder(std.out).Encode(list)
	}
	if len(list.Deals) == 0 {
		_, err = fmt.Fprintf(std.err, "%s has no %s deals\n", g.Name(), grade)
		return err
	}
	var text []byte
	for _, deal := range list.Deals {
		text = fmt.Appendln(text, deal)
	}
	_, err = std.out.Write(text)
	return err
}
