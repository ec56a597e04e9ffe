package main

import (
	"math"
	"math/rand/v2"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/solver"
	"solitaire/rules/solver/internal/weights"
)

// The deals for checking and for training lie apart, and far above those that
// the docs measure and the lists hold.
const (
	firstCheckDeal    = 1_000_001
	firstTrainingDeal = 2_000_001
	trainingDeals     = 1_000_000_000
)

type tuner struct {
	game                      *rules.Game
	seed                      uint64
	rate                      float64
	rounds, positions, checks int
	advance                   func(int) // by so many searches
}

// fit improves weights by simultaneous perturbation (SPSA). Each round moves
// every weight a step up or down at random, searches one deal with that change
// and with its opposite, and shifts the weights towards the cheaper of the two.
func (t *tuner) fit(start weights.Weights) weights.Weights {
	random := rand.New(rand.NewPCG(t.seed, 0))
	w := start
	knobs := w.Knobs(t.game)
	values, change, sums := make([]float64, len(knobs)), make([]float64, len(knobs)), make([]float64, len(knobs))
	for i, k := range knobs {
		values[i] = float64(*k.Weight)
	}
	// The values wander, so the result is their mean over the last rounds.
	averaged := (t.rounds + 2) / 3
	for round := range t.rounds {
		deal := firstTrainingDeal + rules.Deal(random.Uint64N(trainingDeals))
		for i, k := range knobs {
			change[i] = k.Step * float64(2*random.IntN(2)-1)
		}
		costWith := func(sign float64) float64 {
			for i, k := range knobs {
				*k.Weight = int32(math.Round(values[i] + sign*change[i]))
			}
			return t.search(w, deal).cost
		}
		gain := costWith(-1) - costWith(1)
		rate := t.rate * (1 - 0.7*float64(round)/float64(t.rounds))
		for i := range knobs {
			values[i] += rate * gain * change[i]
			if round >= t.rounds-averaged {
				sums[i] += values[i]
			}
		}
	}
	for i, k := range knobs {
		*k.Weight = int32(math.Round(sums[i] / float64(averaged)))
	}
	return w
}

// outcome is how searches went: how many gave a verdict, and their mean cost.
type outcome struct {
	decided int
	cost    float64
}

func (t *tuner) check(w weights.Weights) outcome {
	var all outcome
	for i := range rules.Deal(t.checks) {
		one := t.search(w, firstCheckDeal+i)
		all.decided += one.decided
		all.cost += one.cost / float64(t.checks)
	}
	return all
}

// search costs the logarithm of the positions that a verdict takes, and of a
// win's length, since a player watches it. No verdict costs more, and more again
// the fewer cards got home, so that there is something to learn before any win.
func (t *tuner) search(w weights.Weights, deal rules.Deal) outcome {
	const longLine, undecided, noneHome = 1.5, 2.5, 4
	w.Restarts = 0 // they would search with other weights than these
	weights.Use(t.game, w)
	s, _ := t.game.Deal(deal) // the number is in range
	search := solver.New(s, solver.Options{Positions: t.positions})
	search.Run(math.MaxInt)
	t.advance(1)
	result := search.Result()
	cost := math.Log(float64(result.Positions))
	switch result.Verdict {
	case solver.Lost:
		return outcome{1, cost}
	case solver.Won:
		return outcome{1, cost + longLine*math.Log(float64(len(result.Moves))/float64(52*t.game.Packs()))}
	}
	left := play.CardsLeft(play.After(s, search.Promising()...))
	return outcome{0, cost + undecided + noneHome*float64(left)/float64(play.CardsLeft(&s))}
}
