package player

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// EveryCardCounts reports whether a game that cannot be won is still worth playing
// on: for the money, or to clear more of the places.
func EveryCardCounts(g *rules.Game) bool { return factsOf(g).everyCardCounts }

// gained is how many cards count for the player. Only its differences mean anything.
func (s *Search) gained(state *rules.State) (cards int) {
	if !s.Clears {
		for _, p := range s.foundations {
			cards += len(state.Cards(p))
		}
	}
	for _, p := range s.places {
		cards -= len(state.Cards(p))
	}
	return cards
}

// Salvage returns the line that gains the most cards without turning up an unseen
// one, as far as so many positions show. It ends with its last gain, so that the
// next line cannot undo it, and is empty if nothing can be gained.
func (s *Search) Salvage(p *play.Position, positions int) []rules.Move {
	const perCard = 1 << 10 // more than the moves of any line, so that they only break ties
	s.start = p
	s.nodes, s.queue = append(s.nodes[:0], node{step: step{parent: -1}, state: p.State}), append(s.queue[:0], entry{})
	s.visited.clear()
	s.visited.add(s.hasher.Key(&p.State, p))
	best, before := 0, s.gained(&p.State)
	for len(s.queue) > 0 && len(s.nodes) < positions && s.goOn() {
		at := s.queue.pop().node
		from := s.nodes[at]
		s.legal = from.state.Legal(s.legal[:0])
		if i := s.forced(&from.state, s.legal); i >= 0 && !s.reveals(&from.state, s.legal[i]) {
			s.legal = append(s.legal[:0], s.legal[i])
		}
		for _, m := range s.legal {
			next := node{step: step{at, 0, m}, state: from.state, cost: from.cost + 1}
			effect := next.state.Play(m)
			if p.Reveals(&effect) || !s.visited.add(s.hasher.Key(&next.state, p)) {
				continue
			}
			next.score = Score(s.gained(&next.state)-before)*perCard - next.cost
			if next.score > s.nodes[best].score {
				best = len(s.nodes)
				if next.state.Status() == rules.Won {
					return s.line(next.step)
				}
			}
			s.queue.push(entry{next.score, len(s.nodes)})
			s.nodes = append(s.nodes, next)
		}
	}
	return s.line(s.nodes[best].step)
}
