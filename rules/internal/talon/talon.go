// Package talon goes through the talon: a hand and the one waste that it is drawn
// to. The solver, the fair player and the dead-end check all do that with it.
package talon

import (
	"iter"

	"solitaire/rules"
)

var hand, waste = rules.Hand.Pile(0), rules.Waste.Pile(0)

// Walk draws from the hand of s, and redeals it when it is empty. It yields each move
// once it is made, and stops after so many moves, or when the hand cannot go on.
func Walk(s *rules.State, moves int) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for i := 0; i < moves && (s.Top(hand) != 0 || s.Redeals() != 0 && s.Top(waste) != 0); i++ {
			m, _ := s.HandMove()
			if s.Apply(m); !yield(m) {
				return
			}
		}
	}
}

// Lap returns how many moves of a [Walk] show every card that the hand can bring
// up. The last of them leaves the cards as they have lain before.
func Lap(s *rules.State, draw int) int {
	left, again := len(s.Cards(hand)), len(s.Cards(waste))
	if !InStep(s, draw) {
		again += left
	}
	return (left+draw-1)/draw + 1 + (again+draw-1)/draw
}

// InStep reports whether drawing so many cards at a time from s brings up only
// cards that also come up after a redeal. With one card at a time, it always does.
func InStep(s *rules.State, draw int) bool {
	return s.Top(hand) == 0 || len(s.Cards(waste))%draw == 0
}
