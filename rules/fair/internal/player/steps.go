package player

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
)

// expand tries each step that is worth making from a node.
func (s *Search) expand(at int) {
	state := s.nodes[at].state
	s.legal = state.Legal(s.legal[:0])
	if i := s.forced(&state, s.legal); i >= 0 && s.scope != everyMove {
		s.try(&state, step{at, 0, s.legal[i]})
		return
	}
	draw, _ := state.HandMove()
	var last rules.Move
	for _, m := range s.legal {
		if m != draw && !s.alike(&state, last, m) && s.inScope(&state, m) {
			s.try(&state, step{at, 0, m})
		}
		if state.Top(m.To) == 0 {
			last = m
		}
	}
	if s.WholeSuits || s.singly {
		s.trySequences(&state, at)
	}
	switch {
	case !slices.Contains(s.legal, draw), draw == theRow: // visit has offered the row
	case s.DrawTo.Kind() == rules.Waste && !s.Pairs: // a pair may use the waste's card too, so each draw is a step
		s.goThroughHand(state, at)
	default:
		s.try(&state, step{at, 0, draw})
	}
}

// forced returns the index of a legal move that is made with no other tried, or -1.
func (s *Search) forced(state *rules.State, legal []rules.Move) int {
	// Auto-play would make a safe move, so the turn is the same with it or without.
	i := slices.IndexFunc(legal, state.Safe)
	if i < 0 && s.Pairs { // a card that needs no partner is only ever in the way
		i = slices.IndexFunc(legal, func(m rules.Move) bool { return m.To.Kind() == rules.Foundation })
	}
	return i
}

// alike reports whether two moves take the same cards to two spaces.
func (s *Search) alike(state *rules.State, intoSpace, m rules.Move) bool {
	return m.From == intoSpace.From && m.Count == intoSpace.Count && m.To.Kind() == rules.Tableau && intoSpace.To.Kind() == rules.Tableau && state.Top(m.To) == 0
}

func (s *Search) inScope(state *rules.State, m rules.Move) bool {
	return s.scope == everyMove || (m.From.Kind() != rules.Foundation || s.scope == takingDown) && !s.splitsForNothing(state, m)
}

// splitsForNothing reports whether a move only splits a run that could have moved whole.
// A group is no run: its parts fit different cards, and each move decides what the next would carry.
func (s *Search) splitsForNothing(state *rules.State, m rules.Move) bool {
	if m.To.Kind() != rules.Tableau || s.Groups {
		return false
	}
	run, cards := state.Liftable(m.From), state.Cards(m.From)
	if int(m.Count) >= run {
		return false
	}
	under := cards[len(cards)-1-int(m.Count)]
	if s.WholeSuits {
		return state.Top(m.To).Face() != under.Face() || state.Liftable(m.To)+int(m.Count) <= run
	}
	return !slices.ContainsFunc(s.foundations, func(p rules.Pile) bool { return state.Fits(p, under) })
}

// goThroughHand draws until an unseen card comes up or the hand has gone round,
// and tries each card on the way.
func (s *Search) goThroughHand(state rules.State, at int) {
	source, before, draws := theHand, state, 0
	if s.HandFaceDown {
		source = s.DrawTo
	}
	for draw := range talon.Walk(&state, talon.Lap(&state, s.Draw)-1) {
		if s.reveals(&before, draw) {
			s.try(&before, step{at, draws, draw})
			return
		}
		before, draws = state, draws+1
		for _, p := range s.targets {
			if c := state.Top(source); c == 0 || !state.Fits(p, c) {
				continue
			}
			m := rules.Move{From: source, To: p, Count: 1}
			s.try(&state, step{at, draws, m})
			if state.Safe(m) && s.scope != everyMove {
				return // auto-play would send it home before the next draw
			}
		}
	}
}

// reveals reports whether a legal move turns up an unseen card.
func (s *Search) reveals(state *rules.State, m rules.Move) bool {
	effect := state.Effect(m)
	return s.start.Reveals(&effect)
}

// drawsUnseen reports whether a move takes an unseen card from a face-down hand.
func (s *Search) drawsUnseen(state *rules.State, m rules.Move) bool {
	return s.HandFaceDown && m.From == theHand && s.reveals(state, m)
}

// mayDraw reports whether a draw is legal, with no forced move to be made first.
func (s *Search) mayDraw(state *rules.State, draw rules.Move) bool {
	if s.DrawTo.Kind() == rules.Foundation {
		return true // such a game has no safe move, and this is quicker
	}
	// A finished suit may leave a space that only a retry could fill. So a search that has none to follow it may deal over one.
	inDoubt := func(p rules.Pile) bool {
		top := state.Top(p)
		return top == 0 || s.willRetry && top.Rank() == rules.Ace && state.Liftable(p) == ranks
	}
	if draw == theRow && !slices.ContainsFunc(s.columns, inDoubt) {
		return true
	}
	var room [64]rules.Move
	legal := state.Legal(room[:0])
	return slices.Contains(legal, draw) && (s.scope == everyMove || s.forced(state, legal) < 0)
}
