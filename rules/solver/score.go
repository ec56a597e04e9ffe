package solver

import (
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

// score prices a pile, given the cards that the foundations want.
func (p *prices) score(cards []rules.Card, wanted cardSet) int32 {
	if p.runs != nil {
		return scoreRuns(p.runs, cards)
	}
	var score, cover int32
	var beneath cardSet
	var under rules.Card
	for _, c := range cards {
		card, pair := &p.cards[c.Face()], &p.pairs[under.Face()][c.Face()]
		lower, hidden := beneath&card.lower, oneIf(!c.FaceUp())
		score += int32(pair.always) + cover + p.Hidden*hidden + p.Inverted*lower.size() +
			int32(pair.blocks)*oneIf(lower != 0) +
			int32(pair.blocksSuit)*oneIf(beneath&card.lowerInSuit != 0) +
			int32(pair.blocksBase)*oneIf(beneath&card.bases != 0)
		cover += card.cover + p.Deep*hidden + p.Wanted*oneIf(wanted.has(c))
		beneath, under = beneath|only(c), c
	}
	return score
}

// scoreParts is a position's score, lower being nearer to a win. It keeps the parts,
// so that a move costs only the two piles that it changes.
type scoreParts struct {
	total, ofPiles int32
	wanted         cardSet // by the foundations
	piles          [32]int32
}

func (p *prepared) scoreAll(t *scoreParts, s *rules.State) {
	t.ofPiles, t.wanted = 0, takenBy(p.foundations, s, p.starters)
	for i, pile := range p.sources {
		if pile.prices != nil {
			t.piles[i] = pile.prices.score(s.Cards(pile.name), t.wanted)
			t.ofPiles += t.piles[i]
		}
	}
	t.total = t.ofPiles + p.scoreRoom(s, t.wanted)
}

// rescore scores s, which these moves made from the position scored in t.
func (p *prepared) rescore(t *scoreParts, s *rules.State, moves []rules.Move) int32 {
	m := moves[0]
	if len(moves) > 1 || m.To.Kind() == rules.Foundation || m.From.Kind() == rules.Foundation || m == dealRow {
		var fresh scoreParts
		p.scoreAll(&fresh, s)
		return fresh.total
	}
	score := t.ofPiles + p.scoreRoom(s, t.wanted)
	for i, pile := range p.sources {
		if (pile.name == m.From || pile.name == m.To) && pile.prices != nil {
			score += pile.prices.score(s.Cards(pile.name), t.wanted) - t.piles[i]
		}
	}
	return score
}

// scoreRoom prices the room that there is to play in.
func (p *prepared) scoreRoom(s *rules.State, wanted cardSet) int32 {
	var fits cardSet
	var empty int32
	for _, pile := range p.places {
		top := s.Top(pile.name)
		fits |= pile.builds[top.Face()]
		empty += oneIf(top == 0)
	}
	score := p.Cramped/(1+empty) + p.Choice*wanted.size() + p.Room*fits.size()
	if p.endless() {
		score += p.scoreTalon(s, fits|wanted)
	}
	if p.waits {
		score += p.scoreWaits(s)
	}
	return score
}

// remaining counts what remains to be done: cards to send home and to turn up.
func (p *prepared) remaining(s *rules.State) int32 {
	n := 0
	for _, pile := range p.sources {
		cards := s.Cards(pile.name)
		n += len(cards)
		for i := 0; pile.name != hand && i < len(cards) && !cards[i].FaceUp(); i++ {
			n++
		}
	}
	return int32(n)
}
