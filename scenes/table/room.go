package table

import (
	"math"

	"solitaire/rules"
)

// RoomFor returns where on the felt a panel hides least, preferring the bottom. There is
// a heavy penalty for covering avoid, or the cards of the marked move or of subject,
// which is the move that the panel is about.
func (c *Cards) RoomFor(w, h float64, avoid Rect, subject rules.Move) Rect {
	area, places, marked := c.layout.Area, c.layout.Places(&c.state, nil), append(c.involved(c.Marks.Move), c.involved(subject)...)
	xs, ys := []float64{0.5, 0, 1}, make([]float64, 13) // shares of the room to spare, from the left and the bottom
	for i := range ys {
		ys[i] = float64(i) / 12
	}
	// Where none of those is clear, a place right beside the marked cards may be.
	usualXs, usualYs := len(xs), len(ys)
	share := func(length, spare float64) float64 { return min(1, max(0, length/max(1, spare))) }
	for _, m := range marked {
		m = m.Inset(-2, -2)
		xs = append(xs, share(m.X-w-area.X, area.W-w), share(m.X+m.W-area.X, area.W-w))
		ys = append(ys, 1-share(m.Y-h-area.Y, area.H-h), 1-share(m.Y+m.H-area.Y, area.H-h))
	}
	best, least := Rect{}, math.Inf(1)
	for j, up := range ys {
		for i, aside := range xs {
			r := Rect{X: area.X + (area.W-w)*aside, Y: area.Y + (area.H-h)*(1-up), W: w, H: h}
			cost := 100*r.Overlap(avoid) + w*h*(0.15*up+0.1*math.Abs(aside-0.5)) + c.hidingCost(r, places)
			if i >= usualXs || j >= usualYs {
				cost += w * h
			}
			if over := overlap(r, marked); over > 0 {
				cost += 100 * (w*h + over)
			}
			if cost < least {
				best, least = r, cost
			}
		}
	}
	return best
}

// CoversMove reports whether a panel lies over anything that the marked move is about.
func (c *Cards) CoversMove(panel Rect) bool { return overlap(panel, c.involved(c.Marks.Move)) > 0 }

func overlap(r Rect, others []Rect) (area float64) {
	for _, other := range others {
		area += r.Overlap(other)
	}
	return area
}

// involved returns the areas that a move involves: its cards with the one that they
// uncover, where they go, and the hand if a tap there makes it.
func (c *Cards) involved(m rules.Move) (rects []Rect) {
	if m.Count == 0 {
		return nil
	}
	l, s := c.layout, &c.state
	_, refusal := s.Steps(m)
	for _, place := range l.Places(s, nil) {
		n := 0
		if refusal == nil {
			n = lifted(s, m, place.Pile)
		} else if place.Pile == m.From { // The rules describe the effect of possible moves only.
			n = int(m.Count)
		}
		switch {
		case n == 0 || len(s.Cards(place.Pile))-place.Depth > n+1:
		case rects == nil:
			rects = append(rects, place.Rect)
		default:
			rects[0] = rects[0].Union(place.Rect)
		}
	}
	if s.Cards(m.To) != nil { // a row that is dealt has no one target
		rects = append(rects, l.Top(s, Spot{Pile: m.To}))
	}
	if draw, _ := s.HandMove(); m == draw {
		rects = append(rects, l.Slot(Spot{Pile: hand}).Rect)
	}
	return rects
}

// hidingCost is the penalty for what a panel would hide, weighted by how important each part is.
func (c *Cards) hidingCost(panel Rect, places []Place) (cost float64) {
	for _, slot := range c.layout.Slots {
		worth := 0.25
		if slot.Pile == hand {
			worth = 5
		}
		cost += panel.Overlap(slot.Rect) * worth
	}
	for _, place := range places {
		if over := panel.Overlap(place.Rect); over > 0 {
			cost += over * c.cardWorth(place)
		}
	}
	return cost
}

func (c *Cards) cardWorth(place Place) float64 {
	size := len(c.state.Cards(place.Pile))
	switch kind := place.Pile.Kind(); {
	case place.Pile == c.spreadOf:
		return 0
	case size-place.Depth > 1:
		return 1 / float64(size)
	case kind == rules.Foundation || kind == rules.Index:
		return 0.5
	}
	return 3
}
