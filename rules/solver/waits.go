package solver

import (
	"math/bits"

	"solitaire/rules"
)

// scoreWaits prices wastes whose cards go only to counting foundations. There a
// card has no fixed height: it has a wait, in cards, on each foundation that
// still needs its rank. From the bottom up, each card is given its longest wait
// that is no longer than that of the card under it. A card with none is late.
func (p *prepared) scoreWaits(s *rules.State) int32 {
	var waits [rules.King + 1]uint32 // a bit for each wait of each rank
	for _, f := range p.foundations {
		for wait, rank := range f.series[len(s.Cards(f.name)):] {
			waits[rank] |= 1 << wait
		}
	}
	var score int32
	for _, pile := range p.sources {
		if pile.name == hand {
			continue
		}
		limit := int32(rules.King)
		for _, c := range s.Cards(pile.name) {
			inTime := waits[c.Rank()] & (2<<limit - 1)
			wait := int32(bits.Len32(inTime)) - 1
			if inTime == 0 {
				wait = int32(bits.TrailingZeros32(waits[c.Rank()]))
				score += p.Waits.Late + p.Waits.Lateness*(wait-limit)
			}
			score += p.Waits.Wait * wait
			limit = wait
		}
		score += p.Waits.Top * limit
	}
	return score
}
