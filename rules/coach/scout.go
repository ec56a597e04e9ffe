package coach

import (
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// proved is a deal with a line that wins it from after the opening auto-play.
type proved struct {
	deal  rules.Deal
	start rules.State
	line  []rules.Move
}

// AnyDeal returns a deal from the whole range, winnable or not.
func (c *Coach) AnyDeal() rules.Deal { return anyDeal(c.rand) }

func anyDeal(r *rand.Rand) rules.Deal { return 1 + rules.Deal(r.Uint64N(uint64(rules.MaxDeal))) }

// GradedDeal returns a proved deal from the lists of these grades or, in a game
// that has no lists yet, any deal.
func (c *Coach) GradedDeal(g *rules.Game, grades ...deals.Grade) rules.Deal {
	var list []rules.Deal
	for _, grade := range grades {
		list = slices.Concat(list, deals.List(g, grade))
	}
	if len(list) == 0 {
		return c.AnyDeal()
	}
	return list[c.rand.IntN(len(list))]
}

// WinnableDeal returns at once a deal that the solver has won: the one that
// [Coach.Scout] has found or, if there is none yet, one from the lists.
func (c *Coach) WinnableDeal(g *rules.Game) rules.Deal {
	if found, done := c.scout.answer(); done && c.scout.about(g) {
		c.scout.stop()
		if found != nil {
			c.learn(found.start, Answer{solver.Won, found.line})
			return found.deal
		}
	}
	return c.GradedDeal(g, deals.Easy, deals.Medium, deals.Hard)
}

// Scout looks in the background for the next winnable deal. It gives up after
// half the work of one question, so that an idle game stays idle.
func (c *Coach) Scout(g *rules.Game) {
	const tries = 12
	random := rand.New(rand.NewPCG(c.rand.Uint64(), 0))
	c.scout.start(&c.worker, g, func(g *rules.Game, goOn func() bool) *proved {
		for i := 0; i < tries && goOn(); i++ {
			game, err := play.New(g, anyDeal(random))
			if err != nil {
				break
			}
			game.Open(play.Safe)
			if result, _ := solve(*game.State(), budget/tries/2, goOn); result.Verdict == solver.Won {
				return &proved{game.Deal(), *game.State(), result.Moves}
			}
		}
		return nil
	})
}
