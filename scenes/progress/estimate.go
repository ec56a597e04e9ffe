package progress

import (
	"math"

	"solitaire/scenes/profile"
)

// FewestGames is how many games it takes to give a margin.
const FewestGames = 5

// Estimate is a mean over some games, in thousandths.
type Estimate struct {
	Mean   float64
	Margin float64 // at 95%; it is 0 with too few games
	Games  int
}

// HasMargin reports whether there were enough games for a margin.
func (e Estimate) HasMargin() bool { return e.Games >= FewestGames }

// measure gives a figure of one game, and how much that game counts, which must be more than 0.
type measure func(*profile.PastGame) (value, weight float64)

// estimate returns the mean by weight. The margin is Student's, and assumes nothing of how a
// game's spread depends on its weight: it is the robust standard error that is known as HC3.
func estimate(games []*profile.PastGame, of measure) Estimate {
	e := Estimate{Games: len(games)}
	var total, squares, variance float64
	for _, g := range games {
		value, weight := of(g)
		e.Mean, total, squares = e.Mean+weight*value, total+weight, squares+weight*weight
	}
	if e.Mean /= max(total, 1); !e.HasMargin() {
		return e
	}
	for _, g := range games {
		value, weight := of(g)
		shift := weight * (value - e.Mean) / (total - weight) // of the mean, if this game is left out
		variance += shift * shift
	}
	// Games of unequal weight tell less than as many of equal weight would.
	e.Margin = student(max(1, total*total/squares-1)) * math.Sqrt(variance)
	return e
}

// student returns the 97.5th percentile of Student's t, by the first terms of its series.
func student(freedom float64) float64 { return 1.96 + (2.37+(2.82+2.56/freedom)/freedom)/freedom }

// Trend says how a figure of the latest games compares with that of the games before them.
type Trend uint8

// The trends.
const (
	TooEarly Trend = iota // There are too few games to compare.
	Unclear               // The difference is within its margin.
	Rising
	Falling
)

// A trend compares two spans of games of equal length.
const (
	shortestSpan = 10
	longestSpan  = 100
)

// spans divides games, the oldest first, into the latest and as many before them. With too few to compare, all are the latest.
func spans(games []*profile.PastGame) (before, latest []*profile.PastGame) {
	n, length := len(games), min(len(games)/2, longestSpan)
	if length < shortestSpan {
		return nil, games
	}
	return games[n-2*length : n-length], games[n-length:]
}

func trendOf(before, latest Estimate) Trend {
	switch change, margin := latest.Mean-before.Mean, math.Hypot(before.Margin, latest.Margin); {
	case before.Games == 0:
		return TooEarly
	case change > margin:
		return Rising
	case change < -margin:
		return Falling
	}
	return Unclear
}
