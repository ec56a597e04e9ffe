package play

import (
	"time"

	"solitaire/rules"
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
