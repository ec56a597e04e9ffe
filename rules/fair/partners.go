package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
)

// Stranded returns a card of a place for which too few partners are left, which proves
// that the game is lost; or 0. The cards of its rank each need a partner of their own.
func (v View) Stranded() rules.Card {
	s := &v.position.State
	if !s.Game().Traits().Pairs {
		return 0
	}
	var choices [rules.King + 1][][]rules.Card // by rank, the partners of each card so far
	for _, p := range slices.Backward(s.Game().Piles(rules.Place)) {
		c := s.Top(p)
		if c == 0 || !c.FaceUp() || s.Fits(rules.Foundation.Pile(1), c) {
			continue
		}
		if choices[c.Rank()] = append(choices[c.Rank()], partners(s, p)); !eachHasOne(choices[c.Rank()], nil) {
			return c
		}
	}
	return 0
}

// eachHasOne reports whether a different card can be picked from each list, and none that is taken.
func eachHasOne(lists [][]rules.Card, taken []rules.Card) bool {
	return len(lists) == 0 || slices.ContainsFunc(lists[0], func(c rules.Card) bool {
		return !slices.Contains(taken, c) && eachHasOne(lists[1:], append(taken, c))
	})
}

// partners returns the cards that have not left, and could some day pair with the card of a place.
// A face-down card counts wherever it lies, so the answer tells nothing of where that is.
func partners(s *rules.State, place rules.Pile) (cards []rules.Card) {
	g := s.Game()
	for _, p := range g.Piles(rules.Place, rules.Hand, rules.Waste) {
		for _, c := range s.Cards(p) {
			if g.Pairs(s.Top(place), c) && (!c.FaceUp() || !cover.LiesOver(g, p, place) && !cover.LiesOver(g, place, p)) {
				cards = append(cards, c)
			}
		}
	}
	return cards
}
