// Package deals holds what the solver has worked out ahead of time: graded
// lists of winnable deals, and how often each game can be won.
//
// It is internal to the program and may change in any release. The lists
// themselves are frozen, because everyone's deal of the day comes from them.
package deals

import (
	_ "embed"
	"strconv"
	"strings"
	"time"

	"solitaire/rules"
)

// Each line of both files is a game's id, a space, and its data.
var (
	// A letter for each deal from 1 up: its grade, or a dot if it is not listed.
	//go:embed lists.txt
	lists string

	// The numbers of deals won, lost and unknown.
	//go:embed rates.txt
	rates string
)

func lookUp(file string, g *rules.Game) string {
	for line := range strings.Lines(file) {
		if data, ok := strings.CutPrefix(line, g.ID()+" "); ok {
			return strings.TrimSpace(data)
		}
	}
	return ""
}

// Grade is how far a simple player gets in a deal, next to the game's others.
type Grade uint8

// Each grade is a third of a list.
const (
	Easy Grade = iota
	Medium
	Hard
)

// Letters has the letter that stands for each grade in a list.
const Letters = "emh"

// List returns, in ascending order, a game's deals of one grade. The solver has
// won each from the position after the opening auto-play.
func List(g *rules.Game, grade Grade) []rules.Deal { return marked(g, Letters[grade:grade+1]) }

func marked(g *rules.Game, letters string) []rules.Deal {
	var found []rules.Deal
	for i, letter := range lookUp(lists, g) {
		if strings.ContainsRune(letters, letter) {
			found = append(found, rules.Deal(i+1))
		}
	}
	return found
}

// Today returns the listed deal for day's calendar date. None comes again until
// all have come. A game with no list gets deals that may not be winnable.
func Today(g *rules.Game, day time.Time) rules.Deal {
	const stride = 617 // a prime: it visits the whole list, in no obvious order
	year, month, date := day.Date()
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	turn := uint64(max(days, 0)) * stride
	list := marked(g, Letters)
	if len(list) == 0 {
		return rules.Deal(turn)%rules.MaxDeal + 1
	}
	return list[turn%uint64(len(list))]
}

// Rate counts the solver's verdicts on a game's first deals.
type Rate struct{ Won, Lost, Unknown int }

// RateOf returns the game's row of the published table, or zeros if it has none.
func RateOf(g *rules.Game) Rate {
	var counts [3]int
	for i, field := range strings.Fields(lookUp(rates, g)) {
		counts[i], _ = strconv.Atoi(field) // a test reads every row
	}
	return Rate{counts[0], counts[1], counts[2]}
}
