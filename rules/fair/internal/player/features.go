package player

import "solitaire/rules"

// Feature is a small fact about a position, such as "a card that a foundation
// needs next but one lies three deep in a column". A position has some hundreds.
type Feature uint16

// Features is how many different ones there are.
const Features = 1 << 13

// family is the features that put three numbers together. A number that is over
// its limit counts as the highest.
type family struct{ first, a, b, c int }

var nextFeature int

func newFamily(a, b, c int) family {
	f := family{nextFeature, a, b, c}
	if nextFeature += a * b * c; nextFeature > Features {
		panic("player: too many features")
	}
	return f
}

func (f *family) of(a, b, c int) Feature {
	return Feature(f.first + (min(a, f.a-1)*f.b+min(b, f.b-1))*f.c + min(c, f.c-1))
}

// The families. Changing one means training every judge again, but a new one can go at the end.
// A card's wait is how many others must go home before it can; its height is its rank from the base.
var (
	// Of each card that has been seen.
	cardWait    = newFamily(int(roles), ranks, depths)        // role, wait, depth
	cardFooting = newFamily(int(roles), ranks, int(footings)) // role, height, footing
	cardBlocks  = newFamily(int(roles), 3, 16)                // role, whether its own suit is beneath, wait beyond the least beneath
	cardBases   = newFamily(int(roles)*3, 5, 4)               // role and depth, its nearest base, unseen bases
	cardInRun   = newFamily(6, 5, 4)                          // the same within a run that must move a card at a time
	cardSuited  = newFamily(4, 5, 3)                          // the same for its base in suit
	cardRanks   = newFamily(ranks, ranks, 1)                  // its rank, and the rank beneath

	// Of each pile.
	pileShape    = newFamily(9, 7, 2)           // unseen cards, runs, whether the top is unseen
	pileCover    = newFamily(9, 10, 1)          // unseen cards, cards above them
	pileHead     = newFamily(4, 5, 8)           // unseen cards; the nearest base and the wait of the card on them
	pileRuns     = newFamily(int(roles), 12, 1) // role, runs
	pileBuilt    = newFamily(int(roles), 12, 1) // role, cards that are built on another
	pileRun      = newFamily(ranks, 3, 1)       // length of a run in suit, its depth
	pileTop      = newFamily(ranks, 4, 2)       // height of the top card, unseen builders, role
	pileBuilders = newFamily(5, 4, 3)           // its nearest builder, unseen builders, like cards on top
	pileSize     = newFamily(int(roles), 24, 1) // role, cards
	pileHome     = newFamily(5, ranks+1, 1)     // which counting foundation, its cards

	// Of each class or rank.
	classNeeded = newFamily(4, depths+2, 3) // wait, depth of the nearest, unseen
	classSupply = newFamily(5, 5, 9)        // seen, unseen, bases left
	rankUnseen  = newFamily(ranks, 9, 1)    // height, cards
	rankSeen    = newFamily(ranks, 9, 1)    // the same

	// Of the plan for sending buried cards home in order.
	planSkip  = newFamily(ranks+1, 6, 1)    // places skipped, cards beneath
	planPlace = newFamily(4, ranks, 3)      // foundation, place, places skipped
	planWait  = newFamily(ranks, depths, 1) // wait for that place, depth
	planStuck = newFamily(12, 8, 1)         // cards with no place, hand

	// Of the whole.
	wholeHand     = newFamily(4, 24, 1) // redeals, hand
	wholeSpaces   = newFamily(5, 8, 1)  // spaces, hand
	wholeDraws    = newFamily(64, 1, 1) // one for every four draws that are left
	wholeHome     = newFamily(36, 1, 1) // a third of the cards that are home
	wholeFaceDown = newFamily(45, 1, 1) // unseen cards in the columns

	// Of each seen card of a face-down hand that goes round only a few times.
	cardPasses     = newFamily(6, 6, 6) // passes left, depth, wait
	cardPassesBase = newFamily(6, 6, 5) // passes left, depth, its nearest base

	// Of each card that is not built on another, where groups lift. Its stake is what moving it would gain.
	groupBases    = newFamily(6, int(accesses), int(accesses)) // stake, the access to its better base and to its worse
	groupWait     = newFamily(3, int(accesses), 6)             // stake, the access to its better base, wait
	groupForSpace = newFamily(6, 3, 1)                         // stake and spaces, for a card with no base

	// Of the places.
	placeCovered = newFamily(31, 3, 1) // which place, cards that lie on it
	placesLeft   = newFamily(32, 1, 1) // cards
	placesHand   = newFamily(25, 1, 1) // hand
	placesRace   = newFamily(10, 9, 1) // cards, hand
	placesUnseen = newFamily(19, 3, 1) // unseen cards, those of them that have just turned up

	// Of places whose cards are played in runs.
	runCard      = newFamily(6, 9, 4)  // cards that it holds back, unseen bases, seen bases
	runAfterDraw = newFamily(4, 7, 1)  // unseen cards of a rank, the run that one would start
	runsToCome   = newFamily(14, 7, 1) // the mean of those runs, hand
	runGoesOn    = newFamily(6, 6, 2)  // the run that can follow now, the share of unseen cards that can, cards just turned up
	runAndHand   = newFamily(4, 8, 1)  // that run, hand

	// Of places whose cards leave in pairs. A spare partner is one that is not in the places.
	pairPartners = newFamily(depths-1, 4, 5)      // cards that it holds back, partners that it can meet, spare partners
	pairToCome   = newFamily(depths, 4, 4)        // how buried it is, seen spare partners, unseen ones
	pairMeets    = newFamily(depths, depths+1, 3) // how buried it is, and its nearest partner; spare partners
	pairQueue    = newFamily(3, 4, 4)             // cards of its rank over it, partners over it, unseen partners
	pairNeedless = newFamily(depths, 1, 1)        // how buried a card is that needs no partner
	pairSupply   = newFamily(5, 5, 5)             // of two ranks: the fewer cards in the places, the more, pairs left
	pairSlack    = newFamily(5, 5, 3)             // pairs that the places must make, and can; partners to spare
	pairInWaste  = newFamily(6, depths+1, 2)      // depth in the waste, how buried its nearest partner is, unseen partners
	pairNextPass = newFamily(6, depths+1, 1)      // how late the next pass brings it, how buried that partner is
	pairsStuck   = newFamily(2, 3, 1)             // whether a card can have no partner, redeals
)

