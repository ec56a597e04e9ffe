package review

import (
	"slices"
	"sort"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/internal/background"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// Once every card has been seen, only a proof counts. A position before a won one
// is won, and one after a lost one is lost, so bisection finds where the win went.

// budget is how many positions the searches share. Each may take a third of what is left.
const budget = 1_200_000

// proofs is what the solver says of the position before each choice of a stretch, and after the last.
type proofs struct {
	stretch
	positions int // that are left
	goOn      func() bool
	win       []rules.Move // from the last position that is known to be won
	known     map[rules.State]solver.Result
	followed  map[int]bool // the choices that kept to a winning line
}

// at searches a position, unless it has before. It calls searching first.
func (p *proofs) at(choice int, searching func()) solver.Result {
	s := *play.After(p.position.State, p.between(0, choice)...)
	if _, ok := p.known[s]; !ok && p.goOn() {
		searching()
		p.known[s] = background.Solve(s, p.positions/3, p.goOn).Result()
		p.positions = max(p.positions-p.known[s].Positions, p.positions*2/3)
	}
	return p.known[s]
}

// along follows a winning line for as long as the player did, since a new search might not find it again.
func (p *proofs) along(choice int, line []rules.Move) (reached int, rest []rules.Move) {
	for ; choice < len(p.choices) && p.begins(line, choice); choice++ {
		line, p.followed[choice] = line[len(p.between(choice, choice+1)):], true
	}
	return choice, line
}

// bounds are the last position of a stretch that is known to be won, or -1, and
// the first that is known to be lost, which may be beyond its end.
type bounds struct{ won, lost int }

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
	if probe(0) == solver.Lost || probe(end) == solver.Won {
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
func (r *reviewer) judgeOpen(s stretch, progress func(Report)) {
	p := proofs{s, r.positions, r.goOn, nil, map[rules.State]solver.Result{}, map[int]bool{}}
	b := p.tighten(func(b bounds) {
		draft := reviewer{report: Report{Points: slices.Clone(r.report.Points), Mistakes: slices.Clip(r.report.Mistakes)}}
		draft.chart(s, b, func(int) {})
		progress(draft.report)
	})
	state, tried := &s.position.State, map[rules.State]bool{}
	r.chart(s, b, func(i int) {
		if c := s.choices[i]; i == b.won {
			r.leaveWin(s, c, p.win, b.lost == i+1)
		} else if i < b.won && c.own() && !tried[*state] && r.goOn() {
			tried[*state] = true
			r.lookForProvedFind(s, c, state)
		}
		state = play.After(*state, s.between(i, i+1)...)
	})
	if r.now().undecided() {
		r.setChance(r.estimator.Of(s.start.After(s.moves)).Chance, Undecided)
	}
	if s.cursor == 0 {
		r.markOpen(s, p.followed, b.lost)
	}
	r.markEnding(s)
}

// leaveWin notes the choice that was made in the last position known to be won.
// The hints search less than the review does, and nobody is blamed for following them.
func (r *reviewer) leaveWin(s stretch, c choice, win []rules.Move, proved bool) {
	if proved && r.keptToAdvice(s, c) {
		return
	}
	m := r.mistake(s, c, s.lineFrom(c), s.viewAt(c).Natural(win), fair.Certain, 0)
	m.Reason = msg.Sentences(msg.Of("review.lineWins"), m.Reason)
	if m.Proved = proved; proved {
		r.report.Mistakes = append(r.report.Mistakes, m)
	} else {
		r.report.Doubt = &m
	}
}

// chart advances over every choice, and calls visit with each. An undecided point keeps the chance before it.
func (r *reviewer) chart(s stretch, b bounds, visit func(choice int)) {
	stand := func(choice int) {
		switch {
		case choice <= b.won:
			r.setChance(fair.Certain, Proved)
		case choice >= b.lost:
			r.setChance(0, Proved)
		default:
			r.now().Basis = Undecided
		}
	}
	if stand(0); s.cursor == 0 { // no move has been made, so the verdict is the deal's
		r.report.Chance, r.now().Cost = r.now().Chance, 0
	}
	for i, c := range s.choices {
		r.advance(c)
		visit(i)
		stand(i + 1)
	}
}
