package play

import (
	"solitaire/rules"
)

// Small questions about a position, which players, coach and table all ask.

// Uncovered returns the card that a move leaves on top, as it lies before the move; or 0.
func Uncovered(s *rules.State, m rules.Move) rules.Card {
	if cards := s.Cards(m.From); len(cards) > int(m.Count) {
		return cards[len(cards)-int(m.Count)-1]
	}
	return 0
}

// TurnsUp reports whether a move uncovers a face-down card.
func TurnsUp(s *rules.State, m rules.Move) bool { return !Uncovered(s, m).FaceUp() }

// CardsHome counts the cards on the foundations.
func CardsHome(s *rules.State) int {
	n := 0
	for _, p := range s.Game().Piles(rules.Foundation) {
		n += len(s.Cards(p))
	}
	return n
}