// CommonSense returns what each feature is worth to a beginner, in tenths of a
// card sent home. Training starts from it, and so has some wins to learn from.
func CommonSense(g *rules.Game) (worth [Features]int) {
	f := factsOf(g)
	if len(f.places) > 0 {
		for n := range placesLeft.a {
			worth[placesLeft.of(n, 0, 0)] = -15 * n
		}
		for n := range placesHand.a {
			worth[placesHand.of(n, 0, 0)] = 10 * n
		}
		return worth
	}
	for _, role := range []role{inColumn, overUnseen} {
		inSuit, offSuit := 8, 8
		if f.WholeSuits {
			offSuit = 3
		} else if f.singly && role == overUnseen {
			inSuit, offSuit = -3, -3
		}
		for height := range ranks {
			worth[cardFooting.of(int(role), height, int(builtInSuit))] = inSuit
			worth[cardFooting.of(int(role), height, int(built))] = offSuit
		}
	}
	for n := range wholeFaceDown.a {
		worth[wholeFaceDown.of(n, 0, 0)] = -15 * n
	}
	for n := range wholeHome.a {
		worth[wholeHome.of(n, 0, 0)] = 30 * n
	}
	for spaces := range wholeSpaces.a {
		for hand := range wholeSpaces.b {
			worth[wholeSpaces.of(spaces, hand, 0)] = 15 * spaces
		}
	}
	for n := range wholeDraws.a {
		worth[wholeDraws.of(n, 0, 0)] = 5
	}
	return worth
}
