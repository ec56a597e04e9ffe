package player

import (
	"math/bits"

	"solitaire/rules"
)

// depth is a card's graded depth or, in a face-down hand that goes round, how
// far it is from coming up: after a redeal, and as the hand lies.
func (r *reader) depth(p rules.Pile, i, size int) int {
	if !r.HandFaceDown || r.Redeals == 0 || p.Kind() == rules.Tableau || r.role(p) == inWaste {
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

// pileScan is what has been found so far in reading a pile from the bottom up.
type pileScan struct {
	role         role
	hidden, runs int
	under        uint8  // the class of the last card, or 0 if it is unseen
	beneath      uint64 // the classes of them all
	leastWait    int
}

// readPile returns how many of a column's cards are unseen.
func (r *reader) readPile(p rules.Pile, cards []rules.Card) int {
	scan, inSuit := pileScan{role: r.role(p), leastWait: ranks}, 0
	for i, c := range cards {
		if r.start.Unseen[p].Has(i) {
			scan.hidden, scan.under = scan.hidden+1, 0
			continue
		}
		class, footing, depth := r.class[c.Face()], onFaceDown, r.depth(p, i, len(cards))
		switch {
		case r.Redeals == rules.NoLimit && scan.role == inHand:
			footing = loose
		case i == 0:
			footing = onNothing
		case scan.under != 0:
			footing = r.footing[class][scan.under]
		}
		r.readCard(&scan, class, footing, depth)
		if r.HandFaceDown && r.Redeals > 0 && !scan.role.column() {
			r.readLimitedPasses(&scan, class, depth)
		}
		if !r.WholeSuits {
			continue
		}
		if footing != builtInSuit {
			inSuit = 0
			r.readBaseInSuit(c, depth)
		}
		if i == len(cards)-1 || r.footing[cards[i+1].Face()][class] != builtInSuit {
			r.add(pileRun.of(inSuit, depth, 0))
		}
		inSuit++
	}
	if scan.role.column() {
		r.readColumn(&scan, len(cards))
		return scan.hidden
	}
	if scan.role != inHand {
		r.add(pileSize.of(int(scan.role), min(len(cards), 6+len(cards)/3), 0))
	}
	return 0
}

func (r *reader) readCard(scan *pileScan, class uint8, footing footing, depth int) {
	role, wait := scan.role, r.wait(class)
	r.add(cardFooting.of(int(role), r.height(class), int(footing)))
	r.add(cardWait.of(int(role), wait, depth))
	if !role.column() || footing != built && footing != builtInSuit {
		scan.runs++
		near := r.readBases(class, role, depth)
		if role == overUnseen && scan.under == 0 {
			r.add(pileHead.of((scan.hidden-1)/2, near, min(wait, 3+wait/3)))
		}
		if role != inHand && role != comingAgain && scan.under != 0 {
			r.add(cardBlocks.of(int(role), r.blocks(class, scan.beneath), max(0, wait-scan.leastWait+5)))
		}
	} else if r.singly {
		near, hidden := r.among(r.bases[class])
		r.add(cardInRun.of(int(role)*3+min(2, depth), near, hidden))
	}
	if !r.BySuit && scan.under != 0 {
		r.add(cardRanks.of(int(class)-1, int(scan.under)-1, 0))
	}
	scan.under, scan.leastWait, scan.beneath = class, min(scan.leastWait, wait), scan.beneath|1<<class
}

// readLimitedPasses reads a card of a face-down hand, or of its waste, with the passes that are left for it.
func (r *reader) readLimitedPasses(scan *pileScan, class uint8, depth int) {
	passes := 2 * r.state.Redeals()
	if scan.role == inHand {
		passes++
	}
	near, _ := r.among(r.bases[class])
	r.add(cardPasses.of(passes, depth, min(r.wait(class), 2+r.wait(class)/3)))
	r.add(cardPassesBase.of(passes, depth, near))
}

func (r *reader) readColumn(scan *pileScan, size int) {
	r.add(pileRuns.of(int(scan.role), scan.runs, 0))
	r.add(pileBuilt.of(int(scan.role), size-scan.hidden-scan.runs, 0))
	r.add(pileCover.of(scan.hidden, size-scan.hidden, 0))
	if scan.under == 0 {
		r.add(pileShape.of(scan.hidden, scan.runs, 1))
		return
	}
	near, builders := r.among(r.builders[scan.under])
	r.add(pileShape.of(scan.hidden, scan.runs, 0))
	r.add(pileTop.of(r.height(scan.under), builders, int(scan.role)))
	r.add(pileBuilders.of(near, builders, int(r.onTop[scan.under])-1))
}

// readBases returns the nearness of a card's nearest base.
func (r *reader) readBases(class uint8, role role, depth int) int {
	near, hidden := r.among(r.bases[class])
	if len(r.bases[class]) > 0 && (role != inWaste || depth < 5) {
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
func (r *reader) blocks(class uint8, beneath uint64) int {
	worst := 0
	const suitBits = 0x30
	for set := beneath & (0xffff << (class & suitBits)); set != 0 && r.BySuit; set &= set - 1 {
		other := uint8(bits.TrailingZeros64(set))
		if r.height(other) < r.height(class) {
			if r.seen[other]+r.hidden[other] == 1 {
				return 2
			}
			worst = 1
		}
	}
	return worst
}
