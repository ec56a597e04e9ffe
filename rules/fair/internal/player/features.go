package player

// Feature is a small fact about a position, such as "a card that a foundation
// needs next but one lies three deep in a column". A position has some hundreds.
type Feature uint16

// Features is how many different ones there are.
const Features = 1 << 13

// family is the features that put three numbers together. A number that is over
// its limit counts as the highest.
type family struct{ first, a, b, c int }

// numbering gives out features. A game is read in only one way, so each reader has its own.
type numbering struct{ next int }

func (n *numbering) family(a, b, c int) family {
	f := family{n.next, a, b, c}
	if n.next += a * b * c; n.next > Features {
		panic("player: too many features")
	}
	return f
}

var ofPiles, ofSuits, ofReach numbering

func (f *family) of(a, b, c int) Feature {
	return Feature(f.first + (min(a, f.a-1)*f.b+min(b, f.b-1))*f.c + min(c, f.c-1))
}

// The families. Changing one means training every judge again, but a new one can go at the end.
// A card's wait is how many others must go home before it can; its height is its rank from the base.
var (
	// Of each card that has been seen.
	cardWait    = ofPiles.family(int(roles), ranks, depths)        // role, wait, depth
	cardFooting = ofPiles.family(int(roles), ranks, int(footings)) // role, height, footing
	cardBlocks  = ofPiles.family(int(roles), 3, 16)                // role, whether its own suit is beneath, wait beyond the least beneath
	cardBases   = ofPiles.family(int(roles)*3, 5, 4)               // role and depth, its nearest base, unseen bases
	cardInRun   = ofPiles.family(6, 5, 4)                          // the same within a run that must move a card at a time
	cardRanks   = ofPiles.family(ranks, ranks, 1)                  // its rank, and the rank beneath

	// Of each pile.
	pileShape    = ofPiles.family(9, 7, 2)           // unseen cards, runs, whether the top is unseen
	pileCover    = ofPiles.family(9, 10, 1)          // unseen cards, cards above them
	pileHead     = ofPiles.family(4, 5, 8)           // unseen cards; the nearest base and the wait of the card on them
	pileRuns     = ofPiles.family(int(roles), 12, 1) // role, runs
	pileBuilt    = ofPiles.family(int(roles), 12, 1) // role, cards that are built on another
	pileTop      = ofPiles.family(ranks, 4, 2)       // height of the top card, unseen builders, role
	pileBuilders = ofPiles.family(5, 4, 3)           // its nearest builder, unseen builders, like cards on top
	pileSize     = ofPiles.family(int(roles), 24, 1) // role, cards
	pileStuck    = ofPiles.family(2*3, 8, 4)         // role and redeals, cards with nowhere to go, cards whose base is in the hand
	pileHopes    = ofPiles.family(2*4, 5, 4)         // role and hand, stuck runs with an unseen base, and with none
	pileDig      = ofPiles.family(9, 6, 1)           // unseen cards, cards above them that cannot leave now
	pileHome     = ofPiles.family(5, ranks+1, 1)     // which counting foundation, its cards

	// Of each class or rank.
	classNeeded = ofPiles.family(4, depths+2, 3) // wait, depth of the nearest, unseen
	classSupply = ofPiles.family(5, 5, 9)        // seen, unseen, bases left
	rankUnseen  = ofPiles.family(ranks, 9, 1)    // height, cards
	rankSeen    = ofPiles.family(ranks, 9, 1)    // the same

	// Of the plan for sending buried cards home in order.
	planSkip  = ofPiles.family(ranks+1, 6, 1)    // places skipped, cards beneath
	planPlace = ofPiles.family(4, ranks, 3)      // foundation, place, places skipped
	planWait  = ofPiles.family(ranks, depths, 1) // wait for that place, depth
	planStuck = ofPiles.family(12, 8, 1)         // cards with no place, hand

	// Of the whole.
	wholeHand     = ofPiles.family(4, 24, 1) // redeals, hand
	wholeSpaces   = ofPiles.family(5, 8, 1)  // spaces, hand
	wholeDraws    = ofPiles.family(64, 1, 1) // one for every four draws that are left
	wholeHome     = ofPiles.family(36, 1, 1) // a third of the cards that are home
	wholeFaceDown = ofPiles.family(45, 1, 1) // unseen cards in the columns

	// Of each seen card of a face-down hand that goes round only a few times.
	cardPasses     = ofPiles.family(6, 6, 6) // passes left, depth, wait
	cardPassesBase = ofPiles.family(6, 6, 5) // passes left, depth, its nearest base

	// Of each card that is not built on another, where groups lift. Its stake is what moving it would gain.
	groupBases    = ofPiles.family(6, int(accesses), int(accesses)) // stake, the access to its better base and to its worse
	groupWait     = ofPiles.family(3, int(accesses), 6)             // stake, the access to its better base, wait
	groupForSpace = ofPiles.family(6, 3, 1)                         // stake and spaces, for a card with no base

	// Of the places.
	placeCovered = ofPiles.family(31, 3, 1) // which place, cards that lie on it
	placesLeft   = ofPiles.family(32, 1, 1) // cards
	placesHand   = ofPiles.family(25, 1, 1) // hand
	placesRace   = ofPiles.family(10, 9, 1) // cards, hand
	placesUnseen = ofPiles.family(19, 3, 1) // unseen cards, those of them that have just turned up

	// Of places whose cards are played in runs.
	runCard      = ofPiles.family(6, 9, 4)  // cards that it holds back, unseen bases, seen bases
	runAfterDraw = ofPiles.family(4, 7, 1)  // unseen cards of a rank, the run that one would start
	runsToCome   = ofPiles.family(14, 7, 1) // the mean of those runs, hand
	runGoesOn    = ofPiles.family(6, 6, 2)  // the run that can follow now, the share of unseen cards that can, cards just turned up
	runAndHand   = ofPiles.family(4, 8, 1)  // that run, hand

	// Of places whose cards leave in pairs. A spare partner is one that is not in the places.
	pairPartners = ofPiles.family(depths-1, 4, 5)      // cards that it holds back, partners that it can meet, spare partners
	pairToCome   = ofPiles.family(depths, 4, 4)        // how buried it is, seen spare partners, unseen ones
	pairMeets    = ofPiles.family(depths, depths+1, 3) // how buried it is, and its nearest partner; spare partners
	pairQueue    = ofPiles.family(3, 4, 4)             // cards of its rank over it, partners over it, unseen partners
	pairNeedless = ofPiles.family(depths, 1, 1)        // how buried a card is that needs no partner
	pairSupply   = ofPiles.family(5, 5, 5)             // of two ranks: the fewer cards in the places, the more, pairs left
	pairSlack    = ofPiles.family(5, 5, 3)             // pairs that the places must make, and can; partners to spare
	pairInWaste  = ofPiles.family(6, depths+1, 2)      // depth in the waste, how buried its nearest partner is, unseen partners
	pairNextPass = ofPiles.family(6, depths+1, 1)      // how late the next pass brings it, how buried that partner is
	pairsStuck   = ofPiles.family(2, 3, 1)             // whether a card can have no partner, redeals
)

// bit counts a fact that is true as 1.
func bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}
