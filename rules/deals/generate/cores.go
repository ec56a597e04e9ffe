package main

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"solitaire/rules"
	"solitaire/rules/solver"
)

// onEachCore does some jobs, one on each core, and returns their results in order.
func onEachCore[Job, Result any](jobs []Job, do func(Job) Result) []Result {
	results := make([]Result, len(jobs))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(jobs); i = int(taken.Add(1)) - 1 {
				results[i] = do(jobs[i])
			}
		})
	}
	workers.Wait()
	return results
}

func solveAll(positions []rules.State, o solver.Options) []solver.Result {
	return onEachCore(positions, func(s rules.State) solver.Result { return solver.Solve(context.Background(), s, o) })
}
