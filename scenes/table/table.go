// Package table is a position on screen, with no drawing and no display. It has
// three parts: a [Layout] says where cards lie; [Cards] moves them from one
// position to the next; a [Pointer] and a [Keyboard] read gestures. A gesture
// returns an [Intent], and what that means in the game is not decided here.
//
// The picture follows the state: a move applies at once, and each card then
// eases to where the layout wants it, so input never waits for an animation.
package table

import (
	"time"

	"solitaire/rules"
	"solitaire/scenes/geom"
)

// Point is a place or a distance.
type Point = geom.Point

// Rect is a rectangle.
type Rect = geom.Rect

// Table is the cards, the pointer and the keyboard. Its own methods are those
// that concern all three.
type Table struct {
	*Cards
	Pointer  Pointer
	Keyboard Keyboard
}

// New lays a position on the table, at rest.
func New(s *rules.State, v View, now time.Duration) *Table {
	cards := newCards(s, v, now)
	return &Table{cards, Pointer{cards: cards}, Keyboard{cards: cards, spot: cards.layout.Slots[0].Spot}}
}

// Update brings the table to a moment, and reports whether it is still moving.
func (t *Table) Update(now time.Duration) bool {
	elapsed := now - t.now
	moving := t.update(now)
	return t.Pointer.update(elapsed) || moving
}

// Resize fits the table to a view.
func (t *Table) Resize(v View) {
	if v != t.layout.View {
		t.Cancel()
		t.layout = NewLayout(t.state.Game(), v)
		t.show(t.shown)
	}
}

// Follow takes the table through positions, the first at once.
func (t *Table) Follow(trail []rules.State, hurry bool) {
	t.Cancel()
	t.Keyboard.above = 0
	t.follow(trail, hurry)
}

// Cancel ends any drag or spread, and reports whether there was one.
func (t *Table) Cancel() bool {
	dragged := t.Pointer.cancel()
	return t.stopLooking() || dragged
}
