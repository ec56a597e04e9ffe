// Package rulestest is what tests share: positions, winning lines, and the
// programs that some of them need. It is no part of the stable interface.
package rulestest

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/solver"
)

// Game returns the game with an id.
func Game(tb testing.TB, id string) *rules.Game {
	tb.Helper()
	return Must(rules.Find(id))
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

// Need returns the path of the first of these programs that is installed. If
// none is, it skips the test, or under CI=true fails it.
func Need(tb testing.TB, programs ...string) string {
	tb.Helper()
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		tb.Fatalf("%s is not installed", programs[0])
	}
	tb.Skipf("skipped: %s is not installed", programs[0])
	return ""
}

// Must returns a value, and panics on the error that came with it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Deal lays out a deal of the game with this id.
func Deal(id string, n rules.Deal) rules.State { return Must(Must(rules.Find(id)).Deal(n)) }

// Line returns moves that win from s.
func Line(tb testing.TB, s rules.State) []rules.Move {
	tb.Helper()
	result := solver.Solve(tb.Context(), s, solver.Options{})
	if result.Verdict != solver.Won {
		tb.Fatalf("%s: the position is %s", s.Game().ID(), result.Verdict)
	}
	return result.Moves
}

// Size returns how many cases a test takes: full, or under -short only a few.
func Size(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}
