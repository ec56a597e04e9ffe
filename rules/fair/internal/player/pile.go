package player

import (
	"math/bits"

	"solitaire/rules"
)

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

// climb is what has been met on the way up a pile.
type climb struct {
	role         role
	hidden, runs int
	under        uint8  // the sort of the last card, or 0 if it is unseen
	beneath      uint64 // the sorts of them all
	leastWait    int
}

// readPile returns how many of a column's cards are unseen.
func (r *reader) readPile(p rules.Pile, cards []rules.Card) int {
	up, inSuit := climb{role: r.role(p), leastWait: ranks}, 0
	for i, c := range cards {
		if r.start.Unseen[p].Has(i) {
			up.hidden, up.under = up.hidden+1, 0
			continue
		}
		sort, footing, depth := r.sort[c.Face()], onFaceDown, r.depth(p, i, len(cards))
		switch {
		case r.Redeals == rules.NoLimit && up.role == inHand:
			footing = loose
		case i == 0:
			footing = onNothing
		case up.under != 0:
			footing = r.footing[sort][up.under]
		}
		r.readCard(&up, sort, footing, depth)
		if !r.WholeSuits {
			continue
		}
		if footing != builtInSuit {
			inSuit = 0
			r.readBaseInSuit(c, depth)
		}
		if i == len(cards)-1 || r.footing[cards[i+1].Face()][sort] != builtInSuit {
			r.add(pileRun.of(inSuit, depth, 0))
		}
		inSuit++
	}
	if up.role.column() {
		r.readColumn(&up, len(cards))
		return up.hidden
	}
	if up.role != inHand {
		r.add(pileSize.of(int(up.role), min(len(cards), 6+len(cards)/3), 0))
	}
	return 0
}

func (r *reader) readCard(up *climb, sort uint8, footing footing, depth int) {
	role, wait := up.role, r.wait(sort)
	r.add(cardFooting.of(int(role), r.height(sort), int(footing)))
	r.add(cardWait.of(int(role), wait, depth))
	if !role.column() || footing != built && footing != builtInSuit {
		up.runs++
		near := r.readBases(sort, role, depth)
		if role == overUnseen && up.under == 0 {
			r.add(pileHead.of((up.hidden-1)/2, near, min(wait, 3+wait/3)))
		}
		if role != inHand && role != comingAgain && up.under != 0 {
			r.add(cardBlocks.of(int(role), r.blocks(sort, up.beneath), max(0, wait-up.leastWait+5)))
		}
	} else if r.singly {
		near, hidden := r.among(r.bases[sort])
		r.add(cardInRun.of(int(role)*3+min(2, depth), near, hidden))
	}
	if !r.BySuit && up.under != 0 {
		r.add(cardRanks.of(int(sort)-1, int(up.under)-1, 0))
	}
	up.under, up.leastWait, up.beneath = sort, min(up.leastWait, wait), up.beneath|1<<sort
}

func (r *reader) readColumn(up *climb, size int) {
	r.add(pileRuns.of(int(up.role), up.runs, 0))
	r.add(pileBuilt.of(int(up.role), size-up.hidden-up.runs, 0))
	r.add(pileCover.of(up.hidden, size-up.hidden, 0))
	if up.under == 0 {
		r.add(pileShape.of(up.hidden, up.runs, 1))
		return
	}
	near, riders := r.among(r.riders[up.under])
	r.add(pileShape.of(up.hidden, up.runs, 0))
	r.add(pileTop.of(r.height(up.under), riders, int(up.role)))
	r.add(pileRiders.of(near, riders, int(r.onTop[up.under])-1))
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
		if r.height(other) < r.height(sort) {
			if r.seen[other]+r.hidden[other] == 1 {
				return 2
			}
			worst = 1
		}
	}
	return worst
}
