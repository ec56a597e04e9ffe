package table

import (
	"math"

	"solitaire/rules"
)

// RoomFor returns where on the felt a panel hides least: at the foot, if that
// will do. It keeps off avoid, and off the cards of the marked move.
func (c *Cards) RoomFor(w, h float64, avoid Rect) Rect {
	area, places := c.layout.Area, c.layout.Places(&c.state, nil)
	best, least := Rect{}, math.Inf(1)
	for i := range 3 * 13 {
		up, aside := float64(i/3)/12, [...]float64{0.5, 0, 1}[i%3]
		r := Rect{X: area.X + (area.W-w)*aside, Y: area.Y + (area.H-h)*(1-up), W: w, H: h}
		cost := 100*r.Overlap(avoid) + w*h*(0.15*up+0.1*math.Abs(aside-0.5))
		for _, slot := range c.layout.Slots {
			cost += r.Overlap(slot.Rect) * c.slotWorth(slot)
		}
		for _, place := range places {
			cost += r.Overlap(place.Rect) * c.cardWorth(place)
		}
		if cost < least {
			best, least = r, cost
		}
	}
	return best
}

// slotWorth and cardWorth say how much it matters that each can be seen.
func (c *Cards) slotWorth(slot Slot) float64 {
	switch slot.Pile {
	case c.Marks.Move.To:
		return 100
	case hand:
		return 5
	}
	return 0.25
}

func (c *Cards) cardWorth(place Place) float64 {
	size, m := len(c.state.Cards(place.Pile)), c.Marks.Move
	switch fromTop, kind := size-place.Depth, place.Pile.Kind(); {
	case place.Pile == m.From && fromTop <= int(m.Count) || place.Pile == m.To && fromTop == 1:
		return 100
	case place.Pile == c.spreadOf:
		return 0
	case fromTop > 1:
		return 1 / float64(size)
	case kind == rules.Foundation || kind == rules.Index:
		return 0.5
	}
	return 3
}
