package reason

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// link says that a later move of a line could not be made without an earlier one.
type link struct {
	ahead int  // how many moves later it comes
	fact  Fact // what the earlier move does for it, if that is worth a sentence
}

// linksOf returns the links of each move of a line, the nearest first.
func linksOf(steps []step) [][]link {
	links := make([][]link, len(steps))
	for i := range steps {
		rest := steps[i:min(len(steps), i+Horizon)]
		for _, find := range [...]func([]step) link{reaches, shifts, frees, uncoversBase, givesBase, freesCell} {
			if l := find(rest); l.ahead > 0 {
				links[i] = append(links[i], l)
			}
		}
		slices.SortStableFunc(links[i], func(a, b link) int { return a.ahead - b.ahead })
	}
	return links
}

// reaches links a draw to the play of a card that it brings up.
func reaches(steps []step) link {
	st, at := &steps[0], nextPlay(steps)
	if at <= 0 || play.DealsRow(st.Move) {
		return link{}
	}
	next := &steps[at]
	isNew := func(p rules.Pile, c rules.Card) bool {
		return (p == hand || p == waste) && c != st.top(&st.before, waste) && (st.HandFaceDown || c != st.top(&st.before, hand))
	}
	switch {
	case next.IsPair() && isNew(next.To, next.onto):
		return link{at, say("reason.reachesPartner", next.onto, next.card)}
	case next.Clears && !next.Pairs:
		return link{at, say("reason.reachesLeader", next.onto, next.card)}
	case !isNew(next.From, next.card):
		return link{}
	case next.IsPair():
		return link{at, say("reason.reachesPartner", next.card, next.onto)}
	case next.home(), next.goesHome(&next.before, next.card) && sentHome(steps, next.card):
		return link{at, say("reason.reachesHome", next.card)}
	case next.toSpace():
		return link{at, say("reason.reachesSpace", next.card)}
	}
	return link{at, say("reason.reachesBuild", next.card, next.onto)}
}

// shifts links a play from the waste to that of a card which only then comes up in the next pass, where several are drawn at a time.
func shifts(steps []step) link {
	st := &steps[0]
	redeal := slices.IndexFunc(steps, func(next step) bool { return next.To == hand })
	if !st.fromTalon() || st.Draw == 1 || redeal < 0 {
		return link{}
	}
	for i := redeal + 1; i < len(steps) && steps[i].To != hand; i++ {
		c := steps[i].card
		if steps[i].fromTalon() && steps[i-1].draws && slices.Contains(st.cards(&st.before, hand), c) && !slices.Contains(st.nextPass(&st.before), c) {
			return link{i, say("reason.shiftsPass", st.card, c)}
		}
	}
	return link{}
}

// frees links a move to the first that takes a card from under it.
func frees(steps []step) link {
	st := &steps[0]
	if st.draws || st.uncovered == 0 {
		return link{}
	}
	for i := 1; i < len(steps); i++ {
		next := &steps[i]
		digs := next.From == st.From && next.left() < st.left()
		if st.Groups { // a covered card can move anyway, except home or onto a card that covers it
			if digs && next.toColumn() && slices.Contains(st.before.Cards(st.From), next.onto) {
				return link{i, say("reason.splitsGroup", next.card, next.onto)}
			}
			digs = next.home() && slices.Contains(st.after.Cards(st.From), next.card)
		}
		switch {
		case next.draws && st.From == waste:
			return link{}
		case next.draws || !digs:
		case next.toColumn() && st.before.Liftable(st.From) >= len(st.before.Cards(st.From))-next.left():
			return link{ahead: i} // they could have moved together
		case st.Groups && next.card != st.uncovered:
			return link{ahead: i}
		case next.home() && !st.WholeSuits && (i <= near || st.goesHome(&st.after, next.card)):
			return link{i, say("reason.freesForHome", next.card)}
		case i > near: // where the card goes so much later says nothing of this move
			return link{ahead: i}
		case next.toColumn() && !next.toSpace():
			return link{i, say("reason.freesToBuild", next.card, next.onto)}
		default:
			return link{i, say("reason.freesCard", next.card)}
		}
	}
	return link{}
}

// uncoversBase links a move to the first that goes on the card that it uncovers, or into the space that it leaves.
func uncoversBase(steps []step) link {
	st := &steps[0]
	if st.From.Kind() != rules.Tableau {
		return link{}
	}
	for i := 1; i < len(steps); i++ {
		next := &steps[i]
		lands := next.To == st.From && len(next.before.Cards(next.To)) == st.left() && next.onto == st.uncovered
		if st.Groups && st.uncovered != 0 {
			lands = next.onto == st.uncovered
		}
		switch {
		case !next.toColumn() || !lands:
		case next.card == st.card, next.toSpace() && st.spaces(&st.before) > 0 && st.spaces(&next.before) > 1:
			return link{}
		case next.onto != 0 && next.uncovered == next.onto: // it lies on a twin of that card already
			return link{ahead: i}
		case next.toSpace():
			return link{i, say("reason.makesSpaceFor", next.card)}
		case slices.Contains(st.tops(&st.before), next.onto) || !next.joins() && st.bases(&st.before, next.card) > 0:
			movesOn := slices.ContainsFunc(steps[i+1:], func(later step) bool { return later.toColumn() && later.card == next.card })
			if st.bases(&st.after, next.card) < 2 || movesOn { // the move has only put one place for another, or the other is used after all
				return link{ahead: i}
			}
			return link{i, say("reason.uncoversSecondBase", next.card, next.onto)}
		default:
			return link{i, say("reason.uncoversBase", next.card, next.onto)}
		}
	}
	return link{}
}

// givesBase links a move to the first that goes on its card, or that carries the run that it joins.
// A card that only changes columns could be built on before, so that is no link by itself.
func givesBase(steps []step) link {
	st := &steps[0]
	if !st.home() && !st.toColumn() || st.Clears {
		return link{}
	}
	size, joined := len(st.after.Cards(st.To)), st.inSuit(st.onto, st.card)
	for i := 1; i < len(steps); i++ {
		switch next := &steps[i]; {
		case next.draws:
		case next.From == st.To && joined && next.left() < size-int(st.Count):
			return link{ahead: i}
		case next.From == st.To:
			return link{}
		case next.To != st.To:
		case st.home():
			return link{i, say("reason.homeThen", st.card, next.card)}
		case st.From.Kind() != rules.Tableau:
			return link{i, say("reason.givesBase", next.card, st.card)}
		case joined && next.joins():
			return link{ahead: i}
		default:
			return link{}
		}
	}
	return link{}
}

// freesCell links a move out of a free cell to the first that takes the last free cell.
func freesCell(steps []step) link {
	if steps[0].From.Kind() != rules.Cell || steps[0].toSpace() {
		return link{}
	}
	for i := 1; i < len(steps); i++ {
		if next := &steps[i]; next.To.Kind() == rules.Cell && next.emptyCells(&next.after) == 0 && next.card != steps[0].card {
			return link{i, say("reason.freesCellFor", next.card)}
		}
	}
	return link{}
}
