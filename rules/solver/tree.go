package solver

import (
	"math"
	"sync"

	"solitaire/rules"
)

const unbounded = math.MaxInt32

// tree is a best-first search with a queue for each stage of the game. It takes from
// each queue in turn, like a beam search that keeps widening. It drops no candidate that
// a win could need, so running out of candidates proves a loss.
type tree struct {
	*prepared
	visited
	lossTest  lossTest // the game's, or nil to search lost positions too
	start     rules.State
	talonSize int   // at the start
	hasHand   bool  // there are cards to draw, or a redeal
	bound     int32 // only wins with fewer detours count
	best      struct{ node, remaining int32 }

	queues   []queue
	deferred queue // served only when every other queue is empty
	stage    int   // the queue to serve next
	waiting  int   // candidates in the queues, not counting the deferred
	pages    int   // of those queues

	visitCounts visitCounts
	tried       [faces][faces]uint16 // how often each card has been put on each

	// Scratch space, reused for each candidate.
	placeable    cardSet    // the cards that may go on a column from the talon or a foundation
	undo         rules.Move // leads from the newest node back to its parent, if it is legal
	looked       int
	state, other rules.State
	scorer       scorer
	legal, moves []rules.Move
	newKey       []byte
}

// spareTrees holds trees that are finished with. A quick deal would otherwise spend
// about a tenth of its time on allocating memory.
var spareTrees sync.Pool

// release offers the memory of t, which must not be used again, to a later tree. A large
// tree is left to the garbage collector, since no limit on memory would count it.
func (t *tree) release() {
	const small = 512 << 10
	if t.bytes() < small {
		spareTrees.Put(t)
	}
}

func newTree(p *prepared, start rules.State, bound int32) *tree {
	t, _ := spareTrees.Get().(*tree)
	if t == nil || t.prepared != p {
		t = &tree{
			visited: visited{index: make(map[uint32]int32, 200)}, scorer: newScorer(p),
			legal: make([]rules.Move, 0, 64), newKey: make([]byte, 0, 128),
		}
	}
	*t = tree{
		prepared: p, lossTest: p.chooseLossTest(), start: start, bound: bound, placeable: anyCards,
		talonSize: talonSize(&start), hasHand: start.Top(hand) != 0 || start.Redeals() > 0,
		visited: t.emptied(), queues: t.queues[:0], scorer: t.scorer, legal: t.legal, newKey: t.newKey,
		visitCounts: append(t.visitCounts[:0], make(visitCounts, fewestCounts)...),
	}
	t.best.node, t.best.remaining = noNode, t.remaining(&start)
	return t
}

// withBound returns a search for wins with fewer detours than bound.
func (t *tree) withBound(bound int32) *tree {
	if t.bound == unbounded {
		return newTree(t.prepared, t.start, bound)
	}
	t.bound = bound
	return t
}

// These sizes are constants, so that memory runs out at the same point on every platform.
// They include overhead: the index for a node, and the list of pages for all of them.
const nodeBytes, stateBytes, candidateBytes, countBytes = 32 + 20, 161, 17, 2

func (t *tree) bytes() int {
	return int(t.nodes.len)*nodeBytes + int(t.states.len)*stateBytes + len(t.keys.pages)*keyPageBytes +
		(t.pages+len(t.deferred.pages))*pageSize*candidateBytes + len(t.visitCounts)*countBytes
}

// remaining counts the cards of s that are still to send home and to turn up.
func (t *tree) remaining(s *rules.State) int32 {
	t.scorer.set(s)
	return t.scorer.remaining
}

// searchNext tries the next candidate. After Won, the newest node is the win.
func (t *tree) searchNext() (looked int, verdict Verdict) {
	t.looked, verdict = 1, Unknown
	switch {
	case t.nodes.len == 0:
		t.state = t.start
		t.playSafeMoves(nil, &t.state)
		t.visit(candidate{parent: noNode}, 0)
		verdict = t.expand()
	case t.waiting > 0:
		verdict = t.follow(t.nextCandidate())
	case t.deferred.len > 0:
		c := t.deferred.pop()
		t.restore(c.parent)
		t.resume(c)
	default:
		verdict = Lost
	}
	return t.looked, verdict
}

