package table

import (
	"math"

	"solitaire/assets"
	"solitaire/rules"
)

// rankBand is how much of a card's top must show for its rank to be whole, and
// sideBand how much of its side, as shares of its width.
func rankBand(large bool) float64 {
	if large {
		return 0.38
	}
	return 0.225
}

func sideBand(large bool) float64 {
	if large {
		return 0.5
	}
	return 0.42
}

// fan is how far each card of a pile lies from the one before. From the bottom
// there are the face-down cards, then any that there is no room for, squared
// up, and then those that can be read. So a rank is never partly covered.
type fan struct {
	way               Point
	downs, squared    int
	down, up, edge    float64
	older             int // the cards before the last draw, which lie closer
	closer, thickness float64
	bottom, top       Rect // where the first and the last card lie
}

// edges is how many of the squared cards show an edge.
const edges = 3

// fanAt returns how the cards at a spot lie.
func (l *Layout) fanAt(s *rules.State, spot Spot) fan {
	slot := l.Slot(spot)
	cards, _ := CardsAt(s, spot)
	f := l.fanOf(cards, slot)
	f.bottom, f.top = slot.Rect, slot.Rect
	for i := range len(cards) - 1 {
		f.top = f.top.Moved(f.after(i))
	}
	if slot.roomOnLeft {
		f.bottom.X, f.top.X = 2*slot.X-f.top.X, slot.X
	}
	return f
}

// fanOf works out the distances between cards in a slot.
func (l *Layout) fanOf(cards []rules.Card, slot Slot) fan {
	covered := max(0, len(cards)-1)
	if slot.Room == (Point{}) {
		return fan{squared: covered, thickness: math.Ceil(l.W*l.Scale/100) / l.Scale}
	}
	f := fan{way: Point{Y: 1}, edge: 0.03 * l.W}
	for f.downs < covered && !cards[f.downs].FaceUp() {
		f.downs++
	}
	// Where room is plentiful a fan opens further, which gives a finger more to hit.
	room, least := slot.Room.Y, l.W*rankBand(l.LargeIndex)
	f.up = max(l.W*(assets.IndexBand(l.LargeIndex)+0.1), min(room/14, 0.72*l.W))
	switch {
	case slot.Room.X > 0:
		f.way, room, least = Point{X: 1}, slot.Room.X, l.W*sideBand(l.LargeIndex)
		f.up, f.edge = least, 0
	case !isColumn(slot.Pile):
		f.up, f.edge = l.W*assets.IndexBand(l.LargeIndex), 0
	}
	ups, draw := covered-f.downs, l.game.Traits().Draw
	if slot.Pile != waste || draw == 1 {
		f.tighten(float64(ups), room, least, l.W)
		return f
	}
	// The cards of the last draw lie wider than those before, which show only their ranks.
	drawn, wide := min(ups, draw-1), max(f.up, 0.42*l.W)
	if f.way.X > 0 && !l.LargeIndex {
		f.up, least, wide = 0.28*l.W, 0.28*l.W, 0.56*l.W
	}
	wide = min(wide, room/float64(draw-1))
	f.tighten(float64(ups-drawn), room-float64(drawn)*wide, least, l.W)
	f.older, f.closer, f.up = covered-drawn, f.up, wide
	return f
}

// tighten fits the fan to its room: face-down cards first, then those face up
// until each shows the least that it may.
func (f *fan) tighten(ups, room, least, cardWidth float64) {
	if downs := float64(f.downs); downs > 0 {
		f.down = min(0.38*f.up, max(0.035*cardWidth, (room-ups*f.up)/downs), room/(downs+ups))
		room -= downs * f.down
	}
	if ups*least > room+1e-6 {
		room -= edges * f.edge
		readable := max(0, math.Floor(room/least+1e-6))
		f.squared, ups = int(ups-readable), readable
	}
	if ups > 0 {
		f.up = min(f.up, room/ups)
	}
}

// after returns the offset from the i-th card to the next.
func (f fan) after(i int) Point {
	step := f.up
	switch {
	case f.way == Point{} && i%12 == 5 && i < 48: // A pile of many cards is drawn thicker.
		return Point{Y: -f.thickness}
	case i < f.downs:
		step = f.down
	case i < f.downs+min(f.squared, edges):
		step = f.edge
	case i < f.downs+f.squared:
		step = 0
	case i < f.older:
		step = f.closer
	}
	return Point{X: f.way.X * step, Y: f.way.Y * step}
}
