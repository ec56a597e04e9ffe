package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// whyGroup explains a move from a column where any face-up card lifts. There a covered
// card can still move, so uncovering one helps only to send it home or to build on it.
// The reason follows that card, since a later group may carry it to another column.
func (m *moment) whyGroup(rest []moment) Reason {
	s := &m.after
	uncovered, carried := s.Top(m.From), m.before.Top(m.From)
	for _, later := range rest {
		home, target := later.To.Kind() == rules.Foundation, later.before.Top(later.To)
		switch builds := !home && later.card != m.card; {
		case builds && uncovered == 0 && later.To == m.From:
			return Reason{Purpose: MakesSpaceFor, Card: later.card}
		case home && later.card == uncovered:
			return Reason{Purpose: FreesForHome, Card: uncovered}
		case builds && target == uncovered && target != 0 && later.turnsUp:
			return Reason{Purpose: UncoversToTurnUp, Card: later.card, Other: uncovered}
		case builds && target == uncovered && target != 0:
			return Reason{Purpose: UncoversBase, Card: later.card, Other: uncovered}
		case home && slices.Contains(s.Cards(m.From), later.card):
			return Reason{Purpose: DigsForCard, Card: later.card}
		case builds && later.From == m.From && later.To == m.To && target == carried:
			return Reason{Purpose: MakesPlaceFor, Card: later.card, Other: target}
		}
	}
	if uncovered == 0 || m.To.Kind() == rules.Foundation {
		return m.whyAnyway(rest)
	}
	return m.whyRebuild()
}

// whyRebuild explains a move between columns that the rest of the line makes no use of.
func (m *moment) whyRebuild() Reason {
	g, uncovered, target := m.before.Game(), m.after.Top(m.From).Face(), m.before.Top(m.To).Face()
	for _, next := range m.after.Legal(nil) {
		switch card := play.MovedCard(&m.after, next); {
		case next.From == m.From && next.To.Kind() == rules.Foundation:
			return Reason{Purpose: FreesForHome, Card: uncovered}
		case next.To == m.From && card != m.card:
			return Reason{Purpose: OffersBase, Card: card, Other: uncovered}
		}
	}
	switch riders := m.toCome(func(c rules.Card) bool { return g.Builds(m.From, uncovered, c) }); {
	case g.Builds(m.From, uncovered, m.card):
		return Reason{Purpose: SwapsBase, Card: uncovered, Other: target}
	case riders > 0:
		return Reason{Purpose: AwaitsCards, Card: uncovered, Count: riders}
	case target == 0:
		return Reason{Purpose: TakesSpace, Card: m.card}
	}
	return Reason{Purpose: BuildsRun, Card: m.card, Other: target}
}
