package table

import (
	"time"

	"solitaire/rules"
)

// Hold is a card that the player points at, together with those on top of it. The zero
// Hold is bare felt.
type Hold struct {
	Spot
	Depth int // in its pile, from 0; -1 on an empty spot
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

	// Of a tap: how long after the last it came, if that was on the same point; else [Never].
	Since time.Duration

	Aimed rules.Pile   // the pile that a drop was aimed at, or 0
	Near  []rules.Pile // the piles that it hit or nearly hit, all of one kind, nearest first
}

// Never is the longest duration. It stands for an event that has not happened, or will not.
const Never = time.Duration(1<<63 - 1)
