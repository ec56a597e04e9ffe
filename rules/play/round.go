package play

import (
	"slices"

	"solitaire/rules"
)

// A round of Golf is nine deals, its holes, played as one game.
const (
	Holes   = 9
	HolePar = 5
	Par     = Holes * HolePar
)

// Round is what a round keeps from hole to hole. It is never changed, so copies of a game can share it.
type Round struct {
	Scorecard []int // the strokes of the holes before this one
}

// Hole returns the number of the hole being played, from 1. With no round it is 0.
func (r *Round) Hole() int {
	if r == nil {
		return 0
	}
	return len(r.Scorecard) + 1
}

// Strokes is Golf's count: one for each tableau card left or, after a clear,
// minus one for each card left in the hand.
func (g *Game) Strokes() int {
	strokes := 0
	for _, p := range g.Rules().Piles(rules.Tableau) {
		strokes += len(g.state.Cards(p))
	}
	if strokes == 0 {
		return -len(g.state.Cards(rules.Hand.Pile(0)))
	}
	return strokes
}

// RoundStrokes is the total of a round so far, with this hole as it stands.
func (g *Game) RoundStrokes() int {
	total := g.Strokes()
	for _, strokes := range g.Round.Scorecard {
		total += strokes
	}
	return total
}

// HasNextHole reports whether the game is a round with a hole still to deal.
func (g *Game) HasNextHole() bool { return g.Round != nil && g.Round.Hole() < Holes }

// NextHole carries the round over to a game that has just been dealt, and returns that.
func (g *Game) NextHole(next *Game) *Game {
	next.Round = &Round{append(slices.Clone(g.Round.Scorecard), g.Strokes())}
	next.Elapsed, next.Assisted = g.Elapsed, g.Assisted
	return next
}
