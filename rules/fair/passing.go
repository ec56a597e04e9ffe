package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
	"solitaire/rules/play"
)

// These are the reasons for a draw or a redeal where every card counts. A player who sees
// a pair or a play asks why the hint passes it up, so that is what the reason answers.

// whyPass explains a draw or a redeal. others are the other legal moves.
func (m *moment) whyPass(others []rules.Move, rest []moment) Reason {
	s, pairs := &m.before, m.before.Game().Traits().Pairs
	var reaches Reason
	if next := slices.IndexFunc(rest, func(later moment) bool { return !later.draws }); next >= 0 {
		reaches = rest[next].bringsUp(s)
	}
	switch passed, tempts := m.mostTempting(others); {
	case tempts && passed.IsPair():
		return m.whyNotPair(passed, rest)
	case tempts:
		return m.whyNotPlay(passed, reaches, rest)
	case reaches.Purpose != NoPurpose:
		return reaches
	case m.To.Kind() == rules.Hand:
		return Reason{Purpose: BringsWasteBack}
	case len(others) > 0:
		return Reason{Purpose: NothingTurnsUp}
	case pairs:
		return Reason{Purpose: HasNoPartner, Card: m.card}
	}
	return Reason{Purpose: OnlyMove}
}

// mostTempting returns the move that a player would most want to make in place of the draw. A move
// that gains a card comes first, and then one that the draw rules out. One that only rearranges the columns does not count.
func (m *moment) mostTempting(others []rules.Move) (best rules.Move, found bool) {
	s, most := &m.before, 0
	for _, other := range others {
		appeal := 0
		if play.CardsLeft(play.After(*s, other)) < play.CardsLeft(s) {
			appeal += 4
		}
		if other.From.Kind() == rules.Waste || other.To.Kind() == rules.Waste {
			appeal += 2
		}
		if other.From.Kind() == rules.Hand || other.To.Kind() == rules.Hand {
			appeal++
		}
		if appeal > most {
			best, most = other, appeal
		}
	}
	return best, most > 0
}

// whyNotPair explains why a pair is passed up. Only the line or a count of the
// partners can show what a card is kept for, since the next hint may judge otherwise.
func (m *moment) whyNotPair(pair rules.Move, rest []moment) Reason {
	s := &m.before
	a, b := s.Top(pair.From), s.Top(pair.To)
	withA, withB := partnerIn(rest, a), partnerIn(rest, b)
	switch {
	case withA == b:
		return Reason{Purpose: PairsLater, Card: a, Other: b}
	case withB != 0 && inPlace(s, withB):
		return Reason{Purpose: KeptForPartner, Card: b, Other: a, For: withB}
	case withA != 0:
		return Reason{Purpose: KeptForPartner, Card: a, Other: b, For: withA}
	case withB != 0:
		return Reason{Purpose: KeptForPartner, Card: b, Other: a, For: withB}
	}
	for _, piles := range [...][2]rules.Pile{{pair.To, pair.From}, {pair.From, pair.To}} {
		if waiting := dependsOn(s, piles[0]); waiting != 0 && (piles[1].Kind() != rules.Place || len(partners(s, piles[1])) > 1) {
			return Reason{Purpose: SavesLastPartner, Card: s.Top(piles[0]), Other: s.Top(piles[1]), For: waiting}
		}
	}
	switch _, stays := take(&m.after, a, b); {
	case pair.From.Kind() != rules.Place:
		return Reason{Purpose: PairClearsNothing, Card: a, Other: b}
	case stays && m.reveals:
		return Reason{Purpose: LooksBeforePair, Card: a, Other: b}
	}
	return Reason{Purpose: WaitsToPair, Card: a, Other: b}
}

// whyNotPlay explains why a move of one card or run is passed up. reaches is the card that the draws lead to, if any.
func (m *moment) whyNotPlay(passed rules.Move, reaches Reason, rest []moment) Reason {
	s := &m.before
	card, target := play.MovedCard(s, passed).Face(), s.Top(passed.To).Face()
	inColumn := passed.From.Kind() == rules.Tableau
	own := slices.IndexFunc(rest, func(later moment) bool { return !later.draws && later.card == card })
	rival := slices.IndexFunc(rest, func(later moment) bool { return later.To == passed.To })
	switch {
	case passed.To.Kind() == rules.Tableau && rival >= 0 && rival != own && rest[rival].before.Top(passed.To).Face() == target:
		return Reason{Purpose: KeepsPlaceFor, Card: card, For: rest[rival].card}
	case (own >= 0 || inColumn) && reaches.Purpose != NoPurpose:
		return Reason{Purpose: PlaysAfter, Card: card, Other: reaches.Card}
	case own >= 0:
		return Reason{Purpose: PlaysLater, Card: card}
	case m.reveals && inColumn:
		return Reason{Purpose: LooksBeforePlay, Card: card}
	}
	return Reason{Purpose: WaitsToPlay, Card: card}
}

// bringsUp gives the move as the reason for the draws that lead to it from an earlier position,
// if it plays a card that could not be reached there.
func (m *moment) bringsUp(earlier *rules.State) Reason {
	isNew := func(p rules.Pile) bool {
		return (p.Kind() == rules.Hand || p.Kind() == rules.Waste) && pileTopped(earlier, m.before.Top(p)) == 0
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

// partnerIn returns the card that a line pairs with c, or 0.
func partnerIn(line []moment, c rules.Card) rules.Card {
	for i := range line {
		switch m := &line[i]; {
		case !m.IsPair():
		case m.card == c:
			return m.before.Top(m.To)
		case m.before.Top(m.To) == c:
			return m.card
		}
	}
	return 0
}

func inPlace(s *rules.State, c rules.Card) bool { return pileTopped(s, c).Kind() == rules.Place }

// dependsOn returns a covered card whose only partner is the top card of a pile, or 0.
func dependsOn(s *rules.State, pile rules.Pile) rules.Card {
	g := s.Game()
	for _, p := range slices.Backward(g.Piles(rules.Place)) {
		if s.Covered(p) && s.Top(p).FaceUp() && g.Pairs(s.Top(p), s.Top(pile)) && !cover.LiesOver(g, pile, p) && len(partners(s, p)) == 1 {
			return s.Top(p)
		}
	}
	return 0
}
