// Package table is a position on screen, with no drawing and no display. It has
// three parts: a [Layout] says where cards lie; [Cards] moves them from one
// position to the next; a [Pointer] and a [Keyboard] read gestures. A gesture
// returns an [Intent], and what that means in the game is not decided here.
//
// The picture follows the state: a move applies at once, and each card then
// eases to where the layout wants it, so input never waits for an animation.
package table

import (
	"slices"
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
	c := &Cards{layout: NewLayout(s.Game(), v), now: now, state: *s}
	for _, p := range c.layout.Placements(s, nil) {
		c.flights = append(c.flights, &flight{Placement: Placement{Card: p.Card}})
	}
	c.order, c.sprites = slices.Clone(c.flights), make([]Sprite, 0, len(c.flights))
	c.show(*s)
	return &Table{c, Pointer{cards: c}, Keyboard{cards: c, spot: c.layout.Slots[0].Spot}}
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
	t.Skip()
	t.nextAt = t.now + t.paced(190*time.Millisecond)
	t.advance(trail[0])
	t.enqueue(trail[1:])
	t.nextAt = max(t.nextAt, t.now+t.interval)
	if t.Keyboard.focused {
		t.Keyboard.findFreeCard()
	}
	if hurry {
		t.interval /= 5
		t.nextAt = t.now + t.interval
	}
}

// Cancel ends any drag or spread, and reports whether there was one.
func (t *Table) Cancel() bool {
	dragged := t.Pointer.cancel()
	return t.stopLooking() || dragged
}

// Hold is a card that the player points at, together with those on top of it. The zero
// Hold is bare felt.
type Hold struct {
	Spot
	Depth int // the card's index in its pile, or -1 on an empty spot
}

// Card returns the card that is held, or 0.
func (h Hold) Card(s *rules.State) rules.Card {
	if cards := s.Cards(h.Pile); h.Depth >= 0 && h.Depth < len(cards) {
		return cards[h.Depth]
	}
	return 0
}

// OnHand reports whether h is on the hand's face-down pile, or its empty place.
func (h Hold) OnHand() bool { return h.Spot == Spot{Pile: hand} }

// TopOf returns the hold on a spot's uncovered card.
func TopOf(s *rules.State, spot Spot) Hold {
	if cards, first := CardsAt(s, spot); len(cards) > 0 {
		return Hold{spot, first + len(cards) - 1}
	}
	return Hold{spot, -1}
}

// Run is the top cards of a pile. The zero Run is none.
type Run struct {
	Pile  rules.Pile
	Count int
}

// Gesture is a thing that a player does at the table.
type Gesture uint8

// The gestures.
const (
	NoGesture Gesture = iota
	Tap               // a click or a touch
	Lift              // a drag begins
	Drop              // a drag ends
	Sweep             // a right click on bare felt
	Focus             // the keyboard's focus comes to a card
	Pick              // Enter: pick up, or put down
	Send              // Space: play at once, or put down
	Put               // a digit: the turned card goes on that waste
	Spread            // a pile has been spread out to be read
)

// Intent is a gesture, and the cards that it is about.
type Intent struct {
	Gesture Gesture
	Hold    Hold

	// Since is the time from the last tap to this one if both were on one point, or else [Never].
	Since time.Duration

	Aimed rules.Pile   // the pile that a drop was aimed at, or 0
	Near  []rules.Pile // the piles that it hit or nearly hit, all of one kind, nearest first
}

// Never is the longest duration. It stands for an event that has not happened, or will not.
const Never = time.Duration(1<<63 - 1)
