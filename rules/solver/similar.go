package solver

import (
	"math/bits"
	"slices"

	"solitaire/rules"
)

// A search that only goes by score can spend all its time rearranging one good position.
// So a candidate gets a penalty that grows with the similar positions already visited.

// signature is a hash that similar positions share. It covers what is hard to change:
// the foundations, and which cards are loose or face down. It only orders the
// search, so a collision does no harm.
type signature uint32

func signatureOf(c rules.Card, loose bool) signature {
	n := uint32(c.Face()) * uint32(2*oneIf(loose)+oneIf(!c.FaceUp()))
	return signature(bits.RotateLeft32(n*0x9e3779b1, 15) * 0x85ebca6b)
}

func signatureOfSets(wanted, inReach cardSet) signature {
	return signature((uint64(wanted)*0x9e3779b97f4a7c15 + uint64(inReach)*0xc2b2ae3d27d4eb4f) >> 32)
}

// visitCounts counts the positions visited with each signature. Its length is a power of two.
type visitCounts []uint16

const fewestCounts, mostCounts = 1 << 10, 1 << 18

// level is the number of times that a signature's count has doubled.
func (c visitCounts) level(k signature) int32 { return int32(bits.Len16(*c.at(k))) }

func (c visitCounts) at(k signature) *uint16 { return &c[int(k>>levelBits)&(len(c)-1)] }

// To save memory, the low bits of a candidate's signature hold the level that its penalty was last set for.
const (
	levelBits           = 5
	levelMask signature = 1<<levelBits - 1
)

// updatePenalty brings a candidate's penalty up to date, and reports whether it has grown.
func (t *tree) updatePenalty(c *candidate) bool {
	level, before := t.visitCounts.level(c.signature), int32(c.signature&levelMask)
	c.score += t.Crowded * (level - before)
	c.signature = c.signature&^levelMask | signature(level)
	return level > before
}

// countVisit counts one more position with a signature.
func (t *tree) countVisit(k signature) {
	countUp(t.visitCounts.at(k))
	if len(t.visitCounts) < min(mostCounts, 2*int(t.nodes.len)) {
		t.visitCounts = slices.Concat(t.visitCounts, t.visitCounts) // each signature keeps its count
	}
}

// countUp adds 1, but stops at the largest value.
func countUp(n *uint16) { *n = max(*n, *n+1) }
