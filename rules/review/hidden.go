package review

import (
	"solitaire/rules/fair"
	"solitaire/rules/solver"
)

// While some cards are unseen, a cost is an estimate. Within a stretch nothing is
// learnt, so the chance can only fall. Where it does not fall from end to end,
// every move between was sound, in whatever order. Elsewhere halving finds the
// moves to suspect, and each of those is then tried in supposed worlds.

// margin is the least cost that makes a mistake. docs/review.md says why.
func margin(chance fair.Chance) fair.Chance { return min(max(chance/4, 20), 100) }

// suspicion is the least fall that is looked into.
func suspicion(chance fair.Chance) fair.Chance { return margin(chance) / 2 }

// fork is a position in which a choice was made, and the advice there.
type fork struct {
	choice int
	view   fair.View
	advice fair.Advice
}

// judgeHidden reviews a stretch, whose last move may turn up a card.
func (r *reviewer) judgeHidden(s stretch, turnsUp bool) {
	start := fork{0, s.start, s.start.Advise(r.goOn)}
	r.seeAdvice(start.advice)
	if len(s.moves) == 0 {
		return
	}
	r.blind += len(s.choices)
	var end fair.Advice
	if last := len(s.moves) - 1; turnsUp {
		end, _ = s.start.After(s.moves[:last]).Weigh(s.moves[last], r.goOn) // it was legal when it was played
	} else {
		end = s.start.After(s.moves).Advise(r.goOn)
	}
	r.narrow(s, start, len(s.choices), start.advice.Chance, min(start.advice.Chance, end.Chance))
	switch {
	case turnsUp:
	case end.Verdict == solver.Lost:
		r.charge(r.now().Chance)
		r.now().Basis = Estimated
	case end.FoundNothing() || end.Verdict == solver.Won || len(start.advice.Moves) == 0:
		r.seeAdvice(end)
	}
}

// seeAdvice notes the chance that some advice gives. Finding no move proves
// nothing, so then the chance stays as it was and the point is undecided.
func (r *reviewer) seeAdvice(a fair.Advice) {
	if a.FoundNothing() {
		r.see(max(1, r.now().Chance), Undecided)
	} else {
		r.see(a.Chance, Estimated)
	}
}

// bounded keeps an estimated cost from reading as the end of the game.
func (r *reviewer) bounded(cost fair.Chance) fair.Chance { return max(0, min(cost, r.now().Chance-1)) }

// narrow reviews the choices from a fork up to end, over which the chance seems to fall from high to low.
func (r *reviewer) narrow(s stretch, at fork, end int, high, low fair.Chance) {
	at = r.follow(s, at, end)
	switch {
	case at.choice == end || !r.goOn():
	case high-low < suspicion(high) || len(at.advice.Moves) == 0:
		r.pass(s.choices[at.choice])
		r.charge(r.bounded(high - low))
		for _, c := range s.choices[at.choice+1 : end] {
			r.pass(c)
		}
	case at.choice+1 == end:
		r.try(s, at, high-low)
	default:
		half := fork{choice: (at.choice + end) / 2}
		half.view = at.view.After(s.between(at.choice, half.choice))
		half.advice = half.view.AdviseQuickly(r.goOn)
		middle := min(high, max(low, half.advice.Chance))
		r.narrow(s, at, half.choice, high, middle)
		r.narrow(s, half, end, middle, low)
	}
}

// follow passes the choices that keep to the advice.
func (r *reviewer) follow(s stretch, at fork, end int) fork {
	for ; at.choice < end && s.begins(at.advice.Moves, at.choice); at.choice++ {
		moves, a := s.between(at.choice, at.choice+1), &at.advice
		r.pass(s.choices[at.choice])
		r.followed++
		a.Moves, a.Reasons = a.Moves[len(moves):], a.Reasons[len(moves):]
		if at.choice+1 < end {
			at.view = at.view.After(moves)
		}
	}
	return at
}

// try settles what a suspected choice cost, over which the chance seemed to fall so far.
func (r *reviewer) try(s stretch, at fork, fall fair.Chance) {
	c, least := s.choices[at.choice], margin(r.now().Chance)
	var gains sample
	for gain := range at.view.Compare(at.advice.Moves, s.moves[c.from:c.to], turnsAhead, r.goOn) {
		if gains.add(gain); gains.settles(least) {
			break
		}
	}
	r.pass(c)
	// The next card's luck is measured from what is left, so a cost that the trial
	// overstates would come back as good luck.
	cost := r.bounded(min(gains.mean(), max(fall, least)))
	if cost >= least && gains.beyond(0, standardErrors) {
		r.report.Mistakes = append(r.report.Mistakes, r.mistake(s, c, at.advice, cost))
	}
	r.charge(cost)
}
