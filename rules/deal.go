package rules

import (
	"fmt"
	"slices"
)

// Deal is a deal number, from 1 to [MaxDeal].
type Deal uint64

// MaxDeal is the highest deal number.
const MaxDeal Deal = 1<<33 - 1

// Deal lays out deal n. FreeCell's numbers are Microsoft's.
func (g *Game) Deal(n Deal) (State, error) {
	if n < 1 || n > MaxDeal {
		return State{}, fmt.Errorf("deal %d is out of range: deals are numbered 1 to %d", n, MaxDeal)
	}
	pack := shuffle(n, g.packs)
	for i, c := range pack {
		pack[i] = g.inPlay(c)
	}
	return g.dealPack(pack), nil
}

// DealCards lays out a whole pack, or two, given in the order in which a shuffle would
// give it. A game of fewer suits takes either full packs or the cards as they show.
// Its error is a [Refusal] that names a missing or doubled card.
func (g *Game) DealCards(cards []Card) (State, error) {
	count, pack := g.newCardCounter(), make([]Card, len(cards))
	for i, c := range cards {
		var err error
		if pack[i], err = count.add(0, g.inPlay(c.Face())); err != nil {
			return State{}, err
		}
	}
	if err := count.missing(); err != nil {
		return State{}, err
	}
	return g.dealPack(pack), nil
}

func (g *Game) dealPack(pack []Card) State {
	d := dealer{game: g, pack: pack}
	g.deal(&d)
	slices.Reverse(d.pack)
	d.piles[g.slots[theHand]] = d.pack
	return g.lay(&d.piles, g.hand.redeals)
}

// inPlay returns what a card of a full pack becomes in this game. With two
// suits the black cards are spades and the red ones hearts; with one, all are spades.
func (g *Game) inPlay(c Card) Card {
	suit := Spades
	switch {
	case g.suits == 4:
		return c
	case g.suits == 2 && c.Suit().Red():
		suit = Hearts
	}
	return c&^faceBits | NewCard(c.Rank(), suit)
}

// shuffle is Microsoft FreeCell's, with FreeCell Pro's extension from 2^31 up.
func shuffle(n Deal, packs int) []Card {
	pack := make([]Card, packs*packSize)
	for i := range pack {
		pack[i] = NewCard(Rank(i%packSize/4)+Ace, Suit(i%4)) | Card(i/packSize)*secondPack
	}
	dealt := make([]Card, 0, len(pack))
	state := uint32(n)
	for left := len(pack); left > 0; left-- {
		state = state*214013 + 2531011
		r := state >> 16 & 0x7fff
		if n >= 1<<32 {
			r = state>>16 + 1
		} else if n >= 1<<31 {
			r |= 0x8000
		}
		j := int(r) % left
		dealt = append(dealt, pack[j])
		pack[j] = pack[left-1]
	}
	return dealt
}

// layout has the cards of each pile, by its slot.
type layout [maxPiles + 1][]Card

// dealer hands out a shuffled pack. What it has left becomes the hand.
type dealer struct {
	game  *Game
	pack  []Card
	piles layout
}

func (d *dealer) cards(p Pile) []Card { return d.piles[d.game.slots[p]] }

func (d *dealer) next(to Pile) { d.pick(0, to) }

func (d *dealer) pick(i int, to Pile) {
	slot := d.game.slots[to]
	d.piles[slot] = append(d.piles[slot], d.pack[i])
	d.pack = slices.Delete(d.pack, i, i+1)
}

// takeOut deals the first card left that is in the set.
func (d *dealer) takeOut(set cardSet, to Pile) { d.pick(slices.IndexFunc(d.pack, set.has), to) }

// acesUp starts the foundations with the aces, in the order of the suits.
func (d *dealer) acesUp() {
	for suit := Clubs; suit <= Spades; suit++ {
		d.takeOut(only(NewCard(Ace, suit)), Foundation.Pile(int(suit)+1))
	}
}

// across deals n cards, one to each tableau pile in turn.
func (d *dealer) across(n int) {
	columns := d.game.Piles(Tableau)
	for i := range n {
		d.next(columns[i%len(columns)])
	}
}

// fillPlaces deals one card to each place.
func (d *dealer) fillPlaces() {
	for _, p := range d.game.Piles(Place) {
		d.next(p)
	}
}

// triangle deals k cards to column k, all but the last face down.
func (d *dealer) triangle() {
	columns := d.game.Piles(Tableau)
	for row, column := range columns {
		for _, p := range columns[row:] {
			d.next(p)
		}
		turnDown(d.cards(column)[:row])
	}
}

// buryKings moves the kings of each pile beneath its other cards.
func (d *dealer) buryKings() {
	for _, cards := range d.piles {
		slices.SortStableFunc(cards, func(a, b Card) int { return int(b.Rank()/King) - int(a.Rank()/King) })
	}
}

// lay packs piles into a State, and turns up each top card that play would.
func (g *Game) lay(piles *layout, redeals int) State {
	s := State{game: g, redeals: int8(redeals), base: Ace}
	for i := range g.piles {
		s.ends[i+1] = s.ends[i] + uint8(copy(s.cards[s.ends[i]:], piles[i+1]))
	}
	turnDown(s.Cards(theHand))
	for _, p := range g.piles {
		s.uncover(p.name, nil)
	}
	if first := s.Cards(Foundation.Pile(1)); g.dealtBase && len(first) > 0 {
		s.base = first[0].Rank()
	}
	return s
}
