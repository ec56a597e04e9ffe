package play

import (
	"slices"
	"time"

	"solitaire/rules"
)

// A round of Golf.
const (
	Holes = 9
	Par   = 45
)

// IsGolf reports whether a game is scored in strokes.
func IsGolf(g *rules.Game) bool { return g.Family().ID() == "golf" }

// Score is ten points for each card played home, and for a win a time bonus.
func (g *Game) Score() int {
	points, golf := 0, IsGolf(g.Rules())
	for _, s := range g.steps[:g.cursor] {
		if s.move.To.Kind() == rules.Foundation && (!golf || s.move.From.Kind() == rules.Tableau) {
			points += 10
		}
	}
	if g.Won() {
		points += points * 300 / (300 + int(g.Elapsed/time.Second))
	}
	return points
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

// RoundStrokes is the total of a round of Golf so far, with this hole as it stands.
func (g *Game) RoundStrokes() int {
	total := g.Strokes()
	for _, strokes := range g.Card {
		total += strokes
	}
	return total
}

// NextHole carries a round of Golf over to another deal.
func (g *Game) NextHole(next *Game) {
	next.Hole, next.Card = g.Hole+1, append(slices.Clone(g.Card), g.Strokes())
	next.Assisted = g.Assisted
}
