package table

import (
	"math"

	"solitaire/rules"
)

// Arrow moves the keyboard's focus: up and down a column's face-up cards, and
// otherwise from pile to pile. The first press only shows where it is.
func (t *Table) Arrow(way Point) {
	t.wake()
	if t.focused {
		t.focus = t.step(way)
	}
	t.showFocus()
}

func (t *Table) wake() {
	t.drop()
	t.spread(0)
	t.peek = 0
}

func (t *Table) step(way Point) hold {
	slot, next := t.layout.Slot(t.focus.Spot), t.focus
	next.depth += int(way.Y)
	if c := next.card(&t.state); way.Y != 0 && slot.room > 0 && t.selected.Pile == 0 && c != 0 && c.FaceUp() {
		return next
	}
	slots := t.layout.Slots
	if i := Nearest(slot.Rect, way, len(slots), func(i int) Rect { return slots[i].Rect }); i >= 0 {
		return t.topOf(slots[i].Spot)
	}
	return t.focus
}

func (t *Table) showFocus() {
	t.focused = true
	if _, up := t.layout.steps(t.state.Cards(t.focus.Pile), t.layout.Slot(t.focus.Spot).room); up < slop*2 && t.focus != t.topOf(t.focus.Spot) {
		t.peek, t.peekEnd = t.focus.card(&t.state), math.MaxInt64
	}
	t.listener.Say(t.describe(t.focus))
}

func (t *Table) topOf(spot Spot) hold {
	if cards, first := cardsAt(&t.state, spot); len(cards) > 0 {
		return hold{spot, first + len(cards) - 1}
	}
	return hold{spot, -1}
}

// Enter picks up the cards in focus, or puts the picked ones down there. With
// quick, it sends them wherever a tap would.
func (t *Table) Enter(quick bool) {
	t.wake()
	if t.focused {
		t.tap(t.focus, !quick)
	} else {
		t.showFocus()
	}
}

// Blur lets go of the pointer and the keyboard, which have gone to a button.
func (t *Table) Blur() {
	t.drop()
	t.focused, t.peek = false, 0
}

// Focus returns the cards or the slot in focus, if the keyboard is in use.
func (t *Table) Focus() (Rect, bool) {
	if !t.focused || t.Spreading() {
		return Rect{}, false
	}
	r := t.layout.Slot(t.focus.Spot).Rect
	if c := t.focus.card(&t.state); c != 0 {
		r = t.motion(c).Rect
		if top := t.motion(t.state.Top(t.focus.Pile)); top.Spot == t.focus.Spot {
			r.H += top.Rect.Y - r.Y
		}
	}
	return r, true
}

// Read spreads out the [Table.Readable] pile, or gathers it up again.
func (t *Table) Read() {
	was := t.Spreading()
	if t.Cancel(); !was {
		t.spread(t.Readable())
	}
}

// Readable returns the pile to spread out: the one in focus, or else the waste;
// or 0 if that has nothing to read.
func (t *Table) Readable() rules.Pile {
	p := waste
	if t.focused && isColumn(t.focus.Pile) {
		p = t.focus.Pile
	}
	if t.state.Top(p) == 0 {
		return 0
	}
	return p
}
