package player

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// CanGlance reports whether the judge can tell the start of a turn from its end. It cannot where a
// draw of unseen cards is judged by the position before it, unless that draw gives nothing up.
func (s *Search) CanGlance() bool {
	return !s.HandFaceDown || s.WholeSuits || s.Redeals == rules.NoLimit
}

// Glance returns the value of a position at the start of a turn, with no search.
func (s *Search) Glance(p *play.Position) Value {
	s.begin(p)
	return s.score(&p.State, false).Value()
}

// Features returns the features by which a turn from p is judged.
func (s *Search) Features(p *play.Position, moves []rules.Move) []Feature {
	s.begin(p)
	state := p.State
	for _, m := range moves {
		if !s.drawsUnseen(&state, m) {
			state.Apply(m)
		}
	}
	return slices.Clone(s.read(&state, slices.Contains(moves, theRow)))
}

// CommonSense returns what each feature is worth to a beginner, in tenths of a
// card sent home. Training starts from it, and so has some wins to learn from.
func CommonSense(g *rules.Game) (worth [Features]int) {
	// each gives the features of a family a worth that depends on their three numbers.
	each := func(f family, value func(a, b, c int) int) {
		for i := range f.a * f.b * f.c {
			worth[f.first+i] = value(i/(f.b*f.c), i/f.c%f.b, i%f.c)
		}
	}
	perFirst := func(f family, step int) { each(f, func(a, _, _ int) int { return step * a }) }
	switch f := factsOf(g); {
	case len(f.places) > 0:
		perFirst(placesLeft, -15)
		perFirst(placesHand, 10)
	case f.WholeSuits:
		each(runSpan, func(_, _, _ int) int { return -5 })
		each(rowsBreaks, func(_, pairs, _ int) int { return -8 * pairs })
		each(rowsHidden, func(_, pairs, _ int) int { return -25 * pairs })
		each(rowsHome, func(rows, suits, _ int) int { return 60*rows + 40*suits + 150 })
		each(rowsSpaces, func(_, spaces, _ int) int { return 15 * spaces })
	case f.Pruning.LikeCards:
		each(reachTurnUps, func(hidden, turnUps, _ int) int { return -10*hidden + 8*turnUps + 100 })
		each(talonRank, func(state, _, _ int) int { return -1 - 2*bit(state >= int(stuck)) })
	default:
		each(cardFooting, func(r, _, lies int) int {
			switch {
			case !role(r).column() || footing(lies) != built && footing(lies) != builtInSuit:
				return 0
			case f.singly && role(r) == overUnseen:
				return -3
			}
			return 8
		})
		perFirst(wholeFaceDown, -15)
		perFirst(wholeHome, 30)
		perFirst(wholeSpaces, 15)
		each(wholeDraws, func(_, _, _ int) int { return 5 })
	}
	return worth
}
