package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// practiceDeal returns a deal whose number is above those of all the deals that are measured.
func practiceDeal(g *rules.Game, random *rand.Rand) rules.State {
	s, _ := g.Deal(1<<32 + rules.Deal(random.Uint32()))
	return s
}

func always() bool { return true }

// practise teaches a new judge by its own play, for so many turns.
func practise(g *rules.Game, turns int, random *rand.Rand, advance func(int)) *player.Knowledge {
	const rate = 0.03
	k := &player.Knowledge{}
	if first := play.Dealt(practiceDeal(g, random)); first.AllSeen() {
		return k // the solver plays it all
	}
	l, pl := newLearner(g, &k.Judge, random), player.New(g, k, always)
	pl.Effort = player.Effort{Turn: 60, Patience: 1500}
	for done := 0; done < turns; {
		judged, reward := playOut(pl, practiceDeal(g, random))
		left := 1 - float32(done)/float32(turns)
		l.study(judged, reward, rate*max(0.02, min(1, 1.5*left)))
		done += len(judged)
		advance(len(judged))
	}
	return k
}

// playOut returns what was judged at each turn of a game, and how well it went.
// A loss earns something for its progress, or a game that is seldom won would teach nothing.
func playOut(pl *player.Player, start rules.State) (judged [][]player.Feature, reward float32) {
	const ending, bestLoss, pack = 4000, 0.6, 52
	p := play.Dealt(start)
	for !p.AllSeen() {
		a := pl.Answer(&p)
		if len(a.Moves) == 0 {
			break
		}
		if a.Verdict != solver.Won {
			judged = append(judged, pl.Features(&p, a.Moves))
		}
		p.Play(a.Moves...)
	}
	g := start.Game()
	if player.EveryCardCounts(g) {
		p.Play(pl.Salvage(&p, ending)...)
	} else if p.AllSeen() {
		search := solver.New(p.State, solver.Options{Positions: ending})
		search.Run(math.MaxInt)
		p.Play(search.Promising()...)
	}
	if p.State.Status() == rules.Won {
		return judged, 1
	}
	progress := max(0, 1-float32(work(&p.State))/float32(work(&start)))
	if g.Traits().Scoring == rules.Vegas { // the money counts as much as the progress
		home := float32(play.CardsHome(&p.State)) / float32(g.Packs()*pack)
		return judged, bestLoss * (progress*progress + home) / 2
	}
	return judged, bestLoss * progress * progress
}

// work is how much is left to do: most for a face-down card, least for one in a run.
func work(s *rules.State) int {
	g, n := s.Game(), 0
	for _, p := range g.Piles(rules.Tableau, rules.Place, rules.Stock, rules.Waste, rules.Hand) {
		cards := s.Cards(p)
		for i, c := range cards {
			switch {
			case g.Traits().Clears && (p.Kind() == rules.Hand || p.Kind() == rules.Waste):
			case p.Kind() == rules.Tableau && !c.FaceUp():
				n += 6
			case i > 0 && inRun(g, p, cards[i-1], c):
				n++
			default:
				n += 2
			}
		}
	}
	return n
}

func inRun(g *rules.Game, p rules.Pile, under, c rules.Card) bool {
	return under.FaceUp() && g.Builds(p, under, c) && (!g.Traits().WholeSuits || c.Suit() == under.Suit())
}

// learner keeps a judge's weights in floating point, where small steps add up,
// and rounds them into the judge that plays.
type learner struct {
	judge         *player.Judge
	rows          [player.Features][player.Units]float32
	squaredErrors [player.Features]float32 // a decaying sum, which shrinks a common feature's steps
	out           [player.Units]float32
	bias          float32
	random        *rand.Rand
}

// newLearner gives the first unit the weights of [player.CommonSense].
func newLearner(g *rules.Game, judge *player.Judge, random *rand.Rand) *learner {
	const tenthOfACard = 0.007 // in log-odds
	l := &learner{judge: judge, random: random}
	for i := range l.out {
		l.out[i] = 0.3 * float32(1-i%2*2)
	}
	l.out[0], judge.Out[0] = 1, player.One
	for f, worth := range player.CommonSense(g) {
		l.rows[f][0] = tenthOfACard * float32(worth)
		l.round(player.Feature(f))
	}
	return l
}

// study moves the value of each turn of a game towards those that followed it: TD(λ).
func (l *learner) study(turns [][]player.Feature, reward, rate float32) {
	const lambda = 0.45
	target := reward
	for _, features := range slices.Backward(turns) {
		value := l.descend(features, target, rate)
		target = lambda*target + (1-lambda)*value
	}
}

// descend takes a step of gradient descent, and returns the value before it.
func (l *learner) descend(features []player.Feature, target, rate float32) float32 {
	const outShare, leak, decay = 0.02, 1.0 / 16, 0.9999
	sums := l.judge.Sums(features)
	value := float32(l.judge.Score(sums).Value()) / float32(player.Best)
	diff := target - value
	var gradient [player.Units]float32
	for i, sum := range sums {
		if gradient[i] = diff * l.out[i]; player.On(i, sum) {
			l.out[i] += rate * outShare * diff * float32(sum) / player.One
		} else {
			gradient[i] *= leak // so that a unit can come back on
		}
		l.judge.Out[i] = int16(l.out[i] * player.One)
	}
	l.bias += rate * outShare * diff
	l.judge.Bias = player.Score(l.bias * player.One * player.One)
	for _, f := range features {
		if l.squaredErrors[f] == 0 {
			l.initialise(f)
		}
		l.squaredErrors[f] = l.squaredErrors[f]*decay + diff*diff
		step, row := rate/float32(math.Sqrt(float64(l.squaredErrors[f]+0.1))), &l.rows[f]
		for i := range row {
			row[i] += step * gradient[i]
		}
		l.round(f)
	}
	return value
}

// initialise gives a feature small random weights at its first use, so that the units differ.
// One that a game never has keeps its zeros, which cost nothing to store.
func (l *learner) initialise(f player.Feature) {
	l.squaredErrors[f] = 0.1
	for i := range l.rows[f] {
		l.rows[f][i] += 0.005 * float32(l.random.NormFloat64())
	}
}

func (l *learner) round(f player.Feature) {
	var rounded [player.Units]int16
	for i, weight := range &l.rows[f] {
		rounded[i] = int16(weight * player.One)
	}
	l.judge.SetRow(f, &rounded)
}
