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
	way            Point
	downs, squared int
	down, up       float64
	thickness      float64
	together       int     // how many cards lie squared up at each step, if more than one
	lead           float64 // the room before the first card, for the count of the squared ones
	bottom, top    Rect    // where the first and the last card lie
}

// fanAt returns how the cards at a spot lie.
func (l *Layout) fanAt(s *rules.State, spot Spot) fan {
	slot := l.Slot(spot)
	cards, _ := CardsAt(s, spot)
	f := l.fanOf(cards, slot)
	f.bottom = slot.Moved(f.along(f.lead))
	f.top = f.bottom
	for i := range len(cards) - 1 {
		f.top = f.top.Moved(f.after(i))
	}
	if (slot.roomOnLeft || slot.showsDraw) && len(cards) > 0 {
		end := slot.Reach().Corner().Add(slot.Room)
		f.bottom = f.bottom.Moved(end.Sub(f.top.Corner()))
		f.top.X, f.top.Y = end.X, end.Y
	}
	return f
}

// fanOf works out the distances between cards in a slot.
func (l *Layout) fanOf(cards []rules.Card, slot Slot) fan {
	covered := max(0, len(cards)-1)
	if slot.Room == (Point{}) {
		return fan{squared: covered, thickness: math.Ceil(l.W*l.Scale/100) / l.Scale}
	}
	f := fan{way: Point{Y: 1}}
	for f.downs < covered && !cards[f.downs].FaceUp() {
		f.downs++
	}
	// Where room is plentiful a fan opens further, which gives a finger more to hit.
	room, least := slot.Room.Y, l.W*rankBand(l.LargeIndex)
	f.up = max(l.W*(assets.IndexBand(l.LargeIndex)+0.1), min(room/14, 0.72*l.W))
	switch {
	case slot.Room.X > 0:
		f.way, room, least = Point{X: 1}, slot.Room.X, l.W*sideBand(l.LargeIndex)
		f.up = least
	case !isColumn(slot.Pile):
		f.up = l.W * assets.IndexBand(l.LargeIndex)
	}
	switch ups := covered - f.downs; {
	case slot.Pile == hand:
		f.together = l.game.Traits().Draw
		f.down = room / float64(max(4, covered/f.together)) // Five draws fill the room, and fewer lie no further apart.
	case slot.showsDraw:
		steps := l.game.Traits().Draw - 1
		f.up, f.squared = room/float64(steps), max(0, ups-steps)
	case isColumn(slot.Pile):
		count := l.tagSize()
		f.tighten(float64(ups), room, least, l.W, count.X*f.way.X+count.Y*f.way.Y)
	default:
		f.tighten(float64(ups), room, least, l.W, 0)
	}
	return f
}

// backBand is how much of a face-down card must show for its back to be seen,
// and not only its white border, as a share of its width.
const backBand = 0.1

// tighten fits the fan to its room: face-down cards first, then those face up
// until each shows the least that it may. If some must then be squared up,
// it keeps a length clear of faces for their count.
func (f *fan) tighten(ups, room, least, cardWidth, count float64) {
	downs := float64(f.downs)
	if downs > 0 {
		f.down = min(0.5*f.up, max(backBand*cardWidth, (room-ups*f.up)/downs), room/(2*downs))
		room -= downs * f.down
	}
	if ups*least > room+1e-6 {
		f.lead = max(0, count-downs*f.down)
		room -= f.lead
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
	case f.together > 0 && (i+1)%f.together != 0:
		step = 0
	case i < f.downs:
		step = f.down
	case i < f.downs+f.squared:
		step = 0
	}
	return f.along(step)
}

func (f fan) along(length float64) Point { return Point{X: f.way.X * length, Y: f.way.Y * length} }
