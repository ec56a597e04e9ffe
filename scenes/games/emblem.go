package games

import (
	"math"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/geom"
)

// Emblem is the few cards that stand for a game in the menu, such as "KH,#/-,QS".
// Slashes divide its rows, which are centred and overlap; the last is the longest.
// A # is a card's back, and a hyphen an empty place. An emblem of one row is fanned
// like a hand of cards.
type Emblem string

// EmblemCard is one card of an emblem.
type EmblemCard struct {
	Card  rules.Card // 0 for a back
	Rect  geom.Rect
	Angle float64 // about its middle, in radians
}

// Fit returns the emblem's cards, from the lowest up, as large as they can be in an area.
func (e Emblem) Fit(area geom.Rect) []EmblemCard {
	cards := e.cards()
	bounds := cards[0].bounds()
	for _, c := range cards {
		bounds = bounds.Union(c.bounds())
	}
	// An even width lets more emblems share the pictures of their cards.
	w := 2 * math.Floor(min(area.W/bounds.W, area.H/bounds.H)/2)
	for i := range cards {
		at := cards[i].Rect.Corner().Sub(bounds.Centre())
		cards[i].Rect = geom.Rect{X: at.X * w, Y: at.Y * w, W: w, H: math.Round(w * assets.CardAspect)}.Moved(area.Centre())
	}
	return cards
}

// cards lays the emblem out with cards of width 1.
func (e Emblem) cards() (cards []EmblemCard) {
	const (
		height, span = 0.9, 3.7 // of rows: from the top row to the bottom one, and at most from the first card to the last
		turn, radius = 0.2, 2.2 // of a fan: the angle from one card to the next, and the distance to its pivot
	)
	rows := strings.Split(string(e), "/")
	pitch := min(1.08, span/float64(strings.Count(rows[len(rows)-1], ",")))
	drop := height / float64(max(1, len(rows)-1))
	for y, row := range rows {
		names := strings.Split(row, ",")
		for i, name := range names {
			x := float64(i) - float64(len(names)-1)/2
			c := EmblemCard{Rect: geom.Rect{X: x * pitch, Y: float64(y) * drop, W: 1, H: assets.CardAspect}}
			if len(rows) == 1 {
				c.Angle = x * turn
				c.Rect.X, c.Rect.Y = radius*math.Sin(c.Angle), -radius*math.Cos(c.Angle)
			}
			c.Card, _ = rules.ParseCard(name) // A test checks the list.
			if name != "-" {
				cards = append(cards, c)
			}
		}
	}
	return cards
}

// bounds returns the rectangle that holds the card when it is turned.
func (c EmblemCard) bounds() geom.Rect {
	sin, cos := math.Sincos(math.Abs(c.Angle))
	return c.Rect.Centred(c.Rect.W*cos+c.Rect.H*sin, c.Rect.W*sin+c.Rect.H*cos)
}
