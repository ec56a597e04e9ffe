package solver

import (
	"math/bits"
	"slices"

	"solitaire/rules"
)

// knot is a hash of what is hard to change in a position: the foundations, and
// which cards are loose or face down. Moving built cards about leaves it as it is.
// It only steers the search, so two that collide do no harm.
type knot uint32

func knotOf(c rules.Card, loose bool) knot {
	n := uint32(c.Face()) * uint32(2*oneIf(loose)+oneIf(!c.FaceUp()))
	return knot(bits.RotateLeft32(n*0x9e3779b1, 15) * 0x85ebca6b)
}

func knotOfSets(wanted, inReach cardSet) knot {
	return knot((uint64(wanted)*0x9e3779b97f4a7c15 + uint64(inReach)*0xc2b2ae3d27d4eb4f) >> 32)
}

// crowds counts the positions visited with each knot. A search that only goes by
// score can spend all its time rearranging one good position, so a candidate
// costs more the larger its crowd. The length is a power of two.
type crowds []uint16

const fewestCrowds, mostCrowds = 1 << 10, 1 << 18

// level is the number of times that a knot's crowd has doubled.
func (c crowds) level(k knot) int32 { return int32(bits.Len16(*c.at(k))) }

func (c crowds) at(k knot) *uint16 { return &c[int(k>>levelBits)&(len(c)-1)] }

// A candidate keeps the level that its score allows for in the low bits of its knot.
const (
	levelBits      = 5
	levelMask knot = 1<<levelBits - 1
)

// charge brings a candidate's score up to date with its crowd, and reports
// whether that has grown.
func (t *tree) charge(c *candidate) bool {
	level, charged := t.crowds.level(c.knot), int32(c.knot&levelMask)
	c.score += t.Crowded * (level - charged)
	c.knot = c.knot&^levelMask | knot(level)
	return level > charged
}

// join counts one more position with a knot.
func (t *tree) join(k knot) {
	countUp(t.crowds.at(k))
	if len(t.crowds) < min(mostCrowds, 2*int(t.nodes.len)) {
		t.crowds = slices.Concat(t.crowds, t.crowds) // each knot keeps its count
	}
}

// countUp never wraps round to 0.
func countUp(n *uint16) { *n = max(*n, *n+1) }
