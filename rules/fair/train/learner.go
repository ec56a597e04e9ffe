package main

import (
	"math"
	"math/rand/v2"

	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
)

// weights are those that lead from one feature to the units, or from the units to the score.
type weights [player.Units]float32

// learner keeps a judge's weights in floating point, where small steps add up.
type learner struct {
	units         int // the others stay at 0, which costs nothing to store
	rows          [player.Features]weights
	squaredErrors [player.Features]float32 // a decaying sum, which shrinks a common feature's steps; 0 before its first use
	out           weights
	bias          float32
	random        *rand.Rand
}

// newLearner gives the first unit the weights of [player.CommonSense].
func newLearner(g *rules.Game, units int, random *rand.Rand) *learner {
	const tenthOfACard = 0.007 // in log-odds
	l := &learner{units: units, random: random}
	for i := range units {
		l.out[i] = 0.3 * float32(1-i%2*2)
	}
	l.out[0] = 1
	for f, worth := range player.CommonSense(g) {
		l.rows[f][0] = tenthOfACard * float32(worth)
	}
	return l
}

// descend takes a step of gradient descent, which moves the value of some features towards a target.
func (l *learner) descend(features []player.Feature, target, rate float32) {
	const outShare, leak, decay = 0.02, 1.0 / 16, 0.9999
	sums, score := l.sums(features), l.bias
	for i, sum := range sums {
		if i == 0 || sum > 0 {
			score += sum * l.out[i]
		}
	}
	miss := target - 1/(1+float32(math.Exp(float64(-score))))
	var gradient weights
	for i, sum := range sums[:l.units] {
		if gradient[i] = miss * l.out[i]; i == 0 || sum > 0 {
			l.out[i] += rate * outShare * miss * sum
		} else {
			gradient[i] *= leak // so that a unit can come back on
		}
	}
	l.bias += rate * outShare * miss
	for _, f := range features {
		if l.squaredErrors[f] == 0 {
			l.initialise(f)
		}
		l.squaredErrors[f] = l.squaredErrors[f]*decay + miss*miss
		l.rows[f].add(&gradient, rate/float32(math.Sqrt(float64(l.squaredErrors[f]+0.1))), l.units)
	}
}

// The two loops that training spends most time in take eight units at a step, since the compiler unrolls none.

func (l *learner) sums(features []player.Feature) (sums weights) {
	for at := 0; at < l.units; at += 8 {
		var a, b, c, d, e, f, g, h float32
		for _, feature := range features {
			w := (*[8]float32)(l.rows[feature%player.Features][at&24:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		copy(sums[at:], []float32{a, b, c, d, e, f, g, h})
	}
	return sums
}

func (w *weights) add(gradient *weights, step float32, units int) {
	for at := 0; at < units; at += 8 {
		w, g := (*[8]float32)(w[at&24:]), (*[8]float32)(gradient[at&24:])
		w[0], w[1], w[2], w[3] = w[0]+step*g[0], w[1]+step*g[1], w[2]+step*g[2], w[3]+step*g[3]
		w[4], w[5], w[6], w[7] = w[4]+step*g[4], w[5]+step*g[5], w[6]+step*g[6], w[7]+step*g[7]
	}
}

// initialise gives a feature small random weights at its first use, so that the units differ.
// One that a game never has keeps its zeros.
func (l *learner) initialise(f player.Feature) {
	l.squaredErrors[f] = 0.1
	for i := range l.units {
		l.rows[f][i] += 0.005 * float32(l.random.NormFloat64())
	}
}

// roundInto makes a judge that plays as the weights now stand.
func (l *learner) roundInto(judge *player.Judge) {
	for f := range player.Feature(player.Features) {
		if l.rows[f][0] != 0 {
			judge.SetRow(f, l.rows[f].rounded())
		}
	}
	judge.Out, judge.Bias = *l.out.rounded(), player.Score(l.bias*player.One*player.One)
}

func (w *weights) rounded() *[player.Units]int16 {
	var whole [player.Units]int16
	for i, weight := range w {
		whole[i] = int16(math.RoundToEven(float64(weight * player.One)))
	}
	return &whole
}
