package solver

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/solver/internal/weights"
)

// joins reports whether c continues a suit that is built down from under.
func joins(under, c rules.Card) bool { return under.Face() == c.Face()+1 }

// scoreRuns prices a column of a game that is won by making whole suits.
func scoreRuns(w *weights.Runs, cards []rules.Card) int32 {
	if len(cards) == 0 {
		return 0
	}
	var score, quarters, hidden, runs, loose int32
	var ranks uint32 // a bit for each rank so far
	for first, end := 0, 0; first < len(cards); first = end {
		rank := int32(cards[first].Rank())
		score += w.Run + w.Rank*rank + w.Deep*hidden
		quarters += w.Stacked * runs
		if first > 0 {
			if rise := rank - int32(cards[first-1].Rank()); rise != -1 {
				score += w.Loose + w.Rise*max(rise, 0) + w.Drop*max(-rise, 0) +
					w.King*oneIf(rank == int32(rules.King)) + w.BlocksBase*oneIf(ranks&(2<<rank) != 0)
				quarters += w.LooseDeep * loose
				loose++
			}
		}
		for end < len(cards) && (end == first || joins(cards[end-1], cards[end])) {
			hidden += oneIf(!cards[end].FaceUp())
			ranks |= 1 << cards[end].Rank()
			end++
		}
		length := int32(end - first)
		score += w.FromKing * length * oneIf(rank == int32(rules.King))
		quarters += w.Length * length * length
		runs++
	}
	return score + quarters/4 + w.Used + w.Bottom*int32(cards[0].Rank()) + w.Card*int32(len(cards)) +
		w.Hidden*hidden + w.Covered*oneIf(hidden > 0) + w.Mixed*oneIf(runs > 1) + w.Disordered*oneIf(loose > 0) +
		w.TopAce*oneIf(cards[len(cards)-1].Rank() == rules.Ace)
}

// tryLikely queues the likely moves from t.state, and one candidate for all the
// rest. Those outnumber them, so they are put off, though never left out.
func (t *tree) tryLikely(id int32) {
	all, suitIsWhole := len(t.legal), slices.ContainsFunc(t.legal, goesHome)
	t.keep(true)
	t.tryAll(id, 0)
	switch {
	case suitIsWhole: // auto-play sends it home, and a line should agree with that if any can
		t.reserve.push(candidate{parent: id})
	case len(t.legal) < all:
		t.queue(&t.state, candidate{t.scoreParts.total + t.Runs.Unlikely, id, step{}})
	}
}

func (t *tree) tryUnlikely(id int32) {
	t.legal = t.state.Legal(t.legal[:0])
	t.keep(false)
	t.tryAll(id, 0)
}

// keep leaves in t.legal the moves that are likely, or else those that are not.
// Where a suit can go home, no other move is likely.
func (t *tree) keep(likely bool) {
	suitIsWhole := slices.ContainsFunc(t.legal, goesHome)
	t.legal = slices.DeleteFunc(t.legal, func(m rules.Move) bool {
		return likely != (goesHome(m) || !suitIsWhole && !t.seldomHelps(&t.state, m))
	})
}

func goesHome(m rules.Move) bool { return m.To.Kind() == rules.Foundation }

// seldomHelps reports whether m splits a run without making a longer one, moves
// a whole column to a space, or goes to any space but the first.
func (p *prepared) seldomHelps(s *rules.State, m rules.Move) bool {
	if m == dealRow {
		return false
	}
	cards, target := s.Cards(m.From), s.Top(m.To)
	first := len(cards) - int(m.Count)
	if first > 0 && cards[first-1].FaceUp() && joins(cards[first-1], cards[first]) {
		return !joins(target, cards[first]) || s.Liftable(m.To)+int(m.Count) <= s.Liftable(m.From)
	}
	if target != 0 {
		return false
	}
	for _, column := range p.places {
		if s.Top(column.name) == 0 {
			return first == 0 || column.name != m.To
		}
	}
	return false
}