func (t *tree) nextCandidate() candidate {
	for t.stage >= len(t.queues) || t.queues[t.stage].len == 0 {
		t.stage = (t.stage + 1) % (len(t.queues) + 1)
	}
	if t.nodes.len < t.GreedyNodes && t.bound == unbounded {
		best := t.queues[t.stage].at(0)
		for i := range t.queues {
			if q := &t.queues[i]; q.len > 0 && q.at(0).before(best) {
				t.stage, best = i, q.at(0)
			}
		}
	}
	t.waiting--
	q := &t.queues[t.stage]
	c := q.pop()
	for t.updatePenalty(&c) && q.len > 0 && q.at(0).before(&c) {
		q.push(c)
		c = q.pop()
	}
	return c
}

// follow takes a candidate's step. The same stage is served again if that gave
// no new position, or gave a good candidate of that stage.
func (t *tree) follow(c candidate) Verdict {
	parent := t.nodes.at(c.parent)
	detours := t.detoursAfter(parent, c.step)
	if detours >= t.bound || parent.dominated {
		return Unknown
	}
	t.restore(c.parent)
	if c.step.move.Count == 0 {
		t.moves = t.take(t.moves[:0], &t.state, c.step)
		t.resume(c)
		t.stage++
		return Unknown
	}
	t.other = t.state
	t.moves = t.take(t.moves[:0], &t.state, c.step)
	if !t.visit(c, detours) {
		return Unknown
	}
	t.countVisit(c.signature)
	t.undo = rules.Move{}
	if m := c.step.move; c.step.advances == 0 {
		countUp(t.timesTried(&t.other, m))
		if len(t.moves) == 1 && reversible(t.other.Play(m)) {
			t.undo = rules.Move{From: m.To, To: m.From, Count: m.Count}
		}
	}
	verdict := t.expand()
	q := &t.queues[t.stage]
	if q.len == 0 || q.at(0).parent != t.nodes.len-1 || q.at(0).score >= c.score+t.Tolerance {
		t.stage++
	}
	return verdict
}

// reversible reports whether moving the same cards back would undo a move.
func reversible(e rules.Effect) bool { return len(e.Transfers()) == 1 && len(e.TurnedUp()) == 0 }

// Where a stage is a count of moves, there is a last stage. Without one, new stages
// could keep the first from ever being served again. The limit grows with the tree,
// since a hard deal may need a long line.
const (
	firstLastStage, finalLastStage = 48, 120
	nodesToAStage                  = 512
	lastStageOfRow                 = 20 // while there is another row to deal
)

// stageOf says how far into the game a candidate is, given its hand's progress.
// Scores are compared only within a stage, so that a move that must make the
// score worse, such as dealing a row, still gets tried.
func (t *tree) stageOf(c candidate, progress int, detours int32) int {
	last := min(firstLastStage+int(t.nodes.len)/nodesToAStage, finalLastStage)
	switch {
	case t.rows:
		if progress < t.talonSize {
			last = lastStageOfRow
		}
		return (progress+t.traits.Draw-1)/t.traits.Draw*(lastStageOfRow+1) + min(int(t.stepsAfter(c)), last)
	case t.endless():
		return min(int(t.stepsAfter(c)), last)
	case t.hasHand:
		return progress
	}
	return min(int(detours), last)
}

// stepsAfter counts the steps to a candidate from the start or the last row dealt.
func (t *tree) stepsAfter(c candidate) uint8 {
	if c.parent == noNode || c.step.move == dealRow {
		return 0
	}
	return min(t.nodes.at(c.parent).steps, math.MaxUint8-1) + 1
}
