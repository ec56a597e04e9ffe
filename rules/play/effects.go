package play

import (
	"slices"

	"solitaire/rules"
)

// TurnsUp reports whether a move turns up a face-down card on the table, rather than one of the hand.
func TurnsUp(s *rules.State, m rules.Move) bool {
	return slices.ContainsFunc(s.Effect(m).TurnedUp(), func(t rules.Turned) bool { return t.Pile.Kind() != rules.Hand })
}

// CardsHome counts the cards on the foundations.
func CardsHome(s *rules.State) int {
	n := 0
	for _, p := range s.Game().Piles(rules.Foundation) {
		n += len(s.Cards(p))
	}
	return n
}

// CardsLeft measures how far a position is from a win. It counts the cards that must
// still be played, and counts those that lie face down on the table a second time.
func CardsLeft(s *rules.State) (n int) {
	if !s.Game().Traits().Strokes {
		n = len(s.Cards(rules.Hand.Pile(0)))
	}
	for _, p := range s.Game().Piles(rules.Tableau, rules.Cell, rules.Stock, rules.Waste) {
		n += len(s.Cards(p)) + max(0, slices.IndexFunc(s.Cards(p), rules.Card.FaceUp))
	}
	return n
}

// After returns the position that some legal moves lead to.
func After(s rules.State, moves ...rules.Move) *rules.State {
	for _, m := range moves {
		s.Apply(m)
	}
	return &s
}
