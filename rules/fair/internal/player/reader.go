package player

import (
	"math/bits"

	"solitaire/rules"
)

// role is the part that a pile plays for the cards in it.
type role int

const (
	inColumn   role = iota
	overUnseen      // in a column that has unseen cards
	inWaste
	inStock
	inHand
	comingAgain // in a waste that will be redealt
	roles
)

// Depths are graded, more coarsely as they grow.
const (
	depths  = 8
	later   = depths     // a card that the hand will bring
	nowhere = depths + 1 // none has been seen
)

func (r role) column() bool { return r <= overUnseen }

func grade(depth int) int { return int("0123445556666667"[min(depth, 15)] - '0') }

// nearness grades a graded depth again: on top, next, deeper, later or nowhere.
func nearness(grade uint8) int { return int("0122222234"[grade] - '0') }

// reader lists the features of positions. Of the stand-ins it reads only how
// many there are of each sort, which anyone can count.
type reader struct {
	*facts
	unseen   *[pileNames]places
	state    *rules.State
	features []Feature
	heights  [ranks + 1]int
	census
}

// census is what there is of each sort.
type census struct {
	seen, hidden, onTop [faces]uint8
	nearest             [faces]uint8  // the least graded depth
	waits               [faces]uint16 // a bit for each wait
}

func (r *reader) add(f Feature) { r.features = append(r.features, f) }

// read returns the features of a state, which last until the next call.
func (r *reader) read(s *rules.State) []Feature {
	r.state, r.features, r.census = s, r.features[:0], census{}
	for rank := 1; rank <= ranks; rank++ {
		r.heights[rank] = (rank + ranks - int(s.Base())) % ranks
	}
	r.readFoundations()
	r.count()
	spaces, faceDown := 0, 0
	for _, p := range r.piles {
		cards := s.Cards(p)
		if len(cards) > 0 {
			faceDown += r.readPile(p, cards)
		} else if p.Kind() == rules.Tableau || p.Number() > 0 {
			spaces++
		}
	}
	r.readSorts()
	hand, redeals := len(s.Cards(theHand)), max(0, s.Redeals())
	r.add(wholeHand.of(redeals, min(hand, 3+hand/4), 0))
	for i := range (hand + redeals*(hand+len(s.Cards(r.DrawTo))) + 3) / 4 {
		r.add(wholeDraws.of(i, 0, 0))
	}
	r.add(wholeSpaces.of(spaces, (hand+9)/10, 0))
	r.add(wholeFaceDown.of(faceDown, 0, 0))
	if r.series != nil {
		r.add(planStuck.of(r.readPlan(), hand/8, 0))
	}
	return r.features
}

func (r *reader) readFoundations() {
	home := 0
	var started [rules.Spades + 1]int
	for i, p := range r.foundations {
		cards := r.state.Cards(p)
		home += len(cards)
		switch {
		case r.Strokes || r.WholeSuits:
			continue
		case r.series != nil:
			for wait, rank := range r.series[i][len(cards):] {
				r.waits[rank] |= 1 << wait
			}
		case len(cards) > 0:
			started[cards[0].Suit()]++
			r.awaitSuit(cards[0].Suit(), len(cards))
		}
		r.add(pileHome.of(r.which(i), len(cards), 0))
	}
	for suit, n := range started {
		if r.series == nil && n < r.state.Game().Packs() {
			r.awaitSuit(rules.Suit(suit), 0)
		}
	}
	r.add(wholeHome.of(home/3, 0, 0))
}

// which tells foundations apart only if they differ.
func (r *reader) which(foundation int) int {
	if r.Counting {
		return foundation
	}
	return 0
}

func (r *reader) awaitSuit(suit rules.Suit, home int) {
	for rank := rules.Ace; rank <= rules.King; rank++ {
		if wait := r.heights[rank] - home; wait >= 0 {
			r.waits[rules.NewCard(rank, suit)] |= 1 << wait
		}
	}
}

func (r *reader) wait(sort uint8) int { return bits.TrailingZeros16(r.waits[sort] | 1<<(ranks-1)) }

func (r *reader) role(p rules.Pile) role {
	switch kind := p.Kind(); {
	case kind == rules.Tableau && r.unseen[p] != places{}:
		return overUnseen
	case kind == rules.Tableau:
		return inColumn
	case kind == rules.Hand, kind == rules.Waste && r.Redeals == rules.NoLimit:
		return inHand
	case kind == rules.Waste && r.state.Redeals() > 0:
		return comingAgain
	case kind == rules.Waste:
		return inWaste
	}
	return inStock
}

// count takes the census.
func (r *reader) count() {
	for _, sort := range r.sorts {
		r.nearest[sort] = nowhere
	}
	for _, p := range r.piles {
		cards, unseen, role := r.state.Cards(p), &r.unseen[p], r.role(p)
		for i, c := range cards {
			sort := r.sort[c.Face()]
			if unseen.has(i) {
				r.hidden[sort]++
				continue
			}
			r.seen[sort]++
			depth := grade(len(cards) - 1 - i)
			if role == inHand || role == comingAgain {
				depth = later
			} else if role.column() && depth == 0 {
				r.onTop[sort]++
			}
			r.nearest[sort] = min(r.nearest[sort], uint8(depth))
		}
	}
}

// among returns the nearness of the nearest card of some sorts, and how many are unseen.
func (r *reader) among(sorts []uint8) (near, hidden int) {
	nearest := uint8(nowhere)
	for _, sort := range sorts {
		nearest, hidden = min(nearest, r.nearest[sort]), hidden+int(r.hidden[sort])
	}
	return nearness(nearest), (hidden + len(sorts)/4) / (1 + len(sorts)/4)
}

