package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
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

// estimate is an answer that was no proof, and what came of it.
type estimate struct {
	value  player.Value // 0 if it was the solver's
	unseen int
	win    float64
}

// calibrate plays fresh deals, every other one from where a casual player has got to, and fits the odds to what came of each value.
func calibrate(g *rules.Game, k *player.Knowledge, deals int, random *rand.Rand, advance func(int)) player.Odds {
	var judged []estimate
	undecided := tally{answers: 1}
	pl := player.New(g, k, always)
	pl.Effort.Retry = player.BeforeRows
	for i := range deals {
		start := practiceDeal(g, random)
		if i%2 == 1 {
			start.Play(casualMoves(anyStyle(random), start.State, random)...)
		}
		for _, e := range follow(pl, start) {
			if e.value == 0 {
				undecided.add(tally{1, 0, e.win})
			} else {
				judged = append(judged, e)
			}
		}
		advance(1)
	}
	odds := fit(judged)
	odds.Undecided = int32(player.Certain * undecided.won())
	return odds
}

// follow plays a game out, and returns the answers that were estimates. It stops where the seen
// cards prove a loss, since a hint gives no estimate there, and those positions would lower the others' chances.
func follow(pl *player.Player, p play.Position) (estimates []estimate) {
	for fair.ViewOf(p.Seen()).Loss().IsZero() {
		a := pl.Answer(&p)
		if a.Verdict == solver.Won {
			for i := range estimates {
				estimates[i].win = 1
			}
		}
		if a.Verdict == solver.Won || len(a.Moves) == 0 {
			return estimates
		}
		estimates = append(estimates, estimate{value: a.Value, unseen: p.CountUnseen()})
		p.Play(a.Moves...)
	}
	return estimates
}

// fit tries several allowances for the unseen cards, and returns the odds with the least squared error.
func fit(estimates []estimate) (best player.Odds) {
	const tries = 40 // of which the last would count a game's first value as halfway to a win
	if len(estimates) == 0 {
		return best
	}
	most := slices.MaxFunc(estimates, func(a, b estimate) int { return a.unseen - b.unseen }).unseen
	least := math.Inf(1)
	for try := range tries + 1 {
		odds := player.Odds{PerUnseen: player.Best * player.Value(try) / player.Value(2*tries*most)}
		var byValue [200]tally
		for _, e := range estimates {
			v := odds.Adjust(e.value, e.unseen)
			byValue[int(v)*len(byValue)/int(player.Best+1)].add(tally{1, float64(v), e.win})
		}
		pooled, missed := rising(byValue[:]), 0.0
		for _, t := range pooled {
			missed += t.wins * (1 - t.won())
		}
		points := inSteps(pooled, len(odds.Curve))
		for i := range odds.Curve {
			p := points[min(i, len(points)-1)]
			odds.Curve[i] = player.Point{Value: player.Value(p.expected / p.answers), Chance: int32(player.Certain * p.won())}
		}
		if missed < least {
			best, least = odds, missed
		}
	}
	return best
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
