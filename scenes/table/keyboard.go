package table

import (
	"math"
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
	} else {
		k.findFreeCard()
	}
	k.focused = true
	if k.above > 0 && c.layout.Hidden(&c.state, k.spot) > 0 {
		c.peek, c.peekEnd = c.flightAt(k.spot.Pile, k.hold().Depth), Never
	}
	return Intent{Gesture: Focus, Hold: k.hold()}
}

func (k *Keyboard) step(way Point) {
	slot := k.cards.layout.Slot(k.spot)
	if k.goesAlong(slot, way) {
		k.above -= int(way.X + way.Y)
		return
	}
	stops := k.stops(slot, way)
	if i := geom.Nearest(stopAt(slot), way, len(stops), func(i int) Rect { return stops[i].Rect }); i >= 0 {
		k.spot, k.above = stops[i].Spot, 0
	}
}

// stops returns the slots that an arrow may lead to, which are not the places with no card to read.
// Left and Right lead from one free place to the next, in whichever row that lies.
func (k *Keyboard) stops(from Slot, way Point) (stops []Slot) {
	s := &k.cards.state
	amongFree := way.X != 0 && from.Pile.Kind() == rules.Place && !s.Covered(from.Pile)
	for _, slot := range k.cards.layout.Slots {
		slot.Rect = stopAt(slot)
		switch top := s.Top(slot.Pile); {
		case !k.cards.layout.Shows(s, slot):
			continue
		case slot.Pile.Kind() != rules.Place:
		case !top.FaceUp() || amongFree && s.Covered(slot.Pile):
			continue
		case amongFree:
			slot.Y = from.Y
		}
		stops = append(stops, slot)
	}
	return stops
}

// stopAt returns the area that stands for a slot. Rows of places overlap, so each is only its top edge.
// The piles of a stack may overlap sideways too.
func stopAt(slot Slot) Rect {
	if slot.Pile.Kind() == rules.Place {
		slot.H /= 8
	} else if slot.Layer > 0 {
		slot.W, slot.H = slot.W/2, slot.H/4
	}
	return slot.Rect
}

// findFreeCard moves the focus from an empty or covered place to the nearest that is free.
func (k *Keyboard) findFreeCard() {
	s, from, least := &k.cards.state, k.cards.layout.Slot(k.spot), math.Inf(1)
	for _, slot := range k.cards.layout.Slots {
		places := from.Pile.Kind() == rules.Place && slot.Pile.Kind() == rules.Place
		if d := slot.Centre().Dist(from.Centre()); places && s.Liftable(slot.Pile) > 0 && d < least {
			k.spot, least = slot.Spot, d
		}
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
