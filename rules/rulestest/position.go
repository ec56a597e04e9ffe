// Package rulestest is what tests share: positions, winning lines, and the
// programs that some of them need. It is no part of the stable interface.
package rulestest

import (
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
)

// Game returns the game with an id.
func Game(tb testing.TB, id string) *rules.Game {
	tb.Helper()
	g, err := rules.Find(id)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// Position arranges a layout such as "t1 (5H) 4S, f1 A-3H, h * 7D", with all
// the game's redeals left. A-3H is the ace to the three, round the corner if
// need be, and * is every card that is not named.
func Position(tb testing.TB, id, layout string) rules.State {
	tb.Helper()
	g := Game(tb, id)
	dealt, _ := g.Deal(1)
	var rest []rules.Card
	named := map[string]rules.Pile{}
	for _, p := range g.Piles() {
		named[p.String()] = p
		for _, c := range dealt.Cards(p) {
			rest = append(rest, c.Face())
		}
	}
	piles := map[rules.Pile][]rules.Card{}
	var filled rules.Pile
	var depth int
	for entry := range strings.SplitSeq(layout, ",") {
		words := strings.Fields(entry)
		p := named[words[0]]
		for _, word := range words[1:] {
			if word == "*" {
				filled, depth = p, len(piles[p])
				continue
			}
			for _, c := range cards(tb, word) {
				piles[p] = append(piles[p], c)
				if i := slices.Index(rest, c.Face()); i >= 0 {
					rest = slices.Delete(rest, i, i+1)
				}
			}
		}
	}
	if filled != 0 {
		piles[filled] = slices.Insert(piles[filled], depth, rest...)
	}
	s, err := g.Arrange(piles, dealt.Redeals())
	if err != nil {
		tb.Fatalf("%s: %s: %v", id, layout, err)
	}
	return s
}

func cards(tb testing.TB, word string) []rules.Card {
	tb.Helper()
	if low, high, ok := strings.Cut(word, "-"); ok {
		run, last := cards(tb, low+high[1:]), cards(tb, high)[0]
		for c := run[0]; c != last; run = append(run, c) {
			c = rules.NewCard(c.Rank()%rules.King+1, c.Suit())
		}
		return run
	}
	c, err := rules.ParseCard(word)
	if err != nil {
		tb.Fatal(err)
	}
	return []rules.Card{c}
}
