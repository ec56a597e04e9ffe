package rules

import (
	"math/bits"
	"strconv"
	"strings"
)

// cardSet is a set of faces: twins are one member.
type cardSet uint64

const (
	aces      cardSet = 0x0002_0002_0002_0002
	clubs     cardSet = 0x0000_0000_0000_3ffe
	everyCard cardSet = 0x3ffe_3ffe_3ffe_3ffe
	redCards  cardSet = 0x0000_3ffe_3ffe_0000
)

func only(c Card) cardSet { return 1 << c.Face() }

func ofRank(r Rank) cardSet { return aces << (r - Ace) }

func ofSuit(s Suit) cardSet { return clubs << (s << suitShift) }

func (set cardSet) has(c Card) bool { return set&only(c) != 0 }

func (set cardSet) all(yield func(Card) bool) {
	for set != 0 && yield(Card(bits.TrailingZeros64(uint64(set)))) {
		set &= set - 1
	}
}

// String says the set as a player would: "a red 8", "the 6♠ or the 8♠".
func (set cardSet) String() string {
	var choices []string
	for r := Ace; r <= King; r++ {
		word := r.word()
		switch these := set & ofRank(r); these {
		case ofRank(r):
			if r == Ace || r == 8 {
				choices = append(choices, "an "+word)
			} else {
				choices = append(choices, "a "+word)
			}
		case ofRank(r) & redCards:
			choices = append(choices, "a red "+word)
		case ofRank(r) &^ redCards:
			choices = append(choices, "a black "+word)
		default:
			for c := range these.all {
				choices = append(choices, "the "+c.Name())
			}
		}
	}
	return strings.Join(choices, " or ")
}

func (r Rank) word() string {
	switch {
	case r == Ace:
		return "ace"
	case r >= Jack:
		return [...]string{"jack", "queen", "king"}[r-Jack]
	}
	return strconv.Itoa(int(r))
}

// Name gives the card as a sentence shows it: 10♦.
func (c Card) Name() string {
	return strings.Replace(c.Face().String()[:1], "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}
