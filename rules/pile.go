package rules

import "slices"

// pile declares one pile of a game. The functions below are the vocabulary.
type pile struct {
	kind    Kind
	name    Pile
	group   int     // the same for piles that were declared together
	build   *build  // what goes on its top card
	space   cardSet // what goes on it when it is empty
	lift    lift    // how many cards leave it at once
	discard bool    // takes any card from the hand, whatever lies there
	refills bool    // draws a card from the waste or the hand when it empties
	blind   bool    // keeps its top card face down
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

func hand() []pile                       { return several(1, Hand, pile{}) }
func wastes(n int) []pile                { return several(n, Waste, pile{discard: true}) }
func cells(n int) []pile                 { return several(n, Cell, pile{space: everyCard}) }
func tableau(n int, column pile) []pile  { return several(n, Tableau, column) }
func foundations(n int, b *build) []pile { return several(n, Foundation, pile{build: b, space: aces}) }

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

func up(under, card Rank) bool        { return card == under+1 }
func down(under, card Rank) bool      { return up(card, under) }
func upOrDown(under, card Rank) bool  { return up(under, card) || down(under, card) }
func upRound(under, card Rank) bool   { return card == under.plus(1) }
func downRound(under, card Rank) bool { return upRound(card, under) }

func inSuit(a, b Suit) bool      { return a == b }
func anySuit(_, _ Suit) bool     { return true }
func alternating(a, b Suit) bool { return a.Red() != b.Red() }

var (
	upInSuit     = builds(up, inSuit)
	downInSuit   = builds(down, inSuit)
	downByColour = builds(down, alternating)
)

// lift says how many cards may go from one column to another. The zero lift
// is one card at a time.
type lift struct {
	most  func(s *State, to Pile) int
	whole bool   // all the face-up cards go, or none
	why   string // refuses too long a run; if empty, the figures are given
}

func anyRun(*State, Pile) int { return int(King) }
