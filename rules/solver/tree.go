package solver

import (
	"bytes"
	"hash/maphash"
	"math"
	"slices"

	"solitaire/rules"
)

const (
	noNode    = -1
	unbounded = math.MaxInt32

	// These are fixed, so that memory runs out at the same point everywhere. A
	// node's size includes its share of the index.
	nodeBytes = 184
	leadBytes = 13
)

// node is a visited position.
type node struct {
	state   rules.State
	parent  int32
	detours int32
	step    step
	refills bool // some move from the tableau draws on the talon
}

// tree is a best-first search with a queue for each stage of the game. It serves
// them in turn, like a beam that widens for ever, and drops no lead: so running
// out of leads is a proof.
type tree struct {
	*plan
	deadEnd deadEnd // the style's, or nil to go on regardless
	start   rules.State
	bound   int32 // only wins with fewer detours count
	nodes   paged[node]
	index   map[uint32]int32 // of the nodes, by the hash of their keys
	queues  []queue
	stage   int                  // the queue to serve next
	leads   int                  // in all the queues
	pages   int                  // of all the queues
	tried   [faces][faces]uint16 // how often each card has been put on each
	best    struct{ node, left int32 }

	// These are used afresh for each lead.
	looked       int
	state, child rules.State
	tally        tally
	legal, moves []rules.Move
	keys         [2][]byte
}

// No result depends on the seed, since keys are compared in full.
var seed = maphash.MakeSeed()

func newTree(start rules.State, bound int32) *tree {
	t := &tree{plan: planFor(&start), start: start, bound: bound, index: map[uint32]int32{}}
	t.deadEnd = t.style.deadEnd
	t.best.node, t.best.left = noNode, t.left(&start)
	return t
}

// within returns a search for wins with fewer detours than bound.
func (t *tree) within(bound int32) *tree {
	if t.bound == unbounded {
		return newTree(t.start, bound)
	}
	t.bound = bound
	return t
}

func (t *tree) bytes() int { return int(t.nodes.len)*nodeBytes + t.pages*pageSize*leadBytes }

// grow follows one lead. After Won, the newest node is the win.
func (t *tree) grow() (looked int, verdict Verdict) {
	t.looked = 1
	switch {
	case t.nodes.len == 0:
		t.state = t.start
		t.settle(nil, &t.state)
		t.visit(lead{parent: noNode}, 0)
		verdict = t.expand()
	case t.leads == 0:
		verdict = Lost
	default:
		verdict = t.follow(t.nextLead())
	}
	return t.looked, verdict
}

func (t *tree) nextLead() lead {
	for t.stage >= len(t.queues) || t.queues[t.stage].len == 0 {
		t.stage = (t.stage + 1) % (len(t.queues) + 1)
	}
	if t.nodes.len < t.greedy && t.bound == unbounded {
		for i := range t.queues {
			if q := &t.queues[i]; q.len > 0 && q.at(0).before(t.queues[t.stage].at(0)) {
				t.stage = i
			}
		}
	}
	t.leads--
	return t.queues[t.stage].pop()
}

// follow takes a lead's step. A stage keeps its turn if that gave nothing new,
// or if it gave a good lead of the same stage.
func (t *tree) follow(l lead) Verdict {
	parent := t.nodes.at(l.parent)
	detours := parent.after(l.step)
	if detours >= t.bound {
		return Unknown
	}
	t.state = parent.state
	t.moves = t.take(t.moves[:0], &t.state, l.step)
	if l.step.move.Count == 0 {
		t.turnOn(l.parent, l.step.turns)
		t.stage++
		return Unknown
	}
	if !t.visit(l, detours) {
		return Unknown
	}
	if l.step.turns == 0 {
		times := t.times(&parent.state, l.step.move)
		*times = max(*times, *times+1) // it stops at its limit
	}
	verdict := t.expand()
	if q := &t.queues[t.stage]; q.len == 0 || q.at(0).parent != t.nodes.len-1 || q.at(0).score >= l.score+t.dive {
		t.stage++
	}
	return verdict
}

// visit makes a node of t.state, unless there is one that is as good: the same
// position, with the talon turned no further.
func (t *tree) visit(l lead, detours int32) bool {
	t.keys[0] = t.key(t.keys[0][:0], &t.state)
	slot := uint32(maphash.Bytes(seed, t.keys[0]))
	for i, taken := t.index[slot]; taken; i, taken = t.index[slot] {
		old := t.nodes.at(i)
		if t.keys[1] = t.key(t.keys[1][:0], &old.state); bytes.Equal(t.keys[0], t.keys[1]) {
			if t.clock(&old.state) <= t.clock(&t.state) && (t.bound == unbounded || old.detours <= detours) {
				return false
			}
			break
		}
		slot++
	}
	t.index[slot] = t.nodes.len
	if left := t.left(&t.state); left < t.best.left {
		t.best.node, t.best.left = t.nodes.len, left
	}
	*t.nodes.extend() = node{state: t.state, parent: l.parent, detours: detours, step: l.step}
	return true
}

// clock grows with each card that leaves the hand, and with each redeal.
func (t *tree) clock(s *rules.State) int {
	size := talonSize(&t.start)
	return (t.start.Redeals()-s.Redeals())*(size+1) + size - len(s.Cards(hand))
}

// line returns the moves from the start to a node.
func (t *tree) line(id int32) []rules.Move {
	var steps []step
	for n := t.nodes.at(id); n.parent != noNode; n = t.nodes.at(n.parent) {
		steps = append(steps, n.step)
	}
	s := t.start
	line := t.settle(nil, &s)
	for _, st := range slices.Backward(steps) {
		line = t.take(line, &s, st)
	}
	return line
}
