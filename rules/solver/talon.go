package solver

import (
	"slices"

	"solitaire/rules"
)

// advance is the move that advances the talon: a draw, or a redeal if the hand
// is empty.
func advance(s *rules.State) rules.Move {
	if s.Top(hand) == 0 {
		return redeal
	}
	return discard
}

func talonSize(s *rules.State) int { return len(s.Cards(hand)) + len(s.Cards(waste)) }

func (p *prepared) endless() bool { return p.traits.Redeals == rules.NoLimit }

// draws counts the draws that take so many cards.
func (p *prepared) draws(cards int) int { return (cards + p.traits.Draw - 1) / p.traits.Draw }

// inStep reports whether drawing on from s shows only cards that also come up
// after a redeal. With one card at a time, it always does.
func (p *prepared) inStep(s *rules.State) bool {
	return s.Top(hand) == 0 || len(s.Cards(waste))%p.traits.Draw == 0
}

// lap counts the advances after which the talon of s has no new card to show.
func (p *prepared) lap(s *rules.State) int {
	again := talonSize(s)
	if p.inStep(s) {
		again = len(s.Cards(waste))
	}
	return p.draws(len(s.Cards(hand))) + 1 + p.draws(again)
}

// talonPlace appends how far the talon has been advanced, where that decides
// which cards come up.
func (p *prepared) talonPlace(key []byte, s *rules.State) []byte {
	switch {
	case p.traits.Pruning.HandTurns:
		return key // reaches compares the places instead
	case p.endless() && p.inStep(s):
		return append(key, 0, 0) // each such place leads round to all the others
	}
	return append(key, byte(len(s.Cards(waste))), byte(s.Redeals()))
}

// reaches reports whether advancing the talon of a leads to b, given that their
// keys are equal.
func (t *tree) reaches(a, b *rules.State) bool {
	return t.endless() || t.handProgress(a) <= t.handProgress(b)
}

// handProgress grows with each card that leaves the hand, and with each redeal
// of a limited number.
func (t *tree) handProgress(s *rules.State) int {
	size := talonSize(&t.start)
	return (t.start.Redeals()-s.Redeals())*(size+1) + size - len(s.Cards(hand))
}

func talonCards(s *rules.State) cardSet { return setOf(s.Cards(hand)) | setOf(s.Cards(waste)) }

// scoreTalon prices an endless talon, the same however far it has been advanced.
func (p *prepared) scoreTalon(s *rules.State, playable cardSet) int32 {
	w, size := &p.Talon, talonSize(s)
	score, place, nextUp := w.Card*int32(size), 0, p.traits.Draw
	price := func(c rules.Card) {
		height := int32(c.Rank() - rules.Ace)
		score += w.Height * height
		place++
		if place == nextUp || place == size {
			score += w.InReach + w.ReachHeight*height + w.Playable*oneIf(playable.has(c))
			nextUp += p.traits.Draw
		}
	}
	for _, c := range s.Cards(waste) {
		price(c)
	}
	for _, c := range slices.Backward(s.Cards(hand)) {
		price(c)
	}
	return score
}
