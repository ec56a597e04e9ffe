package play

import (
	"time"

	"solitaire/rules"
)

// Points is ten for each card that has been played home, and is still there.
func (g *Game) Points() int {
	cards, strokes := 0, g.Rules().Traits().Strokes
	for _, s := range g.steps[:g.cursor] {
		switch m := s.move; {
		case m.From.Kind() == rules.Foundation:
			cards -= int(m.Count)
		case m.To.Kind() == rules.Foundation && (!strokes || m.From.Kind() == rules.Tableau):
			cards += int(m.Count)
		}
	}
	return 10 * cards
}

// Score is the points, and for a win a time bonus.
func (g *Game) Score() int {
	points := g.Points()
	if g.Won() {
		points += points * 300 / (300 + int(g.Elapsed/time.Second))
	}
	return points
}
