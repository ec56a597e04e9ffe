package reason

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// These edges say what the worse line's first move takes away.

// keeps finds the use that the better line has for a card or a place that the other's first move takes, before it makes that move itself.
func keeps(better, worse *line) Fact {
	taken := &worse.steps[0]
	for i := range better.steps {
		switch st := &better.steps[i]; {
		case st.same(taken) && st.Clears && !st.Pairs && i > 0 && i < inARow(better.steps):
			return say("edge.playsFirst", st.card).counting(i)
		case st.same(taken):
			return Fact{}
		case st.draws:
		case taken.To.Kind() == rules.Cell && st.To.Kind() == rules.Cell && st.emptyCells(&st.after) == 0:
			return say("edge.keepsCell", st.card)
		case worse.has(st):
		case taken.draws:
			if st.fromTalon() && st.missesCards() {
				return say("edge.fromHand", st.card)
			}
		case i > 0 && st.IsPair() && taken.IsPair() && taken.uses(st.onto) && !taken.uses(st.card) && st.From.Kind() == rules.Place && taken.To.Kind() != rules.Place:
			return say("edge.keepsPartner", st.onto, st.card)
		case st.home() && taken.home() && !st.BySuit && !st.Clears && st.To == taken.To && st.onto == taken.onto && st.From != taken.From:
			return say("edge.keepsPlace", st.card, st.onto)
		case taken.toColumn() && taken.onto != 0 && st.From == taken.To && st.top(&st.before, st.From) == taken.onto && (st.home() || taken.after.Liftable(taken.To) <= int(taken.Count)):
			return say("edge.covers", taken.onto)
		case !st.toColumn() || st.card == taken.card || st.goesHome(&st.before, st.card):
		case i > near, !st.toSpace() && !st.joins() && st.bases(&st.before, st.card) > 1: // the need is too far off to see, or the card has another place
		case taken.home() && st.onto == taken.card && st.To == taken.From:
			return say("edge.keepsPlace", st.card, st.onto)
		case i == 0 || st.To != taken.To || st.onto != taken.onto:
		case !st.toSpace():
			return say("edge.keepsPlace", st.card, st.onto)
		case st.spaces(&taken.after) == 0:
			return say("edge.keepsSpace", st.card)
		}
	}
	return reserves(better, taken)
}

// missesCards reports whether a card that is left in the waste may be hard to get again.
func (t *table) missesCards() bool {
	return !t.Clears && t.DrawTo == waste && (t.Redeals != rules.NoLimit || t.Draw > 1)
}

// reserves names a buried card whose only place a move takes, and a line leaves open. The
// card must need it more than the one that moves: it lies in a stock, or on more face-down cards.
func reserves(l *line, taken *step) Fact {
	s := &taken.before
	if taken.draws || taken.onto == 0 || taken.To.Kind() == rules.Waste || taken.Clears || taken.WholeSuits || taken.top(l.end(), taken.To) != taken.onto {
		return Fact{}
	}
	needs := func(c rules.Card) bool {
		return c != taken.card && taken.fits(s, c, []rules.Pile{taken.To}) && !taken.usable(&taken.after, c)
	}
	own := 0
	if !taken.fromTalon() {
		own = faceDown(s, taken.From)
	}
	for _, p := range taken.heaps {
		const nearTop = 2
		switch cards, hidden := taken.cards(l.end(), p), faceDown(s, p); {
		case p == taken.From:
		case p.Kind() == rules.Stock:
			if cards = cards[max(0, len(cards)-nearTop):]; slices.ContainsFunc(cards, needs) {
				return say("edge.reservesForStock", cards[slices.IndexFunc(cards, needs)], taken.onto)
			}
		case p != taken.To && own < hidden && hidden < len(cards) && needs(cards[hidden]):
			return say("edge.reserves", cards[hidden], taken.onto).counting(hidden).against(own)
		}
	}
	return Fact{}
}

// leavesFree names the card that the worse line's first move covers, if that can no longer move, and the better line leaves it alone.
func leavesFree(better, worse *line) Fact {
	st := &worse.steps[0]
	touches := func(own step) bool { return own.From == st.To || own.To == st.To || play.DealsRow(own.Move) }
	if st.toColumn() && st.onto != 0 && st.after.Liftable(st.To) <= int(st.Count) && !slices.ContainsFunc(better.steps, touches) && !slices.Contains(st.tops(worse.end()), st.onto) {
		return say("edge.leavesFree", st.onto)
	}
	return Fact{}
}
