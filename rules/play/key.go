package play

import (
	"slices"

	"solitaire/rules"
)

// Hasher makes the keys by which a search knows a position that it has visited.
type Hasher struct {
	traits rules.Traits
	piles  []rules.Pile
}

// NewHasher returns the hasher for a game.
func NewHasher(g *rules.Game) Hasher {
	h := Hasher{traits: g.Traits(), piles: g.Piles()}
	if h.traits.Redeals == rules.NoLimit && h.traits.Draw == 1 {
		h.piles = g.Piles(rules.Tableau, rules.Foundation) // any card of such a hand can be had at any time
	}
	if h.traits.Pairs { // nothing depends on which pair left last
		h.piles = slices.DeleteFunc(h.piles, func(p rules.Pile) bool { return p.Kind() == rules.Foundation })
	}
	return h
}

// Key hashes a state that was reached from start. It ignores the order of like piles,
// which twin is which, what the unseen cards are, and suits where the foundations do.
func (h *Hasher) Key(s *rules.State, start *Position) uint64 {
	const hidden = 64 // more than any face
	mix := func(hash, n uint64) uint64 { return (hash ^ hash>>29 + n) * 0x9e3779b97f4a7c15 }
	key := uint64(s.Redeals())
	for _, p := range h.piles {
		cards, hash := s.Cards(p), uint64(p.Kind())
		if p.Kind() == rules.Place || p.Kind() == rules.Foundation && h.traits.Counting {
			hash = uint64(p) // each covers other places, or has its own series
		}
		if p.Kind() == rules.Foundation {
			cards = cards[max(0, len(cards)-1):]
		}
		hash <<= 8 // or else the kind and the first card would simply be added
		for i, c := range cards {
			switch {
			case start.Unseen[p].Has(i) || !c.FaceUp() && p.Kind() != rules.Hand:
				hash = mix(hash, hidden+uint64(p)) // such cards stay where they are
			case h.traits.BySuit:
				hash = mix(hash, uint64(c.Face()))
			default:
				hash = mix(hash, uint64(c.Rank()))
			}
		}
		key += mix(mix(hash, 0), 0) // a sum does not depend on the order
	}
	return key
}
