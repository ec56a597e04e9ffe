package solver

import (
	"math/bits"

	"solitaire/rules"
	"solitaire/rules/solver/internal/weights"
)

// prices are the weights of one kind of pile, worked out for each card.
type prices struct {
	weights.Pile
	runs  *weights.Runs // if not nil, these price the pile instead
	cards [faces]struct {
		lower, lowerInSuit cardSet // the faces that go home before it
		bases              cardSet // the faces that it may be built on
		cover              int32   // for each card above it
	}
	// pairs prices a card by the one it lies on, which is 0 at the bottom.
	pairs [faces][faces]struct{ always, blocks, blocksSuit, blocksBase int16 }
}

func pileWeights(w *weights.Weights, kind rules.Kind) *weights.Pile {
	switch kind {
	case rules.Tableau:
		return &w.Tableau
	case rules.Waste:
		return &w.Waste
	case rules.Cell, rules.Stock:
		return &w.Reserve
	}
	return nil
}

func newPrices(w *weights.Pile, builds *[faces]cardSet, base rules.Rank) *prices {
	if w == nil {
		return nil
	}
	p := &prices{Pile: *w}
	height := func(c rules.Card) int32 { return int32((c.Rank() + rules.King - base) % rules.King) }
	for c := range wholePack.all {
		card, own := &p.cards[c], w.Card+w.Height*height(c)
		card.cover = w.Buried * (12 - height(c)) / 8
		p.pairs[0][c].always = int16(own + w.Used + w.Bottom*height(c))
		for under := range wholePack.all {
			rise, sameSuit := height(c)-height(under), under.Suit() == c.Suit()
			loose := oneIf(!builds[under].has(c))
			card.lower |= only(under) * cardSet(oneIf(rise > 0))
			card.lowerInSuit |= only(under) * cardSet(oneIf(rise > 0 && sameSuit))
			card.bases |= only(under) * cardSet(1-loose)
			pair := &p.pairs[under][c]
			pair.always = int16(own + loose*(w.Loose+w.Rise*max(rise, 0)+w.Drop*max(-rise, 0)) +
				w.Next*oneIf(rise == -1) + w.Same*oneIf(rise == 0) + w.Suited*oneIf(rise < 0 && sameSuit))
			pair.blocks = int16(w.Blocks + loose*w.LooseBlocks)
			pair.blocksSuit = int16(w.BlocksSuit + loose*w.LooseSuit)
			pair.blocksBase = int16(loose * w.BlocksBase)
		}
	}
	return p
}

func oneIf(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// layer is a pile from its bottom up to one card, and what that much of it costs.
type layer struct {
	cards     cardSet
	score     int32
	cover     int32 // for each card above
	signature signature
	top       rules.Card

	hidden uint8
	// These are for [weights.Runs]: the runs, the loose ones, and the top run's length.
	runs, loose, length uint8
}

// add lays c on l.
func (p *prices) add(l *layer, c rules.Card) {
	if p.runs != nil {
		addToRuns(p.runs, l, c)
		return
	}
	card, pair := &p.cards[c.Face()], &p.pairs[l.top.Face()][c.Face()]
	lower, hidden := l.cards&card.lower, oneIf(!c.FaceUp())
	l.score += int32(pair.always) + l.cover + p.Hidden*hidden + p.Inverted*lower.size() +
		int32(pair.blocks)*oneIf(lower != 0) +
		int32(pair.blocksSuit)*oneIf(l.cards&card.lowerInSuit != 0) +
		int32(pair.blocksBase)*oneIf(l.cards&card.bases != 0)
	l.cover += card.cover + p.Deep*hidden
	l.signature += signatureOf(c, l.top != 0 && !card.bases.has(l.top))
	l.hidden += uint8(hidden)
	l.cards |= only(c)
	l.top = c
}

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
