package reason

import (
	"slices"

	"solitaire/rules"
)

// step is a move, with the positions on either side of it.
type step struct {
	rules.Move
	*table
	// After a draw of unseen cards, after is the same as before, since those cards must not be read.
	before, after rules.State
	card          rules.Card // the lowest that moves, or the first of a pair
	onto          rules.Card // the card that it goes on, or pairs with
	uncovered     rules.Card // the seen card that it lay on
	turned        int        // how many cards turn up on the table
	draws         bool       // or redeals, or deals a row
	reveals       bool       // an unseen card, wherever it lies
}

func (t *table) step(s *rules.State, m rules.Move) step {
	draw, _ := s.HandMove()
	st := step{Move: m, table: t, before: *s, after: *s, onto: t.top(s, m.To), draws: m == draw}
	effect := st.after.Play(m)
	st.card, st.reveals = effect.Transfers()[0].Card.Face(), t.start.Reveals(&effect)
	st.turned = count(effect.TurnedUp(), func(up rules.Turned) bool { return up.Pile != hand })
	switch {
	case st.draws && t.HandFaceDown && st.reveals:
		st.after, st.card = *s, 0
	case st.left() > 0 && m.From != hand:
		st.uncovered = t.top(&st.after, m.From)
	}
	return st
}

// steps follows a legal line as far as its first unseen card.
func (t *table) steps(s *rules.State, moves []rules.Move) []step {
	steps := make([]step, 0, len(moves))
	for i, m := range moves {
		if steps = append(steps, t.step(s, m)); steps[i].reveals {
			break
		}
		s = &steps[i].after
	}
	return steps
}

// left counts the cards that stay in the pile that the move takes from.
func (st *step) left() int {
	if st.IsPair() {
		return 0
	}
	return len(st.before.Cards(st.From)) - int(st.Count)
}

func (st *step) home() bool      { return !st.draws && !st.IsPair() && st.To.Kind() == rules.Foundation }
func (st *step) toColumn() bool  { return !st.draws && st.To.Kind() == rules.Tableau }
func (st *step) toSpace() bool   { return st.toColumn() && st.before.Top(st.To) == 0 }
func (st *step) fromTalon() bool { return !st.draws && (st.From == hand || st.From == waste) }

func (st *step) empties() bool { return st.From.Kind() == rules.Tableau && st.left() == 0 }

// makesSpace reports whether there is one more space that can be used.
func (st *step) makesSpace() bool { return st.spaces(&st.after) > st.spaces(&st.before) }

// joins reports whether the move makes a run in suit that is longer than the one that it left.
func (st *step) joins() bool {
	return st.toColumn() && st.inSuit(st.onto, st.card) && st.after.Liftable(st.To) > st.before.Liftable(st.From)
}

// completes reports whether the move puts a whole suit together, or sends one home.
func (st *step) completes() bool {
	return st.WholeSuits && (st.home() || st.joins() && st.after.Liftable(st.To) == int(rules.King))
}

// uses reports whether the move plays a card, or pairs one with it.
func (st *step) uses(c rules.Card) bool {
	return !st.draws && (st.card == c || st.IsPair() && st.onto == c)
}

// same reports whether two moves do the same with the same cards. One space, free cell or foundation of a suit is as good as another.
func (st *step) same(other *step) bool {
	switch {
	case st.draws || other.draws:
		return st.draws == other.draws
	case st.IsPair():
		return other.IsPair() && other.uses(st.card) && other.uses(st.onto)
	case st.To.Kind() != other.To.Kind() || st.card != other.card:
		return false
	case st.game.Packs() > 1 && st.From != other.From && (!st.fromTalon() || !other.fromTalon()): // the cards may be twins
		return false
	case st.home() && !st.BySuit && !st.Counting:
		return st.onto.Rank() == other.onto.Rank()
	}
	return st.To == other.To || st.onto == other.onto && !st.Counting && st.To.Kind() != rules.Waste
}

// again returns the step that does the same in another position, if there is one.
func (st *step) again(s *rules.State) (step, bool) {
	moves := st.plays(s)
	if draw, _ := s.HandMove(); st.draws && s.Check(draw) == nil {
		moves = []rules.Move{draw}
	}
	for _, m := range moves {
		if m.From != st.From && !st.IsPair() && !st.draws {
			continue
		}
		if next := st.step(s, m); next.same(st) {
			return next, true
		}
	}
	return step{}, false
}

// turnsUpIn reports whether the card of a move could turn up another in some position, wherever it went.
func (st *step) turnsUpIn(s *rules.State) bool {
	return slices.ContainsFunc(st.plays(s), func(m rules.Move) bool {
		other := st.step(s, m)
		return m.From == st.From && other.card == st.card && other.turned > 0
	})
}

// sentHome reports whether one of some steps sends a card home.
func sentHome(steps []step, c rules.Card) bool {
	return slices.ContainsFunc(steps, func(st step) bool { return st.home() && st.card == c })
}

// nextPlay returns the index of the first step that is not a draw, or -1.
func nextPlay(steps []step) int {
	return slices.IndexFunc(steps, func(st step) bool { return !st.draws })
}

// inARow counts the steps before the first draw.
func inARow(steps []step) int {
	if n := slices.IndexFunc(steps, func(st step) bool { return st.draws }); n >= 0 {
		return n
	}
	return len(steps)
}
