package play

import (
	"slices"

	"solitaire/rules"
)

// Finish returns foundation moves that win, once the hand is empty and nothing
// is face down; else nil. Golf's last run is the player's.
func Finish(s *rules.State) []rules.Move {
	if IsGolf(s.Game()) || s.Top(rules.Hand.Pile(0)) != 0 {
		return nil
	}
	f := finisher{failed: map[string]bool{}}
	for _, p := range s.Game().Piles() {
		if slices.ContainsFunc(s.Cards(p), func(c rules.Card) bool { return !c.FaceUp() }) {
			return nil
		}
		// With two packs, the foundations follow from the other piles but for their order.
		if p.Kind() != rules.Foundation || s.Game().Packs() == 1 {
			f.piles = append(f.piles, p)
		}
	}
	line, _ := f.search(*s)
	slices.Reverse(line)
	return line
}

// finisher tries the orders in which cards can go home.
type finisher struct {
	piles  []rules.Pile // their lengths tell positions apart
	failed map[string]bool
}

// finishBudget bounds the search, which runs between two frames.
const finishBudget = 5000

// search returns a winning line, last move first.
func (f *finisher) search(s rules.State) ([]rules.Move, bool) {
	lengths := make([]byte, len(f.piles))
	for i, p := range f.piles {
		lengths[i] = byte(len(s.Cards(p)))
	}
	if f.failed[string(lengths)] || len(f.failed) >= finishBudget {
		return nil, false
	}
	moves := foundationMoves(&s)
	if len(moves) == 0 {
		return nil, s.Status() == rules.Won
	}
	// Lowest first, so that the foundations rise together.
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return len(s.Cards(a.To)) - len(s.Cards(b.To)) })
	if s.Safe(moves[0]) || BySuit(s.Game()) && s.Game().Packs() == 1 {
		moves = moves[:1] // no other card can want its place
	}
	for _, m := range moves {
		next := s
		next.Apply(m)
		if line, won := f.search(next); won {
			return append(line, m), true
		}
	}
	f.failed[string(lengths)] = true
	return nil, false
}
