package puzzle

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/background"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// budget is how many positions the solver may look at for one move. The shipped puzzles need far fewer.
const budget = 400_000

func solve(s rules.State, goOn func() bool) solver.Result {
	if s.Status() == rules.Won {
		return solver.Result{Verdict: solver.Won}
	}
	return background.Solve(s, budget, goOn).Result()
}

func always() bool { return true }

// Proof is what the solver has shown of every legal move of a position.
type Proof struct {
	Winning  []rules.Move // All other moves lose.
	Solution []rules.Move // the shortest of the winning lines that were found
}

// Prove has the solver decide every legal move. It reports false if it cannot, or if none wins.
func Prove(s rules.State) (proof Proof, ok bool) {
	for _, m := range legalInOrder(&s) {
		result := solve(*play.After(s, m), always)
		if result.Verdict == solver.Unknown {
			return Proof{}, false
		}
		if result.Verdict == solver.Won {
			if proof.Winning = append(proof.Winning, m); proof.Solution == nil || len(result.Moves) < len(proof.Solution)-1 {
				proof.Solution = slices.Insert(result.Moves, 0, m)
			}
		}
	}
	return proof, proof.Winning != nil
}

// InView reports whether the player can read every card that is still in play: none is face down
// or in the hand, and none lies under the top of a reserve, which cannot be spread out.
func InView(s *rules.State) bool {
	hidden := func(c rules.Card) bool { return !c.FaceUp() }
	return s.Top(rules.Hand.Pile(0)) == 0 && len(s.Cards(rules.Stock.Pile(0))) <= 1 &&
		!slices.ContainsFunc(s.Game().Piles(), func(p rules.Pile) bool { return slices.ContainsFunc(s.Cards(p), hidden) })
}
