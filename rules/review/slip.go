package review

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
)

// slip is a choice of the player's own that seemed to cost a little. It has not been
// tried, so it is never shown by itself, and only counts towards its habit.
type slip struct {
	HabitCost
	cursor int
}

// lookForSlip notes a choice that seems to have given away about a tenth of the odds.
func (r *reviewer) lookForSlip(s stretch, all []prospect, i int, state *rules.State) {
	const tenth = fair.Doubling / 8
	if before, after := all[i], all[i+1]; before.worth-after.worth > tenth {
		// The best of many estimates is too hopeful, so only a third of the fall is believed.
		r.noteSlip(s, s.choices[i], state, before.best.Moves, (before.chance-after.chance+2)/3)
	}
}

func (r *reviewer) noteSlip(s stretch, c choice, state *rules.State, better []rules.Move, cost fair.Chance) {
	if line := s.lineFrom(c); len(better) > 0 && better[0] != line[0] {
		r.slips = append(r.slips, slip{HabitCost{habitOf(state, line, better), cost}, s.cursor + c.from})
	}
}

// commonestSlip returns the habit of the most slips, if it has more than one.
func (r *reviewer) commonestSlip() Habit {
	commonest, most, counts := NoHabit, 1, map[Habit]int{}
	for _, s := range r.slips {
		if counts[s.Habit]++; s.Habit != NoHabit && counts[s.Habit] > most {
			commonest, most = s.Habit, counts[s.Habit]
		}
	}
	return commonest
}

// slipCosts returns the slips that were not then found to be mistakes, which have a better estimate.
func (r *reviewer) slipCosts() (costs []HabitCost) {
	for _, s := range r.slips {
		if !slices.ContainsFunc(r.report.Mistakes, func(m Mistake) bool { return m.Cursor == s.cursor }) {
			costs = append(costs, s.HabitCost)
		}
	}
	return costs
}
