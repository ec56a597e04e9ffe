package player

import (
	"slices"

	"solitaire/rules"
)

// A sequence is cards that are built on one another but do not lift together. It can still cross to another
// column by way of spaces. The search takes that as one step, since the positions on the way look poor.

// trySequences tries each such step that turns up no card.
func (s *Search) trySequences(state *rules.State, at int) {
	var room [16]rules.Pile
	spaces := s.spaces(state, room[:0])
	if len(spaces) == 0 || !state.Fits(spaces[0], rules.NewCard(rules.Queen, rules.Spades)) { // or they take only kings
		return
	}
	for _, from := range s.columns {
		cards, runs := state.Cards(from), 1
		for i := len(cards) - 2; i >= 0 && s.builds(cards[i], cards[i+1]) && !s.couldGoHome(state, cards[i]); i-- {
			runs += bit(!s.liftTogether(cards[i], cards[i+1]))
			if runs == 1 || runs > 1<<len(spaces) {
				continue
			}
			if i > 0 && (!cards[i-1].FaceUp() || s.liftTogether(cards[i-1], cards[i]) || s.couldGoHome(state, cards[i-1])) {
				continue
			}
			for _, to := range s.columns {
				if top := state.Top(to); top != 0 && s.builds(top, cards[i]) || to == spaces[0] && i > 0 && 2*runs <= 1<<len(spaces) {
					s.try(state, step{at, 0, rules.Move{From: from, To: to, Count: uint8(len(cards) - i)}})
				}
			}
		}
	}
}

// couldGoHome reports whether auto-play might take a card that a sequence uncovers on its way, and so break the line.
func (f *facts) couldGoHome(state *rules.State, c rules.Card) bool {
	return !f.WholeSuits && slices.ContainsFunc(f.foundations, func(p rules.Pile) bool { return state.Fits(p, c) })
}

// spaces appends the empty columns.
func (f *facts) spaces(state *rules.State, spaces []rules.Pile) []rules.Pile {
	for _, p := range f.columns {
		if state.Top(p) == 0 {
			spaces = append(spaces, p)
		}
	}
	return spaces
}

func (f *facts) builds(under, c rules.Card) bool {
	lies := f.footing[c.Face()][under.Face()]
	return under.FaceUp() && (lies == built || lies == builtInSuit)
}

func (f *facts) liftTogether(under, c rules.Card) bool {
	return f.WholeSuits && f.footing[c.Face()][under.Face()] == builtInSuit
}

// spellOut appends the legal moves that a step's move stands for, and makes them. Half
// of a sequence's runs wait in a space while the others cross, so each space doubles how many can.
func (f *facts) spellOut(moves []rules.Move, state *rules.State, m rules.Move) []rules.Move {
	if state.Check(m) == nil {
		state.Apply(m)
		return append(moves, m)
	}
	cards := state.Cards(m.From)
	var splits []uint8 // how many cards lie above each break between runs
	for n := 1; n < int(m.Count); n++ {
		if !f.liftTogether(cards[len(cards)-1-n], cards[len(cards)-n]) {
			splits = append(splits, uint8(n))
		}
	}
	spaces := slices.DeleteFunc(f.spaces(state, nil), func(p rules.Pile) bool { return p == m.To })
	upper := splits[(len(splits)-1)/2]
	moves = f.spellOut(moves, state, rules.Move{From: m.From, To: spaces[0], Count: upper})
	moves = f.spellOut(moves, state, rules.Move{From: m.From, To: m.To, Count: m.Count - upper})
	return f.spellOut(moves, state, rules.Move{From: spaces[0], To: m.To, Count: upper})
}
