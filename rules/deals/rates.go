package deals

import (
	_ "embed"
	"fmt"

	"solitaire/rules"
)

// Each line is a game's id and the three counts of its [Rate]. `make rates` writes them.
//
//go:embed rates.txt
var rates string

// Rate counts the solver's verdicts on a game's first deals.
type Rate struct{ Won, Lost, Unknown int }

// Deals returns how many deals were tried.
func (r Rate) Deals() int { return r.Won + r.Lost + r.Unknown }

// RateOf returns a game's rate, which is zero if it has not been measured.
func RateOf(g *rules.Game) (r Rate) {
	_, _ = fmt.Sscan(lookUp(rates, g.ID()), &r.Won, &r.Lost, &r.Unknown) // A test checks the file.
	return r
}
