package solver

import (
	"bytes"
	"hash/maphash"
	"slices"

	"solitaire/rules"
)

const noNode = -1

// node is a visited position.
type node struct {
	key       storedKey
	parent    int32
	state     int32 // its place in visited.states, if replays is 0
	detours   int32
	step      step   // from the parent
	progress  uint16 // of the hand
	replays   uint8  // the steps from the last node that keeps its state
	steps     uint8  // see stepsAfter
	lap       uint8  // of the talon
	refills   bool   // some move from the tableau draws on the talon
	dominated bool   // a later node is at least as good, so this one's candidates are skipped
}

// visited holds the nodes of a tree. The first ones all keep their state, which is
// quickest. After that most do not, and theirs is made again from an ancestor's.
type visited struct {
	nodes       paged[node]
	states      paged[rules.State]
	keys        keyStore
	index       map[uint32]int32 // of the nodes, by the hash of their keys
	keepAllUpTo int32
}

const mostReplays = 5

// No result depends on the seed, since keys are compared in full.
var seed = maphash.MakeSeed()

// emptied returns a set of no nodes that will use the memory of v again.
func (v *visited) emptied() visited {
	clear(v.index)
	return visited{
		nodes: v.nodes.emptied(), states: v.states.emptied(), keys: keyStore{v.keys.pages[:0]},
		index: v.index, keepAllUpTo: 1 << 16,
	}
}

// find returns the node with a key, or nil, and the key's slot in the index.
func (v *visited) find(key []byte) (*node, uint32) {
	for slot := uint32(maphash.Bytes(seed, key)); ; slot++ {
		id, taken := v.index[slot]
		if !taken {
			return nil, slot
		}
		if n := v.nodes.at(id); bytes.Equal(v.keys.at(n.key), key) {
			return n, slot
		}
	}
}

// visit makes a node of t.state, which c led to, unless there is one that is as
// good: the same key, with the hand's progress no further.
func (t *tree) visit(c candidate, detours int32) bool {
	t.newKey = t.key(t.newKey[:0], &t.state, c.step.move)
	n := node{parent: c.parent, detours: detours, step: c.step, progress: uint16(t.handProgress(&t.state))}
	switch old, slot := t.find(t.newKey); {
	case old == nil:
		n.key, t.index[slot] = t.keys.add(t.newKey), t.nodes.len
	case t.asGood(old, &n):
		return false
	default:
		n.key, t.index[slot], old.dominated = old.key, t.nodes.len, t.asGood(&n, old)
	}
	n.steps = t.stepsAfter(c)
	if t.nodes.len >= t.keepAllUpTo {
		n.replays = (t.nodes.at(c.parent).replays + 1) % (mostReplays + 1)
	}
	if n.replays == 0 {
		n.state = t.states.len
		*t.states.extend() = t.state
	}
	*t.nodes.extend() = n
	return true
}

// asGood reports whether a has every win that b has, given that their keys are equal.
func (t *tree) asGood(a, b *node) bool {
	return (t.endless() || a.progress <= b.progress) && (t.bound == unbounded || a.detours <= b.detours)
}

// restore puts a node's position in t.state.
func (t *tree) restore(id int32) {
	n := t.nodes.at(id)
	if n.replays == 0 {
		t.state = *t.states.at(n.state)
		return
	}
	t.restore(n.parent)
	t.moves = t.take(t.moves[:0], &t.state, n.step)
}

// line returns the moves from the start to a node.
func (t *tree) line(id int32) []rules.Move {
	steps := make([]step, 0, 128)
	for n := t.nodes.at(id); n.parent != noNode; n = t.nodes.at(n.parent) {
		steps = append(steps, n.step)
	}
	s := t.start
	line := t.playSafeMoves(make([]rules.Move, 0, 2*len(steps)), &s)
	for _, st := range slices.Backward(steps) {
		line = t.take(line, &s, st)
	}
	return line
}
