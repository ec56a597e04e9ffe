package deals

import (
	"time"

	"solitaire/rules"
	"solitaire/rules/record"
)

// FirstDay is the first date whose deal is a Winnable one.
var FirstDay = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)

// Today returns the deal for day's calendar date. A day that has passed keeps its
// deal, whatever becomes of the lists.
func Today(g *rules.Game, day time.Time) rules.Deal {
	switch l, since := Of(g), int(record.DayOf(day)-record.DayOf(FirstDay)); {
	case since < 0:
		return SolvedToday(g, day)
	case since < len(l.Days):
		return l.Days[since]
	default:
		return inTurn(l.Graded[Winnable], day)
	}
}

// SolvedToday returns a date's deal from those that the solver has won. They serve
// the days before [FirstDay], and served every day in the release that stored format 1.
func SolvedToday(g *rules.Game, day time.Time) rules.Deal { return inTurn(solvedDeals(g), day) }

// inTurn gives each deal of a list a day before any comes again. With no list, it
// gives deals that may not be winnable.
func inTurn(list []rules.Deal, day time.Time) rules.Deal {
	const stride = 617 // a prime: it visits the whole list, in no obvious order
	place := uint64(max(record.DayOf(day), 0)) * stride
	if len(list) == 0 {
		return rules.Deal(place)%rules.MaxDeal + 1
	}
	return list[place%uint64(len(list))]
}
