package table

import (
	"cmp"
	"slices"

	"solitaire/assets"
)

// A grid is a parsed arrangement: blocks of rows of cells, measured in card widths.
type (
	grid  []block
	block []row
	row   struct {
		cells []cell
		width float64
		fan   float64 // the room that it needs beneath
		most  float64 // the most room that it can use, or 0 if its piles grow into any room
		tight bool    // it has places, and wide gaps would show scraps of the cards behind them
		names float64 // the lines of text that are printed beneath
	}
	cell struct {
		Spot
		x        float64
		y        float64 // as a share of the row's room
		layer    int     // see [Slot]
		sideways float64 // the room that it has to its right
		down     bool    // it fans into the row's room
		draw     float64 // the length of its fan, if that goes by draws
	}
)

// The gaps between cards, as shares of a card's width.
const (
	leastGap  = 0.05
	widestGap = 0.3
	rowGap    = 0.14
	blockGap  = 0.3
)

func (b block) width() float64 {
	return slices.MaxFunc(b, func(x, y row) int { return cmp.Compare(x.width, y.width) }).width
}

// height is that of the block's rows with nothing fanned, in card widths.
func (b block) height() float64 { return float64(len(b))*(assets.CardAspect+rowGap) - rowGap }

// needs returns the room for the block's fans, in card widths, and its number of names.
func (b block) needs() (fans, names float64) {
	for _, r := range b {
		fans += r.fan
		names += r.names
	}
	return fans, names
}

func (g grid) width() float64 {
	w := -blockGap
	for _, b := range g {
		w += b.width() + blockGap
	}
	return w
}

// cardWidth returns the widest card at which the grid fits, given the height of a name.
func (g grid) cardWidth(area Rect, name float64) float64 {
	w := area.W / (g.width()*(1+leastGap) - leastGap)
	for _, b := range g {
		fans, names := b.needs()
		w = min(w, (area.H-names*name)/(b.height()+fans))
	}
	return w
}

// grows reports whether any pile of the block grows downwards as the game goes on.
func (b block) grows() bool {
	return slices.ContainsFunc(b, func(r row) bool { return r.fan > 0 && r.most == 0 })
}

// rooms shares a spare height among the rows, and returns what is left of it.
func (b block) rooms(spare, w float64) (rooms []float64, left float64) {
	fans, _ := b.needs()
	rooms, left = make([]float64, len(b)), spare
	for i, r := range b {
		if r.fan > 0 {
			rooms[i] = left * r.fan / fans
		}
		if r.most > 0 {
			rooms[i] = min(rooms[i], r.most*w)
		}
		left, fans = left-rooms[i], fans-r.fan
	}
	return rooms, left
}

// slots spreads the grid over area with cards of width w.
func (g grid) slots(area Rect, w, name float64) []Slot {
	pitch := min(w*(1+widestGap), (area.W-w)/(g.width()-1))
	x := area.X + (area.W-(g.width()-1)*pitch-w)/2
	var slots []Slot
	for _, b := range g {
		fans, names := b.needs()
		rooms, left := b.rooms(area.H-b.height()*w-names*name, w)
		y, gap := area.Y, 0.0
		if !slices.ContainsFunc(g, block.grows) { // Nothing will need the spare room, so the block is centred in it.
			above := 0.5
			switch {
			case b[0].tight && area.H > area.W: // Held upright, the row below the places is low, under the thumb.
				gap, above = left/4, 0.65
			case fans > 0: // Rows of places need a clear gap to the row below, which is not one of them.
				gap = min(blockGap*w, left/float64(len(b)))
			}
			y += (left - gap*float64(len(b)-1)) * above
		}
		for i, r := range b {
			middle, step := x+(b.width()-1)/2*pitch, pitch
			if r.tight {
				step = min(pitch, w*(1+2*leastGap))
			}
			for _, c := range r.cells {
				at := Rect{X: middle + (c.x-(r.width-1)/2)*step, Y: y + c.y*rooms[i], W: w, H: w * assets.CardAspect}
				s := Slot{Spot: c.Spot, Rect: at, Layer: c.layer, showsDraw: c.draw > 0 && c.Pile != hand}
				if c.down {
					s.Room.Y = rooms[i]
				} else {
					s.Room.X = c.sideways*pitch + c.draw*w
				}
				slots = append(slots, s)
			}
			y += w*(assets.CardAspect+rowGap) + rooms[i] + r.names*name + gap
		}
		x += (b.width() + blockGap) * pitch
	}
	return slots
}
