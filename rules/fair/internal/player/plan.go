package player

import "solitaire/rules"

// plan is what is left to do in [reader.readPlan].
type plan struct {
	home, end [8]int // of each foundation: the places from the one up to the other are still open
}

// plannedPile is a pile whose cards are given their places from the bottom up.
type plannedPile struct {
	cards            []rules.Card
	done             int
	foundation, skip int // for its next card: where it goes, and the places that it skips there; -1 for both if it has no place
}

// readPlan asks, where suits play no part, whether the buried cards can go home
// in order. It works back from the win: each takes the last place left for its
// rank, and the places that it skips must be filled by cards that are not buried
// yet. It returns the number of cards that find no place.
func (r *reader) readPlan() (stuck int) {
	var open plan
	var room [8]plannedPile
	piles := room[:0]
	for i, p := range r.foundations {
		open.home[i], open.end[i] = len(r.state.Cards(p)), len(r.series[i])
	}
	for _, p := range r.piles {
		if cards := r.state.Cards(p); p != theHand && len(cards) > 0 && r.unseenAtBottom[p] == 0 {
			piles = append(piles, plannedPile{cards: cards})
			r.findPlace(&open, &piles[len(piles)-1])
		}
	}
	for len(piles) > 0 {
		p := &piles[0]
		for i := 1; i < len(piles); i++ {
			if piles[i].skip < p.skip {
				p = &piles[i]
			}
		}
		f := p.foundation
		if p.done++; f < 0 {
			stuck++
			r.add(planSkip.of(ranks, grade(p.done-1), 0))
		} else {
			open.end[f] -= p.skip + 1
			r.add(planSkip.of(p.skip, grade(p.done-1), 0))
			r.add(planPlace.of(r.which(f), open.end[f], p.skip))
			r.add(planWait.of(open.end[f]-open.home[f], grade(len(p.cards)-p.done), 0))
		}
		if p.done == len(p.cards) {
			*p, piles = piles[len(piles)-1], piles[:len(piles)-1]
		} else if f < 0 {
			r.findPlace(&open, p)
		}
		for i := 0; i < len(piles) && f >= 0; i++ {
			if other := &piles[i]; other.foundation == f {
				r.findPlace(&open, other)
			} else {
				r.tryPlace(&open, other, f)
			}
		}
	}
	return stuck
}

func (r *reader) findPlace(open *plan, p *plannedPile) {
	p.foundation, p.skip = -1, -1
	for f := range r.foundations {
		r.tryPlace(open, p, f)
	}
}

// tryPlace sends a pile's next card to a foundation, if it skips fewer places there.
func (r *reader) tryPlace(open *plan, p *plannedPile, f int) {
	place := r.place[f][p.cards[p.done].Rank()]
	// As an unsigned number, -1 is more than any skip.
	if skip := open.end[f] - 1 - place; place >= open.home[f] && skip >= 0 && uint(skip) < uint(p.skip) {
		p.foundation, p.skip = f, skip
	}
}
