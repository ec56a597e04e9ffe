package coach

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/internal/talon"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// DeadEnd reports whether it is known that no position within reach sends a
// card home, turns one up or uses a card of the hand. Until then it reports false.
func (c *Coach) DeadEnd(s rules.State) bool {
	c.deadEndCheck.start(&c.worker, s, deadEnd)
	dead, _ := c.deadEndCheck.answer()
	return dead
}

// LooksThroughHand reports whether going through the hand is no progress in itself, so that a
// dead end tells of the hand's cards. That is so where it never runs out, and where a
// player would otherwise use up every pass in the hope of one more card.
func LooksThroughHand(g *rules.Game) bool {
	redeals := g.Traits().Redeals
	return redeals == rules.NoLimit || redeals > 0 && fair.EveryCardCounts(g)
}

func deadEnd(s rules.State, goOn func() bool) bool {
	line, complete := findProgress(s, goOn)
	if line != nil || s.Status() == rules.Won {
		return false
	}
	// Cards that come down from the foundations can be shuffled about in more ways
	// than can be listed. The solver knows which of those are alike.
	if !complete && s.Game().Traits().TakeDown {
		result, promising := solve(s, budget/100, goOn)
		return result.Verdict == solver.Lost && len(promising) == 0 // or the proof might rest on a hidden card
	}
	return complete
}

// findProgress returns a shortest line that makes progress, or else nil and whether
// every position within reach was seen.
func findProgress(start rules.State, goOn func() bool) (line []rules.Move, complete bool) {
	const most = 5000
	type node struct {
		state rules.State
		line  []rules.Move
	}
	hasher, known, endless := play.NewHasher(start.Game()), &play.Position{State: start}, start.Redeals() == rules.NoLimit
	again := LooksThroughHand(start.Game())
	queue, seen := []node{{state: start}}, map[uint64]bool{hasher.Key(&start, known): true}
	for ; len(queue) > 0 && len(seen) < most && goOn(); queue = queue[1:] {
		at := queue[0]
		for _, m := range at.state.Legal(nil) {
			if endless && (m.From.Kind() == rules.Hand || m.To.Kind() == rules.Hand) {
				continue // playFromHand tries every card that this could bring up
			}
			next := node{at.state, append(slices.Clip(at.line), m)}
			effect := next.state.Play(m)
			// A card that comes down and goes back home is no progress.
			if play.CardsHome(&next.state) > play.CardsHome(&start) || advances(effect, again) {
				return next.line, true
			}
			if key := hasher.Key(&next.state, known); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
		if !endless {
			continue
		}
		if rest := playFromHand(at.state); rest != nil {
			return slices.Concat(at.line, rest), true
		}
	}
	return nil, len(queue) == 0
}

// advances reports whether a move turns up a card, or uses up a card of the hand or a
// redeal. Where the hand comes round again, only a card that leaves for the table is used up.
func advances(e rules.Effect, again bool) bool {
	turnsUp := func(t rules.Turned) bool { return !again || t.Pile.Kind() != rules.Hand }
	return slices.ContainsFunc(e.TurnedUp(), turnsUp) || slices.ContainsFunc(e.Transfers(), func(t rules.Transfer) bool {
		if again {
			return t.From.Kind() == rules.Waste && t.To.Kind() != rules.Hand
		}
		return t.From.Kind() == rules.Hand || t.To.Kind() == rules.Hand
	})
}

// playFromHand returns the fewest draws and redeals that bring up a card with
// somewhere to go, and then its move; or nil.
func playFromHand(s rules.State) (line []rules.Move) {
	traits, places := s.Game().Traits(), s.Game().Piles(rules.Foundation, rules.Tableau)
	for draw := range talon.Walk(&s, talon.Lap(&s, traits.Draw)) {
		line = append(line, draw)
		for _, p := range places {
			if c := s.Top(traits.DrawTo); c != 0 && s.Fits(p, c) {
				return append(line, rules.Move{From: traits.DrawTo, To: p, Count: 1})
			}
		}
	}
	return nil
}
