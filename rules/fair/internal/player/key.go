package player

import "solitaire/rules"

// key is the same for positions that differ only in the order of like piles.
func (s *Search) key(state *rules.State) uint64 {
	mix := func(h, n uint64) uint64 { return (h ^ h>>29 + n) * 0x9e3779b97f4a7c15 }
	key := uint64(state.Redeals())
	for _, p := range s.piles {
		if s.Redeals == rules.NoLimit && s.Draw == 1 && p.Kind() != rules.Tableau {
			continue // how far such a hand is turned makes no difference
		}
		h := uint64(p.Kind())
		for i, c := range state.Cards(p) {
			if s.unseen[p].has(i) {
				h = mix(h, faces+uint64(p))
			} else {
				h = mix(h, uint64(s.sort[c.Face()]))
			}
		}
		key += mix(mix(h, 0), 0)
	}
	for i, p := range s.foundations {
		key += mix(mix(mix(uint64(s.which(i)), 1<<8), uint64(s.sort[state.Top(p).Face()])), 0)
	}
	return key
}
