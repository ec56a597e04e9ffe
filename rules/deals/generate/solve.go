package main

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"solitaire/rules"
	"solitaire/rules/solver"
)

// solveAll searches each position, one on each core.
func solveAll(positions []rules.State, o solver.Options) []solver.Result {
	results := make([]solver.Result, len(positions))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(positions); i = int(taken.Add(1)) - 1 {
				results[i] = solver.Solve(context.Background(), positions[i], o)
			}
		})
	}
	workers.Wait()
	return results
}
