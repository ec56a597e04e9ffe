package reason

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
)

// clearing explains the first move of a line, in a game that is won by clearing the table.
func clearing(steps []step) Fact {
	st, run := &steps[0], inARow(steps)
	switch {
	case st.IsPair():
		return whyPair(steps[:run])
	case st.Pairs:
		return say("reason.needsNoPartner", st.card)
	case st.turned > 0:
		return say("reason.turnsUp").counting(st.turned)
	case steps[run-1].turned > 0:
		return say("reason.runTurnsUp").counting(run)
	case run > 2:
		return say("reason.playsInARow").counting(run)
	case run == 2:
		return say("reason.letsFollow", steps[1].card, st.card)
	case cover.IsPeak(st.game, st.From):
		return say("reason.clearsPeak", st.card)
	case len(st.plays(&st.before)) == 1:
		return say("reason.onlyFollower", st.card, st.onto)
	}
	return say("reason.sparesHand", st.card)
}

// whyPair explains a pair. The steps are those before the line's next draw.
func whyPair(steps []step) Fact {
	st := &steps[0]
	freed := st.freed(&st.before, &st.after)
	opened := freed
	if st.To == waste {
		opened = append(slices.Clip(freed), st.top(&st.after, waste))
	}
	var pairsNext Fact
	for _, next := range slices.Backward(steps[1:]) {
		if next.IsPair() && slices.Contains(opened, next.card) {
			pairsNext = say("reason.freesForPair", next.card, next.onto)
		} else if next.IsPair() && slices.Contains(opened, next.onto) {
			pairsNext = say("reason.freesForPair", next.onto, next.card)
		}
	}
	needed := func(c rules.Card) bool { return st.helps(st.card, c) || st.helps(st.onto, c) }
	switch {
	case len(freed) > 2:
		return say("reason.freesSeveral").counting(len(freed))
	case len(freed) == 2:
		return say("reason.freesTwo", freed...)
	case !pairsNext.IsZero():
		return pairsNext
	case st.From.Kind() == rules.Place && st.helpers(&st.before, st.card) == 1:
		return say("reason.lastPartner", st.card, st.onto)
	case len(freed) == 1:
		return say("reason.freesCard", freed...)
	case st.To.Kind() == rules.Place:
		return say("reason.clearsTwo")
	case st.To == hand:
		return say("reason.pairsInPassing", st.card, st.onto)
	case st.From.Kind() == rules.Place:
		return say("reason.pairsFromWaste", st.card, st.onto)
	case !slices.ContainsFunc(st.toClear(&st.before), needed):
		return say("reason.notNeeded", st.card, st.onto)
	}
	return say("reason.thinsWaste", st.card, st.onto)
}

// freed returns the seen cards of the places that are covered in one position, and free in a later one.
func (t *table) freed(before, after *rules.State) (cards []rules.Card) {
	for _, p := range t.places {
		if c := t.top(before, p); c != 0 && before.Covered(p) && !after.Covered(p) {
			cards = append(cards, c)
		}
	}
	return cards
}

// toClear returns the seen cards of the columns and the places.
func (t *table) toClear(s *rules.State) (cards []rules.Card) {
	for _, p := range slices.Concat(t.columns, t.places) {
		cards = append(cards, t.cards(s, p)...)
	}
	return slices.DeleteFunc(cards, func(c rules.Card) bool { return c == 0 })
}

// helps reports whether one card lets another leave the table: as its partner, or as the card that it follows.
func (t *table) helps(helper, c rules.Card) bool {
	if t.Pairs {
		return t.game.Pairs(helper, c)
	}
	return t.game.Builds(t.homes[0], helper, c)
}

// helpers counts the cards, seen or not, that have not gone to the foundation and could help a card.
func (t *table) helpers(s *rules.State, c rules.Card) int {
	left := slices.Concat(t.toClear(s), t.cards(s, hand), t.cards(s, waste), t.unseen)
	return count(left, func(helper rules.Card) bool { return helper != 0 && t.helps(helper, c) })
}
