package rules

import "slices"

// pile declares one pile of a game. Games make theirs with the functions below.
type pile struct {
	kind  Kind
	name  Pile
	group int // the same for piles that were declared together

	// What it accepts.
	build       *build  // on its top card
	space       cardSet // when it is empty
	discard     bool    // any card from the hand, whatever lies there
	refills     bool    // a card from the waste or the hand, by itself, when it empties
	wholeSuit   bool    // only a run of thirteen cards
	first, step Rank    // the series of a counting foundation

	// What leaves it.
	lift     lift
	covering []Pile // nothing leaves until these are empty

	// define works out the rest.
	run               *build  // the cards that lift together with the one under them
	coveredBy, covers pileSet // the piles that lie directly on it, and those that it lies on
}

// lift says which cards may leave a pile.
type lift struct {
	never     bool // no card leaves
	runs      bool // cards that are built on one another leave together
	anyOrder  bool // and so do face-up cards that are not
	inSuit    bool // but only if they are of one suit
	whole     bool // and between columns all the face-up cards go, or none
	intoSpace bool // and only for an empty column
	// most is the longest run that there is room to move; nil is any.
	most func(s *State, to Pile) int
}

var (
	topCard = lift{} // which a pile lifts unless it says otherwise
	nothing = lift{never: true}
)

func (p *pile) compileRun() {
	switch p.run = p.build; {
	case p.lift.anyOrder:
		p.run = anyOnAny
	case p.lift.inSuit:
		p.run = p.build.inSuit()
	}
}

const kings = aces << (King - Ace)

func piles(groups ...[]pile) []pile {
	var all []pile
	for i, group := range groups {
		for _, p := range group {
			p.group = i
			all = append(all, p)
		}
	}
	return all
}

func several(n int, kind Kind, p pile) []pile {
	p.kind = kind
	if p.build == nil {
		p.build = new(build)
	}
	return slices.Repeat([]pile{p}, n)
}

func hand() []pile                      { return several(1, Hand, pile{}) }
func wastes(n int) []pile               { return several(n, Waste, pile{discard: true}) }
func cells(n int) []pile                { return several(n, Cell, pile{space: everyCard}) }
func tableau(n int, column pile) []pile { return several(n, Tableau, column) }

func foundations(n int, b *build) []pile {
	return several(n, Foundation, pile{build: b, space: aces, lift: nothing})
}

// discardFoundation is a foundation that is built in any suit, and that takes any card from the hand.
func discardFoundation(step func(under, card Rank) bool) []pile {
	return several(1, Foundation, pile{build: builds(step, anySuit), discard: true, lift: nothing})
}

// counting is a foundation that goes up by a step, in any suit, to its king.
func counting(first, step Rank) []pile {
	next := func(under, card Rank) bool { return under != King && card == under.plus(step) }
	return several(1, Foundation, pile{
		build: builds(next, anySuit), space: ofRank(first), first: first, step: step, lift: nothing,
	})
}

// build holds, for each face, the cards that may go on it.
type build [faceBits + 1]cardSet

// builds compiles a rule: the card is a step from the one under it, and their
// suits are related.
func builds(step func(under, card Rank) bool, suits func(a, b Suit) bool) *build {
	var b build
	for under := range everyCard.all {
		for c := range everyCard.all {
			if step(under.Rank(), c.Rank()) && suits(under.Suit(), c.Suit()) {
				b[under] |= only(c)
			}
		}
	}
	return &b
}

// bases returns the cards that c may go on.
func (b *build) bases(c Card) cardSet {
	var set cardSet
	for under := range everyCard.all {
		if b[under].has(c) {
			set |= only(under)
		}
	}
	return set
}

// inSuit returns the part of the rule that keeps to one suit.
func (b *build) inSuit() *build {
	var suited build
	for under := range everyCard.all {
		suited[under] = b[under] & ofSuit(under.Suit())
	}
	return &suited
}

func up(under, card Rank) bool        { return card == under+1 }
func down(under, card Rank) bool      { return up(card, under) }
func upOrDown(under, card Rank) bool  { return up(under, card) || down(under, card) }
func upRound(under, card Rank) bool   { return card == under.plus(1) }
func downRound(under, card Rank) bool { return upRound(card, under) }

func upOrDownRound(under, card Rank) bool { return upRound(under, card) || downRound(under, card) }

func inSuit(a, b Suit) bool      { return a == b }
func anySuit(_, _ Suit) bool     { return true }
func alternating(a, b Suit) bool { return a.Red() != b.Red() }

var (
	upInSuit     = builds(up, inSuit)
	downInSuit   = builds(down, inSuit)
	downAnySuit  = builds(down, anySuit)
	downByColour = builds(down, alternating)
	anyOnAny     = builds(func(_, _ Rank) bool { return true }, anySuit)
)
