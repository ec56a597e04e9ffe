// Package background runs the solver beside a game that is being played.
package background

import (
	"solitaire/rules"
	"solitaire/rules/solver"
)

// Memory is what a browser can spare for a search, in bytes.
const Memory = 64 << 20

// Solve searches so many positions. It calls goOn many times a millisecond, and
// stops early if that returns false.
func Solve(s rules.State, positions int, goOn func() bool) *solver.Search {
	const slice = 100
	search := solver.New(s, solver.Options{Positions: positions, Memory: Memory})
	for done := false; !done && goOn(); {
		done = search.Run(slice)
	}
	return search
}
