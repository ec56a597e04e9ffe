package table

import (
	"slices"
	"strconv"

	"solitaire/rules"
	"solitaire/scenes/geom"
)

// Keyboard moves a focus over the table.
type Keyboard struct {
	cards   *Cards
	focused bool
	spot    Spot
	above   int // how many cards lie on the one in focus
}

func (k *Keyboard) hold() Hold {
	h := TopOf(&k.cards.state, k.spot)
	h.Depth -= k.above
	return h
}

// Arrow moves the focus: along a column's cards, and otherwise from pile to
// pile. The first press only shows where it is.
func (k *Keyboard) Arrow(way Point) Intent {
	c := k.cards
	c.stopLooking()
	c.catchUp()
	if k.focused {
		k.step(way)
	}
	k.focused = true
	if k.above > 0 && c.layout.Hidden(&c.state, k.spot) > 0 {
		c.peek, c.peekEnd = c.flightAt(k.spot.Pile, k.hold().Depth), Never
	}
	return Intent{Gesture: Focus, Hold: k.hold()}
}

func (k *Keyboard) step(way Point) {
	l, slot := k.cards.layout, k.cards.layout.Slot(k.spot)
	slots := slices.DeleteFunc(slices.Clone(l.Slots), func(s Slot) bool { return !l.Shows(&k.cards.state, s) })
	if k.goesAlong(slot, way) {
		k.above -= int(way.X + way.Y)
	} else if i := geom.Nearest(slot.Rect, way, len(slots), func(i int) Rect { return slots[i].Rect }); i >= 0 {
		k.spot, k.above = slots[i].Spot, 0
	}
}

// goesAlong reports whether an arrow leads to another face-up card of the column.
// In a sideways fan the same arrows lead to other piles, so only cards of the top run count.
func (k *Keyboard) goesAlong(slot Slot, way Point) bool {
	s, next := &k.cards.state, k.hold()
	next.Depth += int(way.X + way.Y)
	card := next.Card(s)
	if !isColumn(slot.Pile) || k.cards.Marks.Selected.Count > 0 || card == 0 || !card.FaceUp() {
		return false
	}
	inRun := way.X > 0 || way.X < 0 && s.Game().Builds(slot.Pile, card, k.hold().Card(s))
	return way.Y != 0 && slot.Room.Y > 0 || inRun && slot.Room.X > 0 && slot.Pile.Kind() == rules.Tableau
}

// Press is [Pick] or [Send] on the cards in focus. The first only shows where that is.
func (k *Keyboard) Press(gesture Gesture) Intent {
	if !k.focused {
		return k.Arrow(Point{})
	}
	k.cards.stopLooking()
	k.cards.catchUp()
	return Intent{Gesture: gesture, Hold: k.hold()}
}

// Digit returns the gesture of a key that is the number of a waste, or none.
func (k *Keyboard) Digit(key string) Intent {
	for _, slot := range k.cards.layout.Slots {
		if isChosenWaste(slot.Pile) && key == strconv.Itoa(slot.Pile.Number()) {
			return Intent{Gesture: Put, Hold: Hold{slot.Spot, -1}}
		}
	}
	return Intent{}
}

// Blur hides the focus, when a button takes it or the pointer is used.
func (k *Keyboard) Blur() {
	if k.focused {
		k.focused, k.cards.peek = false, nil
	}
}

// Ring returns the cards or the slot in focus, if the keyboard is in use.
func (k *Keyboard) Ring() (Rect, bool) {
	c := k.cards
	if !k.focused || c.Spreading() {
		return Rect{}, false
	}
	top := TopOf(&c.shown, k.spot)
	if top.Depth < k.above {
		return c.layout.Slot(k.spot).Rect, true
	}
	return c.flightAt(top.Pile, top.Depth-k.above).Rect.Union(c.flightAt(top.Pile, top.Depth).Rect), true
}

// Spread lays the [Keyboard.Readable] pile out.
func (k *Keyboard) Spread() Intent { return k.cards.spread(k.Readable()) }

// Readable returns the pile to spread out: the one in focus, or else the waste;
// or 0 if that has nothing to read.
func (k *Keyboard) Readable() rules.Pile {
	p := k.cards.state.Game().Traits().DrawTo
	if k.focused && isColumn(k.spot.Pile) {
		p = k.spot.Pile
	}
	if k.cards.state.Top(p) == 0 {
		return 0
	}
	return p
}
