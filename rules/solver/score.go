package solver

import (
	"math/bits"

	"solitaire/rules"
)

// trait is what scoring knows about a face.
type trait struct {
	lower, lowerInSuit cardSet // the faces that go home before it
	height             int32   // its place on a foundation, from 0
}

func traitsFrom(base rules.Rank) (traits [faces]trait) {
	height := func(c rules.Card) int32 { return int32((c.Rank() + rules.King - base) % rules.King) }
	for c := range everyFace {
		traits[c].height = height(c)
		for other := range everyFace {
			if height(other) < height(c) {
				traits[c].lower |= only(other)
				if other.Suit() == c.Suit() {
					traits[c].lowerInSuit |= only(other)
				}
			}
		}
	}
	return traits
}

// tally is a position's score, pile by pile. Lower is nearer to a win.
type tally struct {
	total  int32
	wanted cardSet // by the foundations
	piles  [32]int32
}

func (p *plan) count(t *tally, s *rules.State) {
	t.total, t.wanted = 0, takenBy(p.homes, s, p.starters)
	for i := range p.sources {
		t.piles[i] = p.scorePile(&p.sources[i], s, t.wanted)
		t.total += t.piles[i]
	}
}

// rescore scores s, which these moves made from the position of the tally.
func (p *plan) rescore(t *tally, s *rules.State, moves []rules.Move) int32 {
	m := moves[0]
	if len(moves) > 1 || m.To.Kind() == rules.Foundation {
		var fresh tally
		p.count(&fresh, s)
		return fresh.total
	}
	total := t.total
	for i := range p.sources {
		if pile := &p.sources[i]; pile.name == m.From || pile.name == m.To {
			total += p.scorePile(pile, s, t.wanted) - t.piles[i]
		}
	}
	return total
}

func (p *plan) scorePile(pile *pile, s *rules.State, wanted cardSet) int32 {
	cards, w := s.Cards(pile.name), pile.weights
	if len(cards) == 0 {
		return 0
	}
	score := w.used + w.card*int32(len(cards))
	if pile.name == hand {
		return score
	}
	var beneath, fits cardSet
	for i, c := range cards {
		t, cover := &p.traits[c.Face()], int32(len(cards)-1-i)
		score += w.height*t.height + w.buried*cover*(12-t.height) + w.inverted*int32(bits.OnesCount64(uint64(beneath&t.lower)))
		if wanted.has(c) {
			score += w.wanted * cover
		}
		if !c.FaceUp() {
			score += w.hidden
		}
		if beneath&t.lowerInSuit != 0 {
			score += w.blocksSuit
		}
		if beneath&t.lower != 0 {
			score += w.blocks
		}
		if !fits.has(c) {
			score += w.loose
		}
		beneath, fits = beneath|only(c), pile.builds[c.Face()]
	}
	return score
}

// left counts what remains to be done: cards to send home and to turn up.
func (p *plan) left(s *rules.State) int32 {
	n := 0
	for i := range p.sources {
		cards := s.Cards(p.sources[i].name)
		n += len(cards)
		for j := 0; p.sources[i].name != hand && j < len(cards) && !cards[j].FaceUp(); j++ {
			n++
		}
	}
	return int32(n)
}
