package reason

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// Horizon is how many moves of a long line are read for the reason of one.
const Horizon = 48

// near is how many moves ahead a player can see that one move has prepared another.
const near = 10

// Explain gives a reason for each move of a legal line.
// If search is not nil, it finds the best line that starts with the obvious other first move.
func Explain(p *play.Position, l Line, search func(rules.Move) Line) []Reason {
	return each(p, l, func(rest *line, does, aim Fact) Reason {
		if aim.Key == "aim.outs" && l.Verdict == solver.Lost {
			aim = Fact{} // it would raise false hopes
		}
		r := beside(rest, does, aim, search)
		search = nil
		return r
	})
}

// Describe is like [Explain], but gives only the point of each move. It names no other move, and does not call the line a hint.
func Describe(p *play.Position, moves []rules.Move) []Reason {
	return each(p, Line{Moves: moves}, func(_ *line, does, aim Fact) Reason {
		if aim.Key == "aim.outs" {
			aim = Fact{} // the game may be lost
		}
		return of(first(does, say("reason.drawsAnyway")), aim)
	})
}

// each finds the point of every move of a line, and has word make a reason of it.
func each(p *play.Position, l Line, word func(rest *line, does, aim Fact) Reason) []Reason {
	t := newTable(p)
	steps := t.steps(&p.State, l.Moves)
	links := linksOf(steps)
	reasons := make([]Reason, len(l.Moves))
	for i := range steps {
		end := min(len(steps), i+Horizon)
		does, aim := point(steps[i:end], links[i:end])
		reasons[i] = word(&line{steps: steps[i:end], Line: l, whole: end == len(steps)}, does, aim)
	}
	return reasons
}

// point says what the first move of a line does and, if that only prepares a later move, what the aim is.
// It has nothing to say of what a draw does if that only passes up a play.
func point(steps []step, links [][]link) (does, aim Fact) {
	st := &steps[0]
	switch {
	case st.after.Status() == rules.Won:
		return say("reason.wins"), Fact{}
	case st.Clears && !st.draws:
		return clearing(steps), Fact{}
	case st.To.Kind() == rules.Waste && !st.draws:
		return st.whyThisWaste(), Fact{}
	}
	at, best := mainGain(steps, links)
	if at > 0 {
		aim = aimOf(steps[at:], best)
	}
	served := serving(links, at, len(steps))
	prepares := served.fact
	switch later := laterGain(steps, best); {
	case !later.IsZero():
		aim = later
	case at == 0 || served.ahead != at || st.home() && st.before.Safe(st.Move) || st.joins():
	case best == turnsUp:
		aim = say("aim.thatTurnsUp")
	case best <= sendsHome:
		aim = Fact{} // the first sentence has said it
	}
	if last := &steps[len(steps)-1]; len(steps) > 1 && last.turned > 0 && best < completesSuit && aim.Key != "aim.laterSuit" {
		if last.turnsUpIn(&st.before) {
			aim = say("aim.turnUpKeeps", last.card)
		}
	}
	// With two packs, the name of a card that moves much later may not say which twin it is, or where it lies by then.
	if n := slices.IndexFunc(steps, func(st step) bool { return st.turned > 0 }) + 1; n > 3 && st.game.Packs() > 1 && !st.draws &&
		(aim.Key == "aim.turnUp" || aim.Key == "aim.laterTurnUp") {
		if aim = say("aim.turnUpIn").counting(n); steps[n-1].From != st.From && st.From.Kind() == rules.Tableau {
			aim.Key = "aim.turnUpElsewhere"
		}
	}
	switch own := gainOf(steps); {
	case st.draws && prepares.IsZero():
		return whyDraw(steps), first(aim, prospects(steps))
	case st.draws:
		return prepares, aim
	case own == completesSuit, own == turnsUp:
		return st.gains(own), aim
	case st.home() && st.before.Safe(st.Move):
		return st.safely(), first(aim, st.opens(steps))
	case st.home() && prepares.Key == "reason.shiftsPass":
		return say("reason.goesHome", st.card), first(aim, prepares)
	case own == joinsRun && (best < completesSuit || prepares.IsZero()), own == emptiesColumn && at == 0:
		return st.gains(own), aim
	case best == sendsHome && at > 0 && steps[at].From == st.From && st.From != waste && steps[at].left() < st.left()-1 && st.goesHome(&st.after, steps[at].card) && !coversAgain(steps):
		return say("reason.digsForCard", steps[at].card).counting(st.left() - 1 - steps[at].left()), Fact{}
	case prepares.IsZero():
		return st.alone(steps), aim
	}
	return prepares, aim
}

// gain is what a move achieves by itself. A higher one is more important.
type gain uint8

const (
	noGain gain = iota
	leavesHand
	sendsHome
	joinsRun
	turnsUp
	emptiesColumn
	completesSuit
)

