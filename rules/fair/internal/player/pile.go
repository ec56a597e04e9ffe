package player

import (
	"math/bits"

	"solitaire/rules"
)

// drawsShort is how far a card of a face-down hand that goes round is from coming
// up: after a redeal, and as the hand lies. It stands in place of the card's depth.
func (r *reader) drawsShort(p rules.Pile, i, size int) int {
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

	// Of a column's cards that can neither go home nor on a top card:
	awaiting, stuck   int // those whose base is in the hand, and the others
	hopeful, hopeless int // the stuck ones that head a run, with and without an unseen base
}

// readPile returns how many of a column's cards are unseen.
func (r *reader) readPile(p rules.Pile, cards []rules.Card) int {
	scan := pileScan{role: r.role(p), hidden: int(r.unseenAtBottom[p]), leastWait: ranks}
	passing := r.HandFaceDown && r.Redeals > 0 && !scan.role.column()
	for i := scan.hidden; i < len(cards); i++ {
		class, footing, depth := r.class[cards[i].Face()], onFaceDown, grade(len(cards)-1-i)
		if i == 0 {
			footing = onNothing
		} else if scan.under != 0 {
			footing = r.footing[class][scan.under]
		}
		if passing && scan.role != inWaste {
			depth = r.drawsShort(p, i, len(cards))
		}
		r.readCard(&scan, class, footing, depth)
		if passing {
			r.readLimitedPasses(&scan, class, depth)
		}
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
	heads := !role.column() || footing != built && footing != builtInSuit
	if heads || r.singly {
		near, hidden := r.among(r.bases[class])
		if heads {
			r.readHead(scan, class, depth, near, hidden)
		} else {
			r.add(cardInRun.of(int(role)*3+min(2, depth), near, hidden))
		}
		switch {
		case wait == 0 || near == nearness(0):
		case near == nearness(later):
			scan.awaiting++
		default:
			scan.stuck++
			scan.hopeful, scan.hopeless = scan.hopeful+bit(heads && hidden > 0), scan.hopeless+bit(heads && hidden == 0)
		}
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
	r.add(pileStuck.of(int(scan.role)*3+min(2, max(0, r.state.Redeals())), scan.stuck, scan.awaiting))
	r.add(pileHopes.of(int(scan.role)*4+min(3, (len(r.state.Cards(theHand))+15)/16), scan.hopeful, scan.hopeless))
	r.add(pileDig.of(scan.hidden, scan.stuck+scan.awaiting, 0))
	near, builders := r.among(r.builders[scan.under])
	r.add(pileShape.of(scan.hidden, scan.runs, 0))
	r.add(pileTop.of(r.height(scan.under), builders, int(scan.role)))
	r.add(pileBuilders.of(near, builders, int(r.onTop[scan.under])-1))
}

// readHead reads a card that is not built on the one beneath. It is given how near its bases are, and how many are unseen.
func (r *reader) readHead(scan *pileScan, class uint8, depth, near, hidden int) {
	role, wait := scan.role, r.wait(class)
	scan.runs++
	if len(r.bases[class]) > 0 && (role != inWaste || depth < 5) {
		r.add(cardBases.of(int(role)*3+min(2, (depth+1)/2), near, hidden))
	}
	if role == overUnseen && scan.under == 0 {
		r.add(pileHead.of((scan.hidden-1)/2, near, min(wait, 3+wait/3)))
	}
	if role != inHand && role != comingAgain && scan.under != 0 {
		r.add(cardBlocks.of(int(role), r.blocks(class, scan.beneath), max(0, wait-scan.leastWait+5)))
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
