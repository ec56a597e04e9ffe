package coach

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// Turn returns what playing the hint makes of the line, which must not be
// empty: its first move, and then such of its own foundation moves as auto-play
// would make at this level.
func (a Answer) Turn(s rules.State, level play.Auto) []rules.Move {
	if level == play.Off {
		return a.Line[:1]
	}
	finishes := s.Game().Traits().Finish == rules.FinishByItself
	for n := 1; n < len(a.Line); n++ {
		s.Apply(a.Line[n-1])
		if finishes {
			if rest := play.Finish(&s); rest != nil {
				return append(a.Line[:n:n], rest...)
			}
		}
		if !s.Safe(a.Line[n]) {
			return a.Line[:n]
		}
	}
	return a.Line
}

// Purpose is what a move is good for.
type Purpose uint8

// The purposes. Only the first two are about a card.
const (
	ReachesCard Purpose = iota + 1
	FreesCard
	FreesCell
	EmptiesColumn
	TurnsUpCard
)

// Reason is a plain fact about a move. The zero Reason is none.
type Reason struct {
	Purpose Purpose
	Card    rules.Card
}

// Reason explains the line's first move.
func (a Answer) Reason(s rules.State) Reason {
	m := a.Line[0]
	freed, from, next := play.Uncovered(&s, m), m.From.Kind(), s
	next.Apply(m)
	goesHome := func(p rules.Pile) bool { return next.Fits(p, freed) }
	switch {
	case m.To.Kind() == rules.Hand, from == rules.Foundation:
	case from == rules.Hand && m.To == s.Game().Traits().DrawTo && s.Top(m.From).FaceUp():
		for _, later := range a.Line[1:] {
			if later != m && later.From == m.From {
				return Reason{ReachesCard, next.Top(m.From)}
			}
			if later != m {
				break
			}
			next.Apply(m)
		}
	case from == rules.Hand:
	case from == rules.Cell:
		return Reason{Purpose: FreesCell}
	case from == rules.Tableau && next.Top(m.From) == 0:
		return Reason{Purpose: EmptiesColumn}
	case freed == 0:
	case turnsUp(&s, m):
		return Reason{Purpose: TurnsUpCard}
	case slices.ContainsFunc(s.Game().Piles(rules.Foundation), goesHome),
		len(a.Line) > 1 && (a.Line[1].From == m.From || a.Line[1].To == m.From):
		return Reason{FreesCard, freed}
	}
	return Reason{}
}
