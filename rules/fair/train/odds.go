package main

import (
	"math"
	"math/rand/v2"

	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// tally is some answers: what was expected of them in all, and how many led to a win.
type tally struct{ answers, expected, wins float64 }

func (t *tally) add(o tally) {
	*t = tally{t.answers + o.answers, t.expected + o.expected, t.wins + o.wins}
}

func (t tally) won() float64 { return t.wins / t.answers }

// calibrate plays fresh deals, and counts what came of each value.
func calibrate(g *rules.Game, k *player.Knowledge, deals int, random *rand.Rand, advance func(int)) player.Odds {
	var byValue [200]tally
	undecided := tally{answers: 1}
	pl := player.New(g, k, always)
	pl.Effort.Retry = false // it is slow, and changes how very few games end
	for range deals {
		answers, win := follow(pl, practiceDeal(g, random))
		for _, a := range answers {
			if a.Value == 0 {
				undecided.add(tally{1, 0, win})
				continue
			}
			byValue[int(a.Value)*len(byValue)/int(player.Best+1)].add(tally{1, float64(a.Value), win})
		}
		advance(1)
	}
	odds := player.Odds{Undecided: int32(player.Certain * undecided.won())}
	points := inSteps(rising(byValue[:]), len(odds.Curve))
	for i := 0; i < len(odds.Curve) && len(points) > 0; i++ {
		p := points[min(i, len(points)-1)]
		odds.Curve[i] = player.Point{Value: player.Value(p.expected / p.answers), Chance: int32(player.Certain * p.won())}
	}
	return odds
}

// follow plays a game out. It returns the answers that were estimates, and 1 for a win.
func follow(pl *player.Player, start rules.State) (estimates []player.Answer, win float64) {
	for p := play.Dealt(start); ; {
		a := pl.Answer(&p)
		switch {
		case a.Verdict == solver.Won:
			return estimates, 1
		case len(a.Moves) == 0:
			return estimates, 0
		}
		estimates = append(estimates, a)
		p.Play(a.Moves...)
	}
}

// rising pools neighbours until a higher value never means a lower chance.
func rising(tallies []tally) []tally {
	var pooled []tally
	for _, t := range tallies {
		if t.answers == 0 {
			continue
		}
		for len(pooled) > 0 && pooled[len(pooled)-1].won() >= t.won() {
			t.add(pooled[len(pooled)-1])
			pooled = pooled[:len(pooled)-1]
		}
		pooled = append(pooled, t)
	}
	return pooled
}

// inSteps pools rising tallies into at most n, by their chance. So a curve has its
// points where it is steep, and more of them near 0 and 1, where it bends.
func inSteps(tallies []tally, n int) (steps []tally) {
	last := -1
	for _, t := range tallies {
		if step := min(n-1, int(float64(n)*math.Asin(math.Sqrt(t.won()))/(math.Pi/2))); step > last {
			steps, last = append(steps, tally{}), step
		}
		steps[len(steps)-1].add(t)
	}
	return steps
}
