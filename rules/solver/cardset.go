package solver

import (
	"math/bits"

	"solitaire/rules"
)

// cardSet has a bit for each face.
type cardSet uint64

const (
	faces             = 64
	anyCards          = ^cardSet(0)
	wholePack cardSet = 0x3ffe_3ffe_3ffe_3ffe
)

func only(c rules.Card) cardSet { return 1 << c.Face() }

func ofRank(r rules.Rank) cardSet { return 0x0001_0001_0001_0001 << r }

func setOf(cards []rules.Card) cardSet {
	var set cardSet
	for _, c := range cards {
		set |= only(c)
	}
	return set
}

func (set cardSet) has(c rules.Card) bool { return set&only(c) != 0 }

func (set cardSet) size() int32 { return int32(bits.OnesCount64(uint64(set))) }

func (set cardSet) first() rules.Card { return rules.Card(bits.TrailingZeros64(uint64(set))) }

// ranks returns one card for each rank in the set: the club.
func (set cardSet) ranks() cardSet { return (set | set>>16 | set>>32 | set>>48) & 0xffff }

// upFromAces returns, of each suit, the cards from the ace up to the first gap.
// Adding the aces carries through just those bits.
func (set cardSet) upFromAces() cardSet { return set &^ (set + ofRank(rules.Ace)) }

func (set cardSet) all(yield func(rules.Card) bool) {
	for set != 0 && yield(set.first()) {
		set &= set - 1
	}
}
