// Package deals holds what the solver has worked out ahead of time: graded
// lists of winnable deals, lines that win the hardest of them, and how often each game can be won.
//
// It is internal to the program and may change in any release. The lists
// themselves are frozen, because everyone's deal of the day comes from them.
package deals

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"solitaire/rules"
)

// Each line of these files is a game's id, a space, and its data.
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
func List(g *rules.Game, grade Grade) []rules.Deal { return slices.Clone(listOf(g).graded[grade]) }

// Listed reports whether a deal is on its game's list, in any grade.
func Listed(g *rules.Game, deal rules.Deal) bool { return slices.Contains(listOf(g).all, deal) }

// list is a game's listed deals, in ascending order.
type list struct {
	all    []rules.Deal
	graded [len(Letters)][]rules.Deal
}

var (
	parsed     = map[*rules.Game]*list{}
	parsedLock sync.Mutex
)

// listOf parses a game's list the first time that it is asked for.
func listOf(g *rules.Game) *list {
	parsedLock.Lock()
	defer parsedLock.Unlock()
	if parsed[g] == nil {
		parsed[g] = parse(lookUp(lists, g))
	}
	return parsed[g]
}

func parse(letters string) *list {
	var l list
	for i, letter := range letters {
		if grade := strings.IndexRune(Letters, letter); grade >= 0 {
			l.all = append(l.all, rules.Deal(i+1))
			l.graded[grade] = append(l.graded[grade], rules.Deal(i+1))
		}
	}
	return &l
}

// Today returns the listed deal for day's calendar date. None comes again until
// all have come. A game with no list gets deals that may not be winnable.
func Today(g *rules.Game, day time.Time) rules.Deal {
	const stride = 617 // a prime: it visits the whole list, in no obvious order
	year, month, date := day.Date()
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	place := uint64(max(days, 0)) * stride
	all := listOf(g).all
	if len(all) == 0 {
		return rules.Deal(place)%rules.MaxDeal + 1
	}
	return all[place%uint64(len(all))]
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