// gainOf returns the gain of a line's first move. A space or a run counts only if the line keeps it.
// A space that takes only a king is less than a card that the line turns up.
func gainOf(steps []step) gain {
	st, end := &steps[0], &steps[len(steps)-1].after
	switch {
	case st.draws:
		return noGain
	case st.completes():
		return completesSuit
	case st.turned > 0:
		return turnsUp
	case st.makesSpace() && st.unseen != nil && st.spaces(end) > st.spaces(&st.before) && end.Top(st.From) == 0 &&
		(st.anyCardFills(&st.after) || steps[len(steps)-1].turned == 0):
		return emptiesColumn
	case st.joins():
		return joinsRun
	case st.home():
		return sendsHome
	case st.fromTalon() && st.toColumn():
		return leavesHand
	}
	return noGain
}

// mainGain returns the most important gain of a line's first move and of those that depend on it, and which move has it.
// Once every card has been seen, a line may go on to the win, so the search stops at the first card that goes home, and looks only at near moves.
func mainGain(steps []step, links [][]link) (at int, best gain) {
	var depends [Horizon]bool
	depends[0] = true
	for i := range steps {
		if !depends[i] || i > near && steps[i].unseen == nil {
			continue
		}
		g := gainOf(steps[i:])
		if g > best || g == joinsRun && best == joinsRun && steps[i].after.Liftable(steps[i].To) > steps[at].after.Liftable(steps[at].To) {
			at, best = i, g
		}
		if g == turnsUp || g == completesSuit || g == sendsHome && steps[i].unseen == nil {
			break
		}
		for _, l := range links[i] {
			if i+l.ahead < len(steps) {
				depends[i+l.ahead] = true
			}
		}
	}
	return at, best
}

// laterGain names the main point of a line that its first move does not prepare, if that is more than the move's own.
func laterGain(steps []step, own gain) Fact {
	switch last := &steps[len(steps)-1]; {
	case own < completesSuit && last.WholeSuits && slices.ContainsFunc(steps, func(st step) bool { return st.completes() }):
		return say("aim.laterSuit")
	case own < turnsUp && last.turned > 0 && last.reveals && !last.Clears:
		return say("aim.laterTurnUp", last.card)
	case own <= joinsRun && play.DealsRow(last.Move):
		if n := len(last.neighbours(&last.before, last.inSuit)) - len(last.neighbours(&steps[0].before, last.inSuit)); n > 1 {
			return say("aim.joinsBeforeRow").counting(n)
		}
	}
	return Fact{}
}

// serving returns the link of a line's first move that leads to a later move; or else its first link that has words.
func serving(links [][]link, to, length int) link {
	var leads [Horizon]bool
	leads[to] = true
	for i := to - 1; i > 0; i-- {
		for _, l := range links[i] {
			leads[i] = leads[i] || i+l.ahead <= to && leads[i+l.ahead]
		}
	}
	for _, l := range links[0] {
		if l.ahead < length && (to == 0 || leads[l.ahead]) && !l.fact.IsZero() {
			return l
		}
	}
	return link{}
}

// gains words a move's own gain.
func (st *step) gains(g gain) Fact {
	switch hidden := faceDown(&st.before, st.From); {
	case g == completesSuit && st.home():
		return say("reason.suitHome")
	case g == completesSuit:
		return say("reason.completesSuit")
	case g == joinsRun && st.inSuit(st.uncovered, st.card):
		return say("reason.lengthensRun", st.card, st.onto).counting(st.after.Liftable(st.To))
	case g == joinsRun:
		return say("reason.joinsSuit", st.card, st.onto).counting(st.after.Liftable(st.To))
	case g == turnsUp && hidden == 1:
		return say("reason.turnsUpLast")
	case g == turnsUp:
		return say("reason.turnsUpOneOf").counting(hidden)
	case st.anyCardFills(&st.after):
		return say("reason.makesSpace")
	}
	if king := st.waitingKing(&st.after); king != 0 {
		return say("reason.makesSpaceForKing", king)
	}
	return say("reason.makesSpaceForAKing")
}

// safely explains a card that auto-play would send home. In some games a starter does so only by custom, and could have been of use.
func (st *step) safely() Fact {
	if st.onto == 0 && !st.Pruning.Starters {
		return say("reason.startsFoundation", st.card)
	}
	return say("reason.goesHomeSafely", st.card)
}

// aimOf words the gain of a line's first move, as the aim of an earlier move.
func aimOf(steps []step, g gain) Fact {
	switch st := &steps[0]; g {
	case completesSuit:
		return say("aim.suit")
	case emptiesColumn:
		return say("aim.space", st.card)
	case turnsUp:
		return say("aim.turnUp", st.card)
	case joinsRun:
		return say("aim.run", st.card, st.onto).counting(st.after.Liftable(st.To))
	case sendsHome:
		return say("aim.home", st.card)
	default:
		return say("aim.hand", st.card)
	}
}
