package player

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// readPlan asks, where suits play no part, whether the buried cards can go home
// in order. It works back from the win: each takes the last place left for its
// rank, and the places that it skips must be filled by cards that are not buried
// yet. It returns the number of cards that find no place.
func (r *reader) readPlan() (stuck int) {
	var pileRoom [8][]rules.Card
	var homeRoom, endRoom, doneRoom [8]int
	piles, done, home, ends := pileRoom[:0], doneRoom[:0], homeRoom[:0], endRoom[:0]
	for _, p := range r.piles {
		if cards := r.state.Cards(p); p != theHand && len(cards) > 0 && r.start.Unseen[p] == (play.Depths{}) {
			piles, done = append(piles, cards), append(done, 0)
		}
	}
	for i, p := range r.foundations {
		home, ends = append(home, len(r.state.Cards(p))), append(ends, len(r.series[i]))
	}
	for {
		pile, foundation, skip := -1, -1, ranks+1
		for i, cards := range piles {
			if done[i] == len(cards) {
				continue
			}
			to, least := -1, ranks
			for f, end := range ends {
				place := r.place[f][cards[done[i]].Rank()]
				if place >= home[f] && place < end && end-1-place < least {
					to, least = f, end-1-place
				}
			}
			if least < skip || to < 0 {
				pile, foundation, skip = i, to, least
			}
			if least == 0 || to < 0 {
				break
			}
		}
		if pile < 0 {
			return stuck
		}
		r.add(planSkip.of(skip, grade(done[pile]), 0))
		if done[pile]++; foundation < 0 {
			stuck++
			continue
		}
		ends[foundation] -= skip + 1
		r.add(planPlace.of(r.which(foundation), ends[foundation], skip))
		r.add(planWait.of(ends[foundation]-home[foundation], grade(len(piles[pile])-done[pile]), 0))
	}
}
