package review

import (
	"slices"
	"sort"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/internal/background"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// Once every card has been seen, only a proof counts. A position before a won one
// is won, and one after a lost one is lost, so bisection finds where the win went.

// budget is how many positions each search may look at.
const budget = 500_000

// proofs is what the solver says of the position before each choice of a stretch, and after the last.
type proofs struct {
	stretch
	state     rules.State // at its start
	positions int
	goOn      func() bool
	win       []rules.Move // from the last position that is known to be won
	known     map[rules.State]solver.Result
}

// at searches a position, unless it has before. It calls searching first.
func (p *proofs) at(choice int, searching func()) solver.Result {
	s := *play.After(p.state, p.between(0, choice)...)
	if _, ok := p.known[s]; !ok && p.goOn() {
		searching()
		p.known[s] = background.Solve(s, p.positions, p.goOn).Result()
	}
	return p.known[s]
}

// along follows a winning line for as long as the player did, since a new search might not find it again.
func (p *proofs) along(choice int, line []rules.Move) (reached int, rest []rules.Move) {
	for ; choice < len(p.choices) && p.begins(line, choice); choice++ {
		line = line[len(p.between(choice, choice+1)):]
	}
	return choice, line
}

// bounds are the last position of a stretch that is known to be won, or -1, and
// the first that is known to be lost, which may be beyond its end.
type bounds struct{ won, lost int }

func (b bounds) standing(choice int) (fair.Chance, Basis) {
	switch {
	case choice <= b.won:
		return fair.Certain, Proved
	case choice >= b.lost:
		return 0, Proved
	}
	return 0, Undecided
}

// tighten brings the bounds as near as the solver can. It hands them to searching before each new search.
func (p *proofs) tighten(searching func(bounds)) bounds {
	end := len(p.choices)
	b := bounds{-1, end + 1}
	probe := func(choice int) solver.Verdict {
		if choice <= b.won {
			return solver.Won
		}
		result := p.at(choice, func() { searching(b) })
		switch result.Verdict {
		case solver.Won:
			b.won, p.win = p.along(choice, result.Moves)
		case solver.Lost:
			b.lost = min(b.lost, choice)
		default:
		}
		return result.Verdict
	}
	if probe(end) == solver.Won || probe(0) == solver.Lost {
		return b
	}
	// Either bisection may stop at a position that is too hard, and the other then find a way past it.
	for was := (bounds{}); b != was; {
		was = b
		from := b.won + 1
		sort.Search(b.lost-from, func(i int) bool { return probe(from+i) == solver.Lost })
		from = b.won + 1
		sort.Search(b.lost-from, func(i int) bool { return probe(from+i) != solver.Won })
	}
	return b
}

// judgeOpen reviews the last stretch, which starts from a position with no unseen card.
func (r *reviewer) judgeOpen(s stretch, start rules.State, progress func(Report)) {
	p := proofs{s, start, r.positions, r.goOn, nil, map[rules.State]solver.Result{}}
	b := p.tighten(func(b bounds) {
		draft := reviewer{report: Report{Points: slices.Clone(r.report.Points), Mistakes: slices.Clip(r.report.Mistakes)}}
		draft.chart(s, b, func(choice) {})
		progress(draft.report)
	})
	r.chart(s, b, func(c choice) {
		view := s.start.After(s.between(0, b.won))
		win := view.Natural(p.win)
		m := r.mistake(s, c, fair.Advice{Moves: win, Reasons: view.Explain(win), Chance: fair.Certain, Verdict: solver.Won}, fair.Certain)
		if m.Proved = b.lost == b.won+1; m.Proved {
			r.report.Mistakes = append(r.report.Mistakes, m)
			r.addCost(fair.Certain)
		} else {
			r.report.Doubt = &m
		}
	})
}

// chart advances over every choice, and calls leftWin with the one that was made in the last position known to be won.
func (r *reviewer) chart(s stretch, b bounds, leftWin func(choice)) {
	r.setChance(b.standing(0))
	for i, c := range s.choices {
		if r.advance(c); i == b.won {
			leftWin(c)
		}
		r.now().Chance, r.now().Basis = b.standing(i + 1)
	}
}
