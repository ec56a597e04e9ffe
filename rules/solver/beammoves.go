package solver

import "solitaire/rules"

// offerMoves queues the options of sp, the newest spot. After a discard only the waste's
// card is tried, because any other move could as well have come before.
func (b *beam) offerMoves(sp *spot, discarded bool) {
	s, prospects := &sp.state, b.scoreProspects(sp)
	columns := b.tableau
	if discarded {
		columns = nil
	}
	if b.offerHome(sp, waste, sp.waste.top, prospects) {
		return
	}
	for i := range columns {
		if b.offerHome(sp, columns[i].name, b.columns[i].top, prospects) {
			return
		}
	}
	takes := sp.tableau.fits
	if sp.tableau.empty > 0 {
		takes = anyCards
	}
	if sp.waste.top != 0 && takes.has(sp.waste.top) {
		b.offerBuilds(sp, waste, prospects)
	}
	for i := range columns {
		if b.columns[i].lifts&takes != 0 {
			b.offerBuilds(sp, columns[i].name, prospects)
		}
	}
	if c := s.Top(hand); c != 0 {
		l := sp.waste.layer
		b.wastePrices.add(&l, c)
		b.offer(option{hash: sp.hash + hashOf(c, inWaste), price: sp.price + l.score, move: discard, endsStage: true}, prospects)
	}
}

// offerHome queues sending home c, the top card of a pile, and reports whether
// that is safe. No further move is tried then.
func (b *beam) offerHome(sp *spot, from rules.Pile, c rules.Card, prospects int32) (safe bool) {
	if c == 0 || !sp.tableau.wanted.has(c) {
		return false
	}
	o := b.lift(sp, from, 1)
	o.move = b.homeward(&sp.state, from)
	b.offer(o, prospects)
	return sp.state.Safe(o.move)
}

// offerBuilds queues moving all the cards that lift from a pile to each column that
// takes them. Of the spaces only the first is tried, and not with a whole column.
func (b *beam) offerBuilds(sp *spot, from rules.Pile, prospects int32) {
	s := &sp.state
	cards := s.Cards(from)
	run := cards[len(cards)-s.Liftable(from):]
	toSpace := sp.tableau.empty > 0 && (from == waste || len(run) < len(cards))
	if !toSpace && !sp.tableau.fits.has(run[0]) {
		return
	}
	var lifted option
	for i := range b.tableau {
		to := &b.tableau[i]
		target, place := s.Cards(to.name), built
		if len(target) == 0 && toSpace && s.Fits(to.name, run[0]) {
			toSpace, place = false, 0
		} else if len(target) == 0 || to.name == from || !to.builds[target[len(target)-1].Face()].has(run[0]) {
			continue
		}
		if lifted.move.Count == 0 {
			lifted = b.lift(sp, from, len(run))
		}
		o := lifted
		o.move.To = to.name
		o.hash += hashOf(run[0], place)
		o.price += b.columnPrices.priceOn(target, run) + b.Detour
		b.offer(o, prospects)
	}
}

// lift returns an option that has taken the top n cards off a pile, and has yet to put them down.
func (b *beam) lift(sp *spot, from rules.Pile, n int) option {
	cards := sp.state.Cards(from)
	left, run := cards[:len(cards)-n], cards[len(cards)-n:]
	o := option{hash: sp.hash, price: sp.price, move: rules.Move{From: from, Count: uint8(n)}}
	prices, place := b.columnPrices, rules.Card(0)
	switch {
	case from == waste:
		prices, place, o.endsStage = b.wastePrices, inWaste, sp.state.Top(hand) == 0
	case len(left) > 0:
		place = left[len(left)-1]
		if !place.FaceUp() {
			o.price -= prices.Hidden
		} else if prices.cards[run[0].Face()].bases.has(place) {
			place = built
		}
	}
	o.hash -= hashOf(run[0], place)
	o.price -= prices.priceOn(left, run)
	return o
}

// offer queues an option of the newest spot. The prospects are that spot's, since
// those of the next position are not known until it is visited.
func (b *beam) offer(o option, prospects int32) {
	const mostOptions = 8 // for each unit of the width, to bound the memory
	q := b.now
	if o.endsStage {
		q = b.next
	}
	if o.spot = b.spots.len - 1; q.options.len < mostOptions*b.width {
		q.push(o, o.price+prospects)
	}
}

// A position's hash is the sum, over the cards that are not at home, of a hash of the card's
// face and its place: the face under it, 0 in a space, or one of these. So positions that differ
// only in which card holds a run count as one. That loses a few wins, but frees much of the width.
const built, inWaste rules.Card = 14, 15

func hashOf(c, place rules.Card) uint64 {
	n := (uint64(c.Face())*faces + uint64(place.Face())) * 0x9e3779b97f4a7c15
	return (n ^ n>>29) * 0xbf58476d1ce4e5b9
}
