package solver

import (
	"cmp"
	"runtime"
)

// A turn lasts firstTurn positions, plus one in turnShare of all those looked at so far.
const firstTurn, turnShare = 20_000, 16

// turns share a search between its main tree, which is kept until memory is full,
// and restarts: small trees that begin afresh with perturbed weights. A deal that one
// set of weights misjudges is often easy for another. Weights only order a tree's
// positions, so any of these trees that runs out of them has proved a loss.
type turns struct {
	restart *tree // nil in the main tree's turn
	taken   int32
	end     int // of this one, in positions
}

// treeInTurn returns the tree to search next.
func (s *Search) treeInTurn() *tree {
	main, t, looked := s.tree, &s.turns, s.result.Positions
	if main.Restarts == 0 || main.bound != unbounded {
		return main
	}
	if looked >= t.end {
		t.restart, t.end = nil, looked+firstTurn+looked/turnShare
		if t.taken%(main.Restarts+1) > 0 {
			t.restart = s.perturbedTree()
		}
		t.taken++
	}
	return cmp.Or(t.restart, main)
}

func (s *Search) perturbedTree() *tree {
	start := s.tree.start
	w := s.weights.Perturbed(start.Game(), uint64(s.result.Positions))
	return newTree(compile(start.Game(), start.Base(), w), start, unbounded)
}

// makeRoom puts a restart in place of trees that have filled the memory, and
// reports whether it did. Without a budget of positions, that would never end.
func (s *Search) makeRoom() bool {
	const fewestNodes = 1000 // in a tree that is worth starting
	nodes := s.tree.nodes.len
	if s.turns.restart != nil {
		nodes += s.turns.restart.nodes.len
	}
	if s.options.Positions <= 0 || s.result.Verdict == Won || nodes < fewestNodes {
		return false
	}
	if s.promising == nil {
		s.promising = s.Promising()
	}
	s.tree, s.turns.restart = s.perturbedTree(), nil
	runtime.GC() // or the old tree and the new would both take memory
	return true
}

func (s *Search) bytes() int {
	if s.turns.restart != nil {
		return s.tree.bytes() + s.turns.restart.bytes()
	}
	return s.tree.bytes()
}
