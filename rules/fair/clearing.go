package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
)

// These are the reasons in a game whose cards lie in places, and cover one another.

// whyClear explains a move that takes one card or a pair to the foundation.
func (m *moment) whyClear(rest []moment) Reason {
	switch {
	case m.after.Status() == rules.Won:
		return Reason{Purpose: ClearsTable}
	case m.before.Game().Traits().Pairs:
		return m.whyPair(rest)
	}
	return m.whyInRun(rest)
}

// whyInRun explains a card that follows another onto the foundation.
func (m *moment) whyInRun(rest []moment) Reason {
	run, g := m.run(rest), m.before.Game()
	switch freed := m.freed(); {
	case m.turnsUp && len(freed) == 2:
		return Reason{Purpose: TurnsUpTwo}
	case m.turnsUp:
		return Reason{Purpose: TurnsUpCard}
	case run > 1 && rest[run-2].turnsUp:
		return Reason{Purpose: RunTurnsUp, Count: run}
	case run > 2:
		return Reason{Purpose: PlaysInARow, Count: run}
	case run == 2:
		return Reason{Purpose: LetsFollow, Card: rest[0].card, Other: m.card}
	case cover.IsPeak(g, m.From):
		return Reason{Purpose: ClearsPeak, Card: m.card}
	}
	return Reason{Purpose: SparesHand, Card: m.card}
}

// whyPair explains a pair, or a card that leaves with no partner.
func (m *moment) whyPair(rest []moment) Reason {
	s, freed := &m.before, m.freed()
	if !m.IsPair() {
		return Reason{Purpose: NeedsNoPartner, Card: m.card}
	}
	other := s.Top(m.To).Face()
	needsOne := func(p rules.Pile) bool {
		return s.Top(p).FaceUp() && (s.Game().Pairs(s.Top(p), m.card) || s.Game().Pairs(s.Top(p), other))
	}
	opened := freed
	if m.To.Kind() == rules.Waste && m.after.Top(m.To) != 0 {
		opened = append(slices.Clip(freed), m.after.Top(m.To).Face())
	}
	switch card, partner := pairedNext(opened, rest); {
	case len(freed) > 2:
		return Reason{Purpose: FreesSeveral, Count: len(freed)}
	case len(freed) == 2:
		return Reason{Purpose: FreesTwo, Card: freed[0], Other: freed[1]}
	case card != 0:
		return Reason{Purpose: FreesForPair, Card: card, Other: partner}
	case m.From.Kind() == rules.Place && len(partners(s, m.From)) == 1:
		return Reason{Purpose: LastPartner, Card: m.card, Other: other}
	case len(freed) == 1:
		return Reason{Purpose: FreesOne, Card: freed[0]}
	case m.To.Kind() == rules.Place:
		return Reason{Purpose: ClearsTwo}
	case m.To.Kind() == rules.Hand:
		return Reason{Purpose: PairsInPassing, Card: m.card, Other: other}
	case m.From.Kind() == rules.Place:
		return Reason{Purpose: PairsFromWaste, Card: m.card, Other: other}
	case !slices.ContainsFunc(s.Game().Piles(rules.Place), needsOne):
		return Reason{Purpose: NotNeeded, Card: m.card, Other: other}
	}
	return Reason{Purpose: ThinsWaste, Card: m.card, Other: other}
}

// pairedNext returns the first of some cards that the line goes on to pair before it draws, and its partner.
func pairedNext(cards []rules.Card, rest []moment) (card, partner rules.Card) {
	for _, later := range rest {
		switch other := later.before.Top(later.To).Face(); {
		case later.draws:
			return 0, 0
		case !later.IsPair():
		case slices.Contains(cards, later.card):
			return later.card, other
		case slices.Contains(cards, other):
			return other, later.card
		}
	}
	return 0, 0
}

// freed returns the cards of the places that the move leaves uncovered. They may be unseen if it turns them up.
func (m *moment) freed() (cards []rules.Card) {
	for _, p := range m.before.Game().Piles(rules.Place) {
		if m.before.Covered(p) && !m.after.Covered(p) {
			cards = append(cards, m.after.Top(p).Face())
		}
	}
	return cards
}
