package review

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/play"
)

// Run reviews a game. It hands progress the report whenever that has grown. It
// calls goOn many times a millisecond, and if that returns false it soon returns a
// report that must be thrown away.
func Run(game []play.Stretch, goOn func() bool, progress func(Report)) Report {
	return newReviewer(goOn).run(game, progress)
}

// reviewer writes a report, a stretch at a time.
type reviewer struct {
	goOn      func() bool
	positions int // for all the proofs
	estimator *fair.Estimator
	advice    map[int]fair.Advice // by cursor
	report    Report
	marks     marks
	finds     []find
	slips     []slip
}

func newReviewer(goOn func() bool) *reviewer {
	return &reviewer{goOn: goOn, positions: budget, advice: map[int]fair.Advice{}}
}

func (r *reviewer) run(game []play.Stretch, progress func(Report)) Report {
	r.estimator = fair.NewEstimator(game[0].Seen.Rules, r.goOn)
	s := newStretch(game[0], 0)
	r.begin(s)
	for _, following := range game[1:] {
		next := newStretch(following, s.cursor+len(s.moves))
		if r.judgeHidden(s, &next.start); !r.goOn() {
			return Report{}
		}
		progress(r.settled())
		s = next
	}
	for _, undone := range game[0].TakenBack {
		r.markHidden(newStretch(undone, 0))
	}
	if s.position.AllSeen() {
		r.judgeOpen(s, progress)
	} else {
		r.judgeHidden(s, nil)
		r.end(s)
	}
	if r.finish(s); !r.goOn() {
		return Report{}
	}
	return r.report
}

// begin notes the chance at the deal, which is the one that a hint gives there.
func (r *reviewer) begin(s stretch) {
	if s.position.AllSeen() {
		r.report.Chance = r.estimator.Of(s.start).Chance // until there is a proof
	} else {
		r.report.Chance = chanceOf(r.advise(s, 0))
	}
	r.report.Hopeless = s.start.Loss()
	r.report.Points = []Point{{Chance: r.report.Chance}}
}

// chanceOf keeps a chance of 0 for a proof.
func chanceOf(a fair.Advice) fair.Chance {
	if a.FoundNothing() {
		return 1
	}
	return a.Chance
}

// end notes the chance after the last move of a game that still has unseen cards. If no way
// on is found there, the moves before it that had next to no chance are undecided as well.
func (r *reviewer) end(s stretch) {
	advice := r.advise(s, len(s.moves))
	r.setChance(chanceOf(advice), Estimated)
	if advice.FoundNothing() {
		r.report.Points = slices.Clone(r.report.Points) // earlier reports share them
		for i := len(r.report.Points) - 1; i >= 0 && r.report.Points[i].Chance == 1; i-- {
			if r.report.Points[i].Basis = Undecided; r.report.Points[i].Luck != 0 {
				break
			}
		}
	}
}

func (r *reviewer) finish(last stretch) {
	report, end := &r.report, play.After(last.position.State, last.moves...)
	for _, p := range report.Points {
		report.Luck, report.Cost = report.Luck+p.Luck, report.Cost+p.Cost
	}
	report.End, report.Accuracy, report.Best = r.now().Chance, r.marks.accuracy(), r.bestFind()
	report.Slips, report.slipCosts, report.weight = r.commonestSlip(), r.slipCosts(), r.marks.weight()
	report.Ending = report.ending(end.Status() == rules.Won, last.position.AllSeen())
	if end.Game().Traits().Scoring == rules.Vegas && report.Ending != StillAlive && report.Ending != TooShort {
		const positions = 10_000
		most := play.After(last.position.State, last.start.Salvage(positions, r.goOn)...)
		report.Unclaimed = play.CardPrize * max(0, play.CardsHome(most)-play.CardsHome(end))
	}
}

// now returns the point of the player's latest move.
func (r *reviewer) now() *Point { return &r.report.Points[len(r.report.Points)-1] }

// settled returns the report without its last point, which the next stretch may change.
func (r *reviewer) settled() Report {
	return Report{Points: slices.Clip(r.report.Points[:len(r.report.Points)-1]), Mistakes: slices.Clip(r.report.Mistakes)}
}

// advance moves the report on by a choice.
func (r *reviewer) advance(c choice) {
	if p := *r.now(); !c.auto {
		isFirst := len(r.report.Points) == 1
		r.report.allHinted = c.hinted && (isFirst || r.report.allHinted)
		r.report.Points = append(r.report.Points, Point{Chance: p.Chance, Basis: p.Basis})
	}
}

// The chance changes only in these two ways. Luck is measured, and every other change is
// a cost. So the judge's errors, and the step from an estimate to a proof, never pass for luck.

func (r *reviewer) setChance(chance fair.Chance, basis Basis) {
	p := r.now()
	p.Cost += p.Chance - chance
	p.Chance, p.Basis = chance, basis
}

// noteCards notes the luck of the cards that end a stretch: the chance that they
// gave, less the mean chance of those that could have come. It returns that mean.
func (r *reviewer) noteCards(s stretch, next fair.View) fair.Chance {
	last := len(s.moves) - 1
	mean, chance := r.estimator.Mean(s.start.After(s.moves[:last]), s.moves[last]), r.estimator.Of(next).Chance
	r.setChance(mean, Estimated)
	p := r.now()
	if p.Luck == 0 {
		p.beforeLuck = mean
	}
	p.Chance, p.Luck = chance, p.Luck+chance-mean
	return mean
}

// mistake describes the latest choice, which starts a line and took the chance from before to after.
func (r *reviewer) mistake(s stretch, c choice, line, better []rules.Move, before, after fair.Chance) Mistake {
	view := s.viewAt(c)
	m := Mistake{
		Move: len(r.report.Points) - 1, Cursor: s.cursor + c.from, Played: s.moves[c.from:c.to], Auto: c.auto, Hinted: c.hinted,
		Better: better, Reason: view.Contrast(better, line).Message(), Before: before, After: after,
	}
	if !c.auto {
		m.Habit = habitOf(s.stateAt(c), line, better)
	}
	if m.Habit == ChoosesBlind { // what is gained is knowledge, which no comparison of two positions shows
		m.Reason = msg.Of("review.lookFirst")
	}
	return m
}
