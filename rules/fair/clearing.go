package fair

import (
	"slices"

	"solitaire/rules"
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
	holdsBack := func(p rules.Pile) bool { return slices.Contains(g.Covering(p), m.From) }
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
		return Reason{Purpose: KeepsRunGoing, Card: rest[0].card}
	case !slices.ContainsFunc(g.Piles(rules.Place), holdsBack):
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
	case m.From.Kind() == rules.Place && partners(s, m.From) == 1:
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

// whyPassPair explains a discard or a redeal in a game of pairs. others are the other legal moves.
func (m *moment) whyPassPair(others []rules.Move, rest []moment) Reason {
	s := &m.before
	if next := slices.IndexFunc(rest, func(later moment) bool { return !later.draws }); next >= 0 {
		if reason := rest[next].bringsUp(s); reason.Purpose != NoPurpose {
			return reason
		}
	}
	// The pairs of the card that is discarded are those that a player would ask about.
	own := slices.DeleteFunc(slices.Clone(others), func(other rules.Move) bool { return other.From != m.From && other.To != m.From })
	asked := others
	if len(own) > 0 {
		asked = own
	}
	switch saves := whySave(s, asked); {
	case len(others) == 0:
		return Reason{Purpose: OnlyMove}
	case saves.Purpose == SavesLastPartner:
		return saves
	case m.To.Kind() == rules.Hand:
		return Reason{Purpose: BringsWasteBack}
	case slices.ContainsFunc(own, func(other rules.Move) bool { return other.From.Kind() == rules.Place }):
		return Reason{Purpose: PairCanWait, Card: m.card}
	case saves.Purpose != NoPurpose:
		return saves
	case s.Redeals() > 0:
		return Reason{Purpose: HandComesRound}
	case len(own) == 0:
		return Reason{Purpose: HasNoPartner, Card: m.card}
	}
	return Reason{}
}

// whySave gives a reason against some moves, if each of them would use up a partner
// of a covered card. It describes the one that does least harm.
func whySave(s *rules.State, moves []rules.Move) (least Reason) {
	for _, m := range moves {
		var worst Reason
		for _, from := range [...]rules.Pile{m.From, m.To} {
			switch waiting := waitingFor(s, from); {
			case !m.IsPair() || waiting == 0:
			case partners(s, waiting) == 1:
				worst = Reason{Purpose: SavesLastPartner, Card: s.Top(from), Other: s.Top(waiting)}
			case worst.Purpose == NoPurpose:
				worst = Reason{Purpose: SavesPartner, Card: s.Top(from), Other: s.Top(waiting)}
			}
		}
		if worst.Purpose == NoPurpose {
			return worst
		}
		if least.Purpose != SavesPartner {
			least = worst
		}
	}
	return least
}

// bringsUp gives the move as the reason for the draws that lead to it from an earlier position,
// if it plays a card that could not be reached there.
func (m *moment) bringsUp(earlier *rules.State) Reason {
	isNew := func(p rules.Pile) bool {
		c := m.before.Top(p)
		return p.Kind() != rules.Place && c != earlier.Top(rules.Hand.Pile(0)) && c != earlier.Top(rules.Waste.Pile(0))
	}
	switch other := m.before.Top(m.To).Face(); {
	case !m.IsPair() && isNew(m.From):
		return Reason{Purpose: ReachesCard, Card: m.card}
	case m.IsPair() && isNew(m.From):
		return Reason{Purpose: ReachesPartner, Card: m.card, Other: other}
	case m.IsPair() && isNew(m.To):
		return Reason{Purpose: ReachesPartner, Card: other, Other: m.card}
	}
	return Reason{}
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

// waitingFor returns the covered place with the fewest partners, of those that
// could pair with the top card of a pile; or 0.
func waitingFor(s *rules.State, pile rules.Pile) (waiting rules.Pile) {
	g := s.Game()
	for _, p := range slices.Backward(g.Piles(rules.Place)) {
		could := s.Covered(p) && s.Top(p).FaceUp() && g.Pairs(s.Top(p), s.Top(pile)) && !liesOver(g, pile, p)
		if could && (waiting == 0 || partners(s, p) < partners(s, waiting)) {
			waiting = p
		}
	}
	return waiting
}

// partners counts the cards that have not left, and could some day pair with the card of a place.
// A face-down card counts wherever it lies, so the answer tells nothing of where that is.
func partners(s *rules.State, place rules.Pile) (n int) {
	g := s.Game()
	for _, p := range g.Piles(rules.Place, rules.Hand, rules.Waste) {
		for _, c := range s.Cards(p) {
			if g.Pairs(s.Top(place), c) && (!c.FaceUp() || !liesOver(g, p, place) && !liesOver(g, place, p)) {
				n++
			}
		}
	}
	return n
}

// liesOver reports whether one pile must be empty before another is free.
func liesOver(g *rules.Game, p, under rules.Pile) bool {
	return slices.ContainsFunc(g.Covering(under), func(on rules.Pile) bool { return on == p || liesOver(g, p, on) })
}
