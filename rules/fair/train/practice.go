package main

import (
	"math"
	"math/rand/v2"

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
	const ending, bestLoss = 4000, 0.6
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
	if p.AllSeen() {
		search := solver.New(p.State, solver.Options{Positions: ending})
		search.Run(math.MaxInt)
		p.Play(search.Promising()...)
	}
	if p.State.Status() == rules.Won {
		return judged, 1
	}
	progress := max(0, 1-float32(work(&p.State))/float32(work(&start)))
	return judged, bestLoss * progress * progress
}

// work is how much is left to do: most for a face-down card, least for one in a run.
func work(s *rules.State) int {
	g, n := s.Game(), 0
	for _, p := range g.Piles(rules.Tableau, rules.Stock, rules.Waste, rules.Hand) {
		cards := s.Cards(p)
		for i, c := range cards {
			switch {
			case p.Kind() == rules.Hand && g.Traits().Strokes:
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
