package review

import (
	"sort"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/solver"
)

// Once every card has been seen, only a proof counts. A position before a won one
// is won, and one after a lost one is lost, so halving finds where the win went.

// The limits of each search. The memory is what a browser can spare.
const (
	budget = 500_000 // positions
	memory = 64 << 20
)

// proofs is what the solver says of the position before each choice of a stretch, and after the last.
type proofs struct {
	stretch
	state     rules.State // at its start
	positions int
	goOn      func() bool
	known     map[rules.State]solver.Result
}

func (p *proofs) at(choice int) solver.Result {
	const slice = 100
	s := p.state
	for _, m := range p.between(0, choice) {
		s.Apply(m)
	}
	if _, ok := p.known[s]; !ok {
		search := solver.New(s, solver.Options{Positions: p.positions, Memory: memory})
		for done := false; !done && p.goOn(); {
			done = search.Run(slice)
		}
		p.known[s] = search.Result()
	}
	return p.known[s]
}

// bounds returns the last position that is known to be won, or -1, and the first
// that is known to be lost, which may be beyond the end.
func (p *proofs) bounds() (won, lost int) {
	end := len(p.choices)
	switch {
	case p.at(end).Verdict == solver.Won:
		return end, end + 1
	case p.at(0).Verdict == solver.Lost:
		return -1, 0
	}
	won, lost = -1, end+1
	probe := func(choice int) solver.Verdict {
		verdict := p.at(choice).Verdict
		switch verdict {
		case solver.Won:
			won = max(won, choice)
		case solver.Lost:
			lost = min(lost, choice)
		default:
		}
		return verdict
	}
	probe(0)
	probe(end)
	// Either search may stop at a position that is too hard, and the other then find a way past it.
	for was := -1; lost-won != was; {
		was = lost - won
		from := won + 1
		sort.Search(lost-from, func(i int) bool { return probe(from+i) == solver.Lost })
		from = won + 1
		sort.Search(lost-from, func(i int) bool { return probe(from+i) != solver.Won })
	}
	return won, lost
}

// judgeOpen reviews the last stretch, which starts from a position with no unseen card.
func (r *reviewer) judgeOpen(s stretch, start rules.State) {
	p := proofs{s, start, r.positions, r.goOn, map[rules.State]solver.Result{}}
	won, lost := p.bounds()
	standing := func(choice int) (fair.Chance, Basis) {
		switch {
		case choice <= won:
			return fair.Certain, Proved
		case choice >= lost:
			return 0, Proved
		}
		return 0, Undecided
	}
	r.see(standing(0))
	for i, c := range s.choices {
		r.pass(c)
		if i == won {
			m := r.mistake(s, c, p.winningLine(i), fair.Certain)
			if m.Proved = lost == won+1; m.Proved {
				r.report.Mistakes = append(r.report.Mistakes, m)
				r.charge(fair.Certain)
			} else {
				r.report.Doubt = &m
			}
		}
		r.now().Chance, r.now().Basis = standing(i + 1)
	}
}

func (p *proofs) winningLine(choice int) fair.Advice {
	return p.start.After(p.between(0, choice)).Win(p.at(choice).Moves)
}
