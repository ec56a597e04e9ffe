package reason

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// whyDraw explains a draw that brings up no card that the line plays. Where it passes up a move, [beside] says why.
func whyDraw(steps []step) Fact {
	st := &steps[0]
	plays := st.plays(&st.before)
	tempts := slices.ContainsFunc(plays, func(m rules.Move) bool {
		other := st.step(&st.before, m)
		return other.appeal() > 0
	})
	switch {
	case tempts:
		return Fact{}
	case st.To == hand:
		return say("reason.bringsWasteBack")
	case play.DealsRow(st.Move):
		return say("reason.timeToDeal")
	case st.Pairs:
		return say("reason.hasNoPartner", st.card)
	case st.Clears:
		return say("reason.nothingFollows", st.onto)
	case !st.HandFaceDown:
		return say("reason.hasNoPlace", st.card)
	case !slices.ContainsFunc(plays, func(m rules.Move) bool { return m.From.Kind() != rules.Foundation }):
		return say("reason.onlyMove")
	}
	return say("reason.onlyShifts")
}

// prospects says how likely the card that a run of draws turns up is to be of use.
func prospects(steps []step) Fact {
	last := &steps[len(steps)-1]
	if n := last.outs(&last.after); n > 0 && nextPlay(steps) < 0 && last.reveals && !play.DealsRow(last.Move) && len(last.unseen) > 1 {
		return say("aim.outs").counting(n).against(len(last.unseen))
	}
	return Fact{}
}

// whyThisWaste explains the choice of a waste for the hand's card.
func (st *step) whyThisWaste() Fact {
	s := &st.before
	blocked := func(p rules.Pile) int { return st.blocked(s, p, st.card) }
	spare := count(st.unseen, func(c rules.Card) bool { return c.Rank() == st.onto.Rank() })
	switch {
	case st.onto == 0:
		return say("reason.onEmptyWaste", st.card)
	case st.follows(s, st.card, st.onto):
		return say("reason.onFollower", st.card, st.onto)
	case st.onto.Rank() == st.card.Rank():
		return say("reason.onSameRank", st.card, st.onto)
	case st.wait(s, st.onto) > st.wait(s, st.card):
		return say("reason.onLaterCard", st.card, st.onto)
	case blocked(st.To) == 0:
		return say("reason.blocksNone", st.card)
	case !slices.ContainsFunc(st.wastes, func(p rules.Pile) bool { return p != st.To && blocked(p) <= blocked(st.To) }):
		return say("reason.blocksFewest", st.card)
	case spare > 0:
		return say("reason.onSpareCard", st.onto).counting(spare)
	}
	return say("reason.keepsOtherWastes", st.onto)
}

// blocked counts the cards of a waste that are needed sooner than a card that would lie on them.
func (t *table) blocked(s *rules.State, p rules.Pile, c rules.Card) int {
	wait := t.wait(s, c)
	return count(t.cards(s, p), func(under rules.Card) bool { return under != 0 && t.wait(s, under) < wait })
}

// needs returns the ranks that a foundation which takes any suit still needs, in order.
func (t *table) needs(s *rules.State, p rules.Pile) []rules.Rank {
	series := t.game.Series(p)
	for r := rules.Ace; !t.Counting && r <= rules.King; r++ {
		series = append(series, r)
	}
	return series[len(s.Cards(p)):]
}

// wait returns the fewest cards that must go home before c can.
func (t *table) wait(s *rules.State, c rules.Card) int {
	least := int(rules.King)
	for _, p := range t.homes {
		if i := slices.Index(t.needs(s, p), c.Rank()); i >= 0 {
			least = min(least, i)
		}
	}
	return least
}

// follows reports whether a foundation still needs c, and next straight after it.
func (t *table) follows(s *rules.State, c, next rules.Card) bool {
	return next != 0 && slices.ContainsFunc(t.homes, func(p rules.Pile) bool {
		return slices.Contains(t.needs(s, p), c.Rank()) && t.game.Builds(p, c, next)
	})
}

// nextPass returns the seen cards that come up after the next redeal, if no more are played before it.
func (t *table) nextPass(s *rules.State) (cards []rules.Card) {
	toDraw := t.cards(s, hand)
	slices.Reverse(toDraw)
	all := append(t.cards(s, waste), toDraw...)
	for i, c := range all {
		if c != 0 && ((i+1)%t.Draw == 0 || i == len(all)-1) {
			cards = append(cards, c)
		}
	}
	return cards
}
