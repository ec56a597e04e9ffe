package coach

import (
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// DeadEnd reports whether it is known that no position within reach sends a
// card home, turns one up or gets on with the hand. Until then it reports false.
func (c *Coach) DeadEnd(s rules.State) bool {
	c.survey.start(&c.worker, s, deadEnd)
	dead, _ := c.survey.answer()
	return dead
}

func deadEnd(s rules.State, goOn func() bool) bool {
	line, complete := useful(s, goOn)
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

// useful returns a shortest line that makes progress, or else nil and whether
// every position within reach was seen.
func useful(start rules.State, goOn func() bool) (line []rules.Move, complete bool) {
	const most = 5000
	type node struct {
		state rules.State
		line  []rules.Move
	}
	piles, endless := start.Game().Piles(), start.Redeals() == rules.NoLimit
	turnings := turningsOf(start)
	queue, seen := []node{{state: start}}, map[string]bool{likeness(&start, piles): true}
	for ; len(queue) > 0 && len(seen) < most && goOn(); queue = queue[1:] {
		at := queue[0]
		for _, m := range at.state.Legal(nil) {
			if endless && (m.From.Kind() == rules.Hand || m.To.Kind() == rules.Hand) {
				continue // turnings has every card that this could bring up
			}
			next := node{at.state, append(slices.Clip(at.line), m)}
			next.state.Apply(m)
			// A card that comes down and goes back home is no progress.
			if play.CardsHome(&next.state) > play.CardsHome(&start) || play.TurnsUp(&at.state, m) || usesHand(&at.state, &next.state, m) {
				return next.line, true
			}
			if key := likeness(&next.state, piles); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
		if rest := playFromHand(at.state, turnings); rest != nil {
			return slices.Concat(at.line, rest), true
		}
	}
	return nil, len(queue) == 0
}

// usesHand reports whether a move uses up a card of the hand, or a redeal. Where
// the hand goes round for ever, only a card that leaves the waste is used up.
func usesHand(before, after *rules.State, m rules.Move) bool {
	if before.Redeals() == rules.NoLimit {
		return m.From.Kind() == rules.Waste
	}
	return len(before.Cards(rules.Hand.Pile(0))) != len(after.Cards(rules.Hand.Pile(0)))
}

// turningsOf returns the draws and redeals that take an endless hand through
// every way that it can lie. No other move changes them, short of progress.
func turningsOf(s rules.State) []rules.Move {
	var moves []rules.Move
	for seen := map[rules.State]bool{}; s.Redeals() == rules.NoLimit && !seen[s]; {
		seen[s] = true
		if m, _ := s.HandMove(); s.Check(m) == nil {
			moves = append(moves, m)
			s.Apply(m)
		}
	}
	return moves
}

// playFromHand returns the fewest of the turnings that bring up a card with
// somewhere to go, and then its move; or nil.
func playFromHand(s rules.State, turnings []rules.Move) []rules.Move {
	if turnings == nil {
		return nil
	}
	waste, places := s.Game().Traits().DrawTo, s.Game().Piles(rules.Foundation, rules.Tableau)
	for i, turning := range turnings {
		s.Apply(turning)
		for _, p := range places {
			if s.Top(waste) != 0 && s.Fits(p, s.Top(waste)) {
				return append(turnings[:i+1:i+1], rules.Move{From: waste, To: p, Count: 1})
			}
		}
	}
	return nil
}

// likeness is the same for positions that differ only in the order of like piles.
func likeness(s *rules.State, piles []rules.Pile) string {
	texts := make([]string, len(piles))
	for i, p := range piles {
		text := []byte{byte(p.Kind())}
		for _, c := range s.Cards(p) {
			text = append(text, byte(c))
		}
		texts[i] = string(text)
	}
	slices.Sort(texts)
	return strings.Join(texts, "\x00")
}