// depth is a card's graded depth or, in a hand that goes round for ever, how
// far it is from coming up: after a redeal, and as the hand lies.
func (r *reader) depth(p rules.Pile, i, size int) int {
	if r.Redeals != rules.NoLimit || p.Kind() == rules.Tableau {
		return grade(size - 1 - i)
	}
	waste, hand := len(r.state.Cards(r.DrawTo)), len(r.state.Cards(theHand))
	order, now := i+1, i == size-1
	if p == theHand {
		order, now = waste+size-i, (size-i)%r.Draw == 0
	}
	short := (r.Draw - order%r.Draw) % r.Draw
	if order == waste+hand {
		short = 0
	}
	if now && r.Draw > 1 {
		return r.Draw + short
	}
	return short
}

// readPile returns how many of a column's cards are unseen.
func (r *reader) readPile(p rules.Pile, cards []rules.Card) (hidden int) {
	role, unseen := r.role(p), &r.unseen[p]
	stacked := role != inHand && role != comingAgain
	var beneath uint64 // sorts
	under, least, runs, suited := uint8(0), ranks, 0, 0
	for i, c := range cards {
		if unseen.has(i) {
			hidden, under = hidden+1, 0
			continue
		}
		sort, footing := r.sort[c.Face()], onFaceDown
		if i == 0 {
			footing = onNothing
		} else if under != 0 {
			footing = r.footing[sort][under]
		}
		if r.Redeals == rules.NoLimit && role == inHand {
			footing = loose
		}
		wait, depth := r.wait(sort), r.depth(p, i, len(cards))
		r.add(cardFooting.of(int(role), r.heights[c.Rank()], int(footing)))
		r.add(cardWait.of(int(role), wait, depth))
		if !role.column() || footing != built && footing != builtInSuit {
			runs++
			near := r.readBases(sort, role, depth)
			if role == overUnseen && under == 0 {
				r.add(pileHead.of((hidden-1)/2, near, min(wait, 3+wait/3)))
			}
			if stacked && under != 0 {
				r.add(cardBlocks.of(int(role), r.blocks(sort, beneath), max(0, wait-least+5)))
			}
		} else if r.singly {
			near, hidden := r.among(r.bases[sort])
			r.add(cardInRun.of(int(role)*3+min(2, depth), near, hidden))
		}
		if r.WholeSuits {
			if footing != builtInSuit {
				suited = 0
				r.readBaseInSuit(c, depth)
			}
			if suited++; i == len(cards)-1 || r.footing[cards[i+1].Face()][sort] != builtInSuit {
				r.add(pileRun.of(suited-1, depth, 0))
			}
		}
		if !r.BySuit && under != 0 {
			r.add(cardRanks.of(int(sort)-1, int(under)-1, 0))
		}
		under, least, beneath = sort, min(least, wait), beneath|1<<sort
	}
	if !role.column() {
		if role != inHand {
			r.add(pileSize.of(int(role), min(len(cards), 6+len(cards)/3), 0))
		}
		return 0
	}
	r.add(pileRuns.of(int(role), runs, 0))
	r.add(pileBuilt.of(int(role), len(cards)-hidden-runs, 0))
	r.add(pileCover.of(hidden, len(cards)-hidden, 0))
	if under == 0 {
		r.add(pileShape.of(hidden, runs, 1))
		return hidden
	}
	near, riders := r.among(r.riders[under])
	r.add(pileShape.of(hidden, runs, 0))
	r.add(pileTop.of(r.heights[rules.Card(under).Rank()], riders, int(role)))
	r.add(pileRiders.of(near, riders, int(r.onTop[under])-1))
	return hidden
}

// readBases returns the nearness of a card's nearest base.
func (r *reader) readBases(sort uint8, role role, depth int) int {
	near, hidden := r.among(r.bases[sort])
	if len(r.bases[sort]) > 0 && (role != inWaste || depth < 5) {
		r.add(cardBases.of(int(role)*3+min(2, (depth+1)/2), near, hidden))
	}
	return near
}

func (r *reader) readBaseInSuit(c rules.Card, depth int) {
	if c.Rank() < rules.King {
		base := c.Face() + 1
		r.add(cardSuited.of((depth+1)/2, nearness(r.nearest[base]), int(r.hidden[base])))
	}
}

// blocks is 0 unless a card lies above one of its suit that must go home first:
// then 2, or 1 if that card has a twin which could go instead.
func (r *reader) blocks(sort uint8, beneath uint64) int {
	worst := 0
	const suitBits = 0x30
	for set := beneath & (0xffff << (sort & suitBits)); set != 0 && r.BySuit; set &= set - 1 {
		other := uint8(bits.TrailingZeros64(set))
		if r.heights[rules.Card(other).Rank()] < r.heights[rules.Card(sort).Rank()] {
			if worst = 1; r.seen[other]+r.hidden[other] == 1 {
				return 2
			}
		}
	}
	return worst
}

func (r *reader) readSorts() {
	var seen, hidden [ranks]int
	for _, sort := range r.sorts {
		height := r.heights[rules.Card(sort).Rank()]
		seen[height] += int(r.seen[sort])
		hidden[height] += int(r.hidden[sort])
		switch wait := r.wait(sort); {
		case r.Strokes:
			bases := 0
			for _, base := range r.bases[sort] {
				bases += int(r.seen[base] + r.hidden[base])
			}
			r.add(sortSupply.of(int(r.seen[sort]), int(r.hidden[sort]), bases))
		case wait < sortNeeded.a && !r.WholeSuits:
			r.add(sortNeeded.of(wait, int(r.nearest[sort]), int(r.hidden[sort])))
		}
	}
	for height := range ranks {
		r.add(rankUnseen.of(height, hidden[height], 0))
		if !r.BySuit {
			r.add(rankSeen.of(height, seen[height], 0))
		}
	}
}
