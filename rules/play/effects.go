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
