package player

import (
	"slices"

	"solitaire/rules"
)

// expand tries each step that is worth making from a node.
func (s *Search) expand(at int) {
	state := s.nodes[at].state
	s.legal = state.Legal(s.legal[:0])
	// Auto-play would make a safe move, so the turn is the same with it or without.
	if i := slices.IndexFunc(s.legal, state.Safe); i >= 0 {
		s.try(&state, step{at, 0, s.legal[i]})
		return
	}
	draw, _ := state.HandMove()
	for _, m := range s.legal {
		if m != draw && (m.From.Kind() != rules.Foundation || s.takesDown) && !s.idle(&state, m) {
			s.try(&state, step{at, 0, m})
		}
	}
	if slices.Contains(s.legal, draw) {
		s.goThroughHand(state, at)
	}
}

// idle reports whether a move only parts a run that could have moved whole.
func (s *Search) idle(state *rules.State, m rules.Move) bool {
	run, cards := state.Liftable(m.From), state.Cards(m.From)
	if m.To.Kind() != rules.Tableau || int(m.Count) >= run {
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
	source, start, redeals := theHand, len(state.Cards(theHand)), 0
	if s.HandFaceDown {
		source = s.DrawTo
	}
	for draws := 0; ; {
		draw, _ := state.HandMove()
		if draw.To == theHand {
			redeals++
			if redeals > 1 || state.Redeals() == 0 || state.Top(draw.From) == 0 {
				return
			}
		}
		next := state
		next.Apply(draw)
		if s.DrawTo.Kind() != rules.Waste || s.drawsUnseen(&state, draw) || s.showsUnseen(&next, draw) {
			s.try(&state, step{at, draws, draw})
			return
		}
		state, draws = next, draws+1
		if redeals > 0 && s.Pruning.HandTurns && len(state.Cards(theHand)) <= start {
			return
		}
		for _, p := range s.targets {
			if c := state.Top(source); c == 0 || !state.Fits(p, c) {
				continue
			}
			m := rules.Move{From: source, To: p, Count: 1}
			s.try(&state, step{at, draws, m})
			if state.Safe(m) {
				return // auto-play would not let it pass
			}
		}
	}
}

// drawsUnseen reports whether a move takes an unseen card from a face-down hand.
func (s *Search) drawsUnseen(state *rules.State, m rules.Move) bool {
	if !s.HandFaceDown || m.From != theHand {
		return false
	}
	left := len(state.Cards(theHand))
	for i := max(0, left-s.Draw); i < left; i++ {
		if s.unseen[theHand].has(i) {
			return true
		}
	}
	return false
}

// showsUnseen reports whether the move that led to a state left an unseen card face up.
func (s *Search) showsUnseen(state *rules.State, m rules.Move) bool {
	shows := func(p rules.Pile) bool {
		cards := state.Cards(p)
		return len(cards) > 0 && s.unseen[p].has(len(cards)-1) && cards[len(cards)-1].FaceUp()
	}
	return shows(m.From) || shows(theHand)
}

// mayDraw reports whether a draw is legal, with no safe move to be made first.
func (s *Search) mayDraw(state *rules.State, draw rules.Move) bool {
	if s.Strokes {
		return true // and quickly
	}
	var room [64]rules.Move
	legal := state.Legal(room[:0])
	return slices.Contains(legal, draw) && !slices.ContainsFunc(legal, state.Safe)
}
