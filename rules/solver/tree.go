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
	nodeBytes      = 184
	candidateBytes = 13
)

// node is a visited position.
type node struct {
	state   rules.State
	parent  int32
	detours int32
	step    step
	steps   uint8 // see stepsAfter
	refills bool  // some move from the tableau draws on the talon
}

// tree is a best-first search with a queue for each stage of the game. It serves
// them in rotation, like a beam that keeps widening. It drops no candidate, so
// running out of candidates proves a loss.
type tree struct {
	*prepared
	lossTest lossTest // the game's, or nil to search lost positions too
	start    rules.State
	bound    int32 // only wins with fewer detours count
	nodes    paged[node]
	index    map[uint32]int32 // of the nodes, by the hash of their keys
	queues   []queue
	reserve  queue                // served only when every other queue is empty
	stage    int                  // the queue to serve next
	waiting  int                  // candidates in all the queues
	pages    int                  // of all the queues
	tried    [faces][faces]uint16 // how often each card has been put on each
	best     struct{ node, remaining int32 }

	// Scratch space, reused for each candidate.
	placeable    cardSet // the cards that may go on a column from the talon or a foundation
	looked       int
	state, child rules.State
	scoreParts   scoreParts
	legal, moves []rules.Move
	keys         [2][]byte
}

// No result depends on the seed, since keys are compared in full.
var seed = maphash.MakeSeed()

func newTree(start rules.State, bound int32) *tree {
	t := &tree{prepared: prepare(&start), start: start, bound: bound, index: map[uint32]int32{}, placeable: anyCards}
	t.lossTest = lossTestOf(start.Game())
	t.best.node, t.best.remaining = noNode, t.remaining(&start)
	return t
}

// withBound returns a search for wins with fewer detours than bound.
func (t *tree) withBound(bound int32) *tree {
	if t.bound == unbounded {
		return newTree(t.start, bound)
	}
	t.bound = bound
	return t
}

func (t *tree) bytes() int { return int(t.nodes.len)*nodeBytes + t.pages*pageSize*candidateBytes }

// searchNext tries the next candidate. After Won, the newest node is the win.
func (t *tree) searchNext() (looked int, verdict Verdict) {
	t.looked = 1
	switch {
	case t.nodes.len == 0:
		t.state = t.start
		t.playSafeMoves(nil, &t.state)
		t.visit(candidate{parent: noNode}, 0)
		verdict = t.expand()
	case t.waiting == 0 && t.reserve.len > 0:
		t.state = t.nodes.at(t.reserve.at(0).parent).state
		t.resume(t.reserve.pop())
		verdict = Unknown
	case t.waiting == 0:
		verdict = Lost
	default:
		verdict = t.follow(t.nextCandidate())
	}
	return t.looked, verdict
}

func (t *tree) nextCandidate() candidate {
	for t.stage >= len(t.queues) || t.queues[t.stage].len == 0 {
		t.stage = (t.stage + 1) % (len(t.queues) + 1)
	}
	if t.nodes.len < t.GreedyNodes && t.bound == unbounded {
		for i := range t.queues {
			q := &t.queues[i]
			if q.len > 0 && q.at(0).before(t.queues[t.stage].at(0)) {
				t.stage = i
			}
		}
	}
	t.waiting--
	return t.queues[t.stage].pop()
}

// follow takes a candidate's step. The same stage is served again if that gave
// no new position, or gave a good candidate of that stage.
func (t *tree) follow(c candidate) Verdict {
	parent := t.nodes.at(c.parent)
	detours := t.detoursAfter(parent, c.step)
	if detours >= t.bound {
		return Unknown
	}
	t.state = parent.state
	t.moves = t.take(t.moves[:0], &t.state, c.step)
	if c.step.move.Count == 0 {
		t.resume(c)
		t.stage++
		return Unknown
	}
	if !t.visit(c, detours) {
		return Unknown
	}
	if c.step.advances == 0 {
		timesTried := t.timesTried(&parent.state, c.step.move)
		*timesTried = max(*timesTried, *timesTried+1) // never wraps round to 0
	}
	verdict := t.expand()
	q := &t.queues[t.stage]
	if q.len == 0 || q.at(0).parent != t.nodes.len-1 || q.at(0).score >= c.score+t.Tolerance {
		t.stage++
	}
	return verdict
}

// visit makes a node of t.state, unless there is one that is as good: the same
// position, with the talon advanced no further.
func (t *tree) visit(c candidate, detours int32) bool {
	t.keys[0] = t.key(t.keys[0][:0], &t.state)
	slot := uint32(maphash.Bytes(seed, t.keys[0]))
	for i, taken := t.index[slot]; taken; i, taken = t.index[slot] {
		old := t.nodes.at(i)
		t.keys[1] = t.key(t.keys[1][:0], &old.state)
		if bytes.Equal(t.keys[0], t.keys[1]) {
			if t.reaches(&old.state, &t.state) && (t.bound == unbounded || old.detours <= detours) {
				return false
			}
			break
		}
		slot++
	}
	t.index[slot] = t.nodes.len
	if left := t.remaining(&t.state); left < t.best.remaining {
		t.best.node, t.best.remaining = t.nodes.len, left
	}
	*t.nodes.extend() = node{state: t.state, parent: c.parent, detours: detours, step: c.step, steps: t.stepsAfter(c)}
	return true
}

// line returns the moves from the start to a node.
func (t *tree) line(id int32) []rules.Move {
	var steps []step
	for n := t.nodes.at(id); n.parent != noNode; n = t.nodes.at(n.parent) {
		steps = append(steps, n.step)
	}
	s := t.start
	line := t.playSafeMoves(nil, &s)
	for _, st := range slices.Backward(steps) {
		line = t.take(line, &s, st)
	}
	return line
}
