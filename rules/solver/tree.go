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

	// Sizes are fixed, so that memory runs out at the same point everywhere. A
	// node's includes its share of the index.
	nodeBytes = 152 + 32
	leadBytes = 13
)

// node is a visited position.
type node struct {
	state   rules.State
	parent  int32
	detours int32
	step    step
	refills bool // a move from elsewhere draws on the talon
}

// tree is a best-first search that keeps a queue for each stage of the game and
// serves them in turn, like a beam that widens for ever. It drops no lead, so
// running out of them is a proof.
type tree struct {
	*plan
	start  rules.State
	bound  int32 // wins need fewer detours than this
	nodes  paged[node]
	index  map[uint32]int32 // nodes, by the hash of their keys
	queues []queue
	stage  int // the queue to serve next
	leads  int // in all the queues
	pages  int // of all the queues
	looked int
	best   struct{ node, left, score int32 }

	// Room that is used again for each position.
	state, child rules.State
	tally        tally
	legal, moves []rules.Move
	keys         [2][]byte
}

var seed = maphash.MakeSeed()

func newTree(start rules.State, bound int32) *tree {
	t := &tree{plan: planFor(&start), start: start, bound: bound, index: map[uint32]int32{}}
	t.best.node, t.best.left, t.best.score = noNode, t.left(&start), math.MinInt32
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
	if t.nodes.len == 0 {
		t.state = t.start
		t.settle(nil, &t.state)
		t.visit(lead{parent: noNode}, 0)
		verdict = t.expand()
		return t.looked, verdict
	}
	if t.leads == 0 {
		return 0, Lost
	}
	for t.stage >= len(t.queues) || t.queues[t.stage].len == 0 {
		t.stage = (t.stage + 1) % (len(t.queues) + 1)
	}
	l := t.queues[t.stage].pop()
	t.leads--
	parent := t.nodes.at(l.parent)
	detours := parent.after(l.step)
	if detours >= t.bound {
		return 1, Unknown
	}
	t.state = parent.state
	t.moves = t.take(t.moves[:0], &t.state, l.step)
	verdict = Unknown
	switch {
	case l.step.move.Count == 0:
		t.turnOn(l.parent, l.step.turns)
	case t.visit(l, detours):
		verdict = t.expand()
	default:
		return 1, Unknown
	}
	t.stage++
	return t.looked, verdict
}

// after counts the detours from the start to the end of a step.
func (n *node) after(st step) int32 {
	detours := n.detours + int32(st.turns)
	if st.turns > 0 && st.move.From == waste {
		detours-- // tidying plays the card straight from the hand
	}
	if st.move.Count > 0 && (st.move.To.Kind() != rules.Foundation || st.turns == 0 && detour(&n.state, st.move)) {
		detours++
	}
	return detours
}

// visit makes a node of t.state, unless there is one that is as good: the same
// position, with the talon turned no further.
func (t *tree) visit(l lead, detours int32) bool {
	t.keys[0] = t.key(t.keys[0][:0], &t.state)
	slot := uint32(maphash.Bytes(seed, t.keys[0]))
	for i, taken := t.index[slot]; taken; i, taken = t.index[slot] {
		old := t.nodes.at(i)
		if t.keys[1] = t.key(t.keys[1][:0], &old.state); !bytes.Equal(t.keys[0], t.keys[1]) {
			slot++
		} else if t.clock(&old.state) <= t.clock(&t.state) && (t.bound == unbounded || old.detours <= detours) {
			return false
		} else {
			break
		}
	}
	t.index[slot] = t.nodes.len
	if left := t.left(&t.state); left < t.best.left || left == t.best.left && l.score < t.best.score {
		t.best.node, t.best.left, t.best.score = t.nodes.len, left, l.score
	}
	*t.nodes.extend() = node{state: t.state, parent: l.parent, detours: detours, step: l.step}
	return true
}

// clock grows with each card that leaves the hand, and with each redeal.
func (t *tree) clock(s *rules.State) int {
	size := talonSize(&t.start)
	return (t.start.Redeals()-s.Redeals())*(size+1) + size - len(s.Cards(hand))
}

// expand queues the steps from the newest node, whose position is t.state.
func (t *tree) expand() Verdict {
	s, id := &t.state, t.nodes.len-1
	if t.legal = s.Legal(t.legal[:0]); len(t.legal) == 0 && s.Status() == rules.Won {
		return Won
	}
	t.count(&t.tally, s)
	var before rules.Move
	for _, m := range t.legal {
		if !(t.talon && (m.From == hand || m == redeal)) && !t.redundant(s, m, before) {
			t.try(id, step{0, m})
		}
		before = m
	}
	if t.talon {
		t.turnOn(id, 0)
	}
	return Unknown
}

// turnOn turns the talon of t.state to its next playable card, and queues the
// ways to play that card and a lead for turning further. Other moves could as
// well have come before the turning, and a second time round offers nothing new.
func (t *tree) turnOn(id int32, turns uint8) {
	s, refills := &t.state, t.nodes.at(id).refills
	playable := takenBy(t.homes, s, t.starters) | takenBy(t.sources, s, anyCards)
	for int(turns) <= talonSize(s) && (s.Top(hand) != 0 || s.Redeals() > 0 && s.Top(waste) != 0) {
		s.Apply(turn(s))
		if turns++; !refills && !playable.has(s.Top(waste)) {
			continue
		}
		t.looked++
		t.legal = slices.DeleteFunc(s.Legal(t.legal[:0]), func(m rules.Move) bool {
			return m.From == hand || m == redeal || m.From != waste && !refills
		})
		if len(t.legal) == 0 {
			continue
		}
		t.count(&t.tally, s)
		var before rules.Move
		for _, m := range t.legal {
			if !t.redundant(s, m, before) {
				t.try(id, step{turns, m})
			}
			before = m
		}
		t.queue(s, lead{t.tally.total, id, step{turns: turns}})
		return
	}
}

// try scores a move from t.state and queues it.
func (t *tree) try(id int32, st step) {
	s := &t.child
	*s = t.state
	s.Apply(st.move)
	if t.talon && st.move.From != waste {
		if talonSize(s) != talonSize(&t.state) {
			t.nodes.at(id).refills = true
		} else if st.turns > 0 {
			return
		}
	}
	t.moves = t.settle(append(t.moves[:0], st.move), s)
	t.queue(s, lead{t.rescore(&t.tally, s, t.moves), id, st})
}

func (t *tree) queue(s *rules.State, l lead) {
	t.looked++
	detours := t.nodes.at(l.parent).after(l.step)
	if detours >= t.bound {
		return
	}
	stage := t.clock(s)
	l.score += detours * t.weights.detour
	if t.bound != unbounded {
		stage = int(detours)
	}
	for stage >= len(t.queues) {
		t.queues = append(t.queues, queue{})
	}
	q := &t.queues[stage]
	t.pages -= len(q.pages)
	q.push(l)
	t.pages += len(q.pages)
	t.leads++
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
