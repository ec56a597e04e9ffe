package solver

import "solitaire/rules"

// sheet is the score of one position, lower being nearer to a win. It keeps the
// score of every layer of every pile, so a position that differs from it costs
// only the cards that differ, and most moves are scored without being made.
type sheet struct {
	*prepared
	piles  [][]layer // for each scored pile, from the empty layer up
	wanted cardSet   // by the foundations
	// fits holds the cards that go on at least one, two and three of the places.
	fits      [3]cardSet
	empty     int32   // places
	remaining int32   // cards to send home and to turn up
	inReach   cardSet // in an endless talon
	// base is the score without the part that scoreRoom gives.
	base, total int32
	knot        knot
}

func newSheet(p *prepared) sheet {
	const usual = 20
	sh, room := sheet{prepared: p, piles: make([][]layer, len(p.scored))}, make([]layer, usual*len(p.scored))
	for i := range sh.piles {
		sh.piles[i] = room[usual*i:][:1:usual]
	}
	return sh
}

// shared counts the cards at the bottom of a pile that the layers have too.
func shared(layers []layer, cards []rules.Card) int {
	layers = layers[1:]
	n := 0
	for n < len(cards) && n < len(layers) && layers[n].top == cards[n] {
		n++
	}
	return n
}

// covering counts, for a card laid on each of these layers, the wanted cards under it.
func covering(layers []layer, wanted cardSet) int32 {
	var n int32
	for i := len(layers) - 1; i >= 0 && layers[i].cards&wanted != 0; i-- {
		n += (layers[i].cards & wanted).size()
	}
	return n
}

// set makes the sheet that of s.
func (sh *sheet) set(s *rules.State) {
	sh.wanted, sh.fits, sh.empty = takenBy(sh.foundations, s, sh.starters), [3]cardSet{}, 0
	sh.base, sh.inReach = sh.scoreRest(s)
	sh.remaining = int32(len(s.Cards(hand)))
	if sh.endless() {
		sh.remaining += int32(len(s.Cards(waste)))
	}
	sh.knot = knotOfSets(sh.wanted, sh.inReach)
	for i := range sh.scored {
		pile := &sh.scored[i]
		cards := s.Cards(pile.name)
		n := shared(sh.piles[i], cards)
		layers := sh.piles[i][:n+1]
		for _, c := range cards[n:] {
			layers = append(layers, layers[len(layers)-1])
			pile.prices.add(&layers[len(layers)-1], c)
		}
		sh.piles[i] = layers
		top := &layers[len(cards)]
		sh.base += top.score + pile.prices.Wanted*covering(layers[:len(cards)], sh.wanted)
		sh.knot += top.knot
		sh.remaining += int32(len(cards)) + int32(top.hidden)
		if pile.isPlace {
			fits := pile.builds[top.top.Face()]
			sh.fits = [3]cardSet{sh.fits[0] | fits, sh.fits[1] | sh.fits[0]&fits, sh.fits[2] | sh.fits[1]&fits}
			sh.empty += oneIf(len(cards) == 0)
		}
	}
	sh.total = sh.base + sh.scoreRoom(sh.wanted, sh.fits[0], sh.inReach, sh.empty)
}

// score scores another position, and leaves the sheet as it is.
func (sh *sheet) score(s *rules.State) (int32, knot) {
	var fits cardSet
	var empty int32
	wanted := takenBy(sh.foundations, s, sh.starters)
	score, inReach := sh.scoreRest(s)
	hash := knotOfSets(wanted, inReach)
	for i := range sh.scored {
		pile := &sh.scored[i]
		cards := s.Cards(pile.name)
		n := shared(sh.piles[i], cards)
		top, covered := sh.piles[i][n], covering(sh.piles[i][:n], wanted)
		for _, c := range cards[n:] {
			covered += (top.cards & wanted).size()
			pile.prices.add(&top, c)
		}
		score += top.score + pile.prices.Wanted*covered
		hash += top.knot
		if pile.isPlace {
			fits |= pile.builds[top.top.Face()]
			empty += oneIf(len(cards) == 0)
		}
	}
	return score + sh.scoreRoom(wanted, fits, inReach, empty), hash
}

// scoreMove scores the position after m, which must do no more than carry cards
// from one scored pile to another and turn up the card that they covered.
func (sh *sheet) scoreMove(m rules.Move) (int32, knot) {
	i, j := sh.row[m.From]-1, sh.row[m.To]-1
	from, to := &sh.scored[i], &sh.scored[j]
	source, target := sh.piles[i], sh.piles[j]
	left := len(source) - 1 - int(m.Count)
	oldFrom, oldTo := &source[len(source)-1], &target[len(target)-1]

	newFrom, newTo := source[left], *oldTo
	if !newFrom.top.FaceUp() {
		newFrom = source[left-1]
		from.prices.add(&newFrom, source[left].top.Face())
	}
	var covered int32
	for k := left + 1; k < len(source); k++ {
		covered += (newTo.cards & sh.wanted).size()
		to.prices.add(&newTo, source[k].top)
	}
	score := sh.base + newFrom.score - oldFrom.score + newTo.score - oldTo.score +
		to.prices.Wanted*covered - from.prices.Wanted*covering(source[left:len(source)-1], sh.wanted)

	a, b := from.builds[oldFrom.top.Face()], to.builds[oldTo.top.Face()]
	fits := sh.fits[2] | sh.fits[1]&^(a&b) | sh.fits[0]&^(a|b) | from.builds[newFrom.top.Face()] | to.builds[newTo.top.Face()]
	empty := sh.empty + oneIf(from.isPlace && left == 0) - oneIf(to.isPlace && len(target) == 1)
	return score + sh.scoreRoom(sh.wanted, fits, sh.inReach, empty), sh.knot + newFrom.knot - oldFrom.knot + newTo.knot - oldTo.knot
}

// scoreRoom prices the room that there is to play in.
func (p *prepared) scoreRoom(wanted, fits, inReach cardSet, empty int32) int32 {
	return p.Cramped/(1+empty) + p.Choice*wanted.size() + p.Room*fits.size() + p.Talon.Playable*(inReach&(fits|wanted)).size()
}

// scoreRest prices what is not priced pile by pile.
func (p *prepared) scoreRest(s *rules.State) (score int32, inReach cardSet) {
	switch {
	case p.endless():
		return p.scoreTalon(s)
	case p.waits:
		return p.scoreWaits(s), 0
	}
	return 0, 0
}
