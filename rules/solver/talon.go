package solver

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
)

func talonSize(s *rules.State) int { return len(s.Cards(hand)) + len(s.Cards(waste)) }

func (p *prepared) endless() bool { return p.traits.Redeals == rules.NoLimit }

// talonKey appends the talon's cards, and how far it has been advanced where
// that decides which of them come up. Otherwise visit compares the progress.
func (p *prepared) talonKey(key []byte, s *rules.State) []byte {
	switch {
	case p.traits.Pruning.HandTurns:
	case p.endless() && talon.InStep(s, p.traits.Draw):
		key = append(key, 0, 0) // each such place leads round to all the others
	default:
		key = append(key, byte(len(s.Cards(waste))), byte(s.Redeals()))
	}
	for _, c := range s.Cards(waste) {
		key = append(key, p.code[c.Face()])
	}
	for cards, i := s.Cards(hand), 1; i <= len(cards); i++ {
		key = append(key, p.code[cards[len(cards)-i].Face()])
	}
	return key
}

// handProgress grows with each card that leaves the hand, and with each redeal
// of a limited number.
func (t *tree) handProgress(s *rules.State) int {
	return (t.start.Redeals()-s.Redeals())*(t.talonSize+1) + t.talonSize - len(s.Cards(hand))
}

func talonCards(s *rules.State) cardSet { return setOf(s.Cards(hand)) | setOf(s.Cards(waste)) }

// scoreTalon prices an endless talon, the same however far it has been advanced.
func (p *prepared) scoreTalon(s *rules.State) (score int32, inReach cardSet) {
	w, size := &p.Talon, talonSize(s)
	score, place, nextUp := w.Card*int32(size), 0, p.traits.Draw
	price := func(c rules.Card) {
		height := int32(c.Rank() - rules.Ace)
		score += w.Height * height
		place++
		if place == nextUp || place == size {
			score += w.InReach + w.ReachHeight*height
			inReach |= only(c)
			nextUp += p.traits.Draw
		}
	}
	for _, c := range s.Cards(waste) {
		price(c)
	}
	for _, c := range slices.Backward(s.Cards(hand)) {
		price(c)
	}
	return score, inReach
}
