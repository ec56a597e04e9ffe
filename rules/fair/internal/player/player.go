package player

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/background"
	"solitaire/rules/solver"
)

// Effort is how many positions an answer may look at.
type Effort struct {
	Turn     int // after the best turn so far was found
	Patience int // in all, for a turn
	Ahead    int // for the turns that could follow
	Solver   int
}

// Player answers for one game, and for one goroutine.
type Player struct {
	Effort Effort
	Search
	odds *Odds
}

// New returns a player that gives up when goOn returns false.
func New(g *rules.Game, k *Knowledge, goOn func() bool) *Player {
	effort := Effort{Turn: 400, Patience: 10_000, Solver: 40_000}
	if g.Traits().Draw > 0 {
		effort.Solver *= 5 // few of its answers are the solver's, so they may be slow
	}
	if g.Packs() == 1 {
		effort.Ahead = 600 // with two, turns cost so much that this buys too few worlds to help
	}
	return &Player{effort, newSearch(g, &k.Judge, goOn), &k.Odds}
}

// Answer is a line, with what the player expects of it.
type Answer struct {
	Moves   []rules.Move
	Verdict solver.Verdict
	Value   Value // the judge's, if the line turns up an unseen card
	Chance  int
}

// Answer returns the best turn or, once every card has been seen, the solver's line.
func (pl *Player) Answer(p *Position) Answer {
	switch {
	case p.State.Status() == rules.Won:
		return Answer{Verdict: solver.Won, Chance: Certain}
	case p.Open():
		return pl.solve(p.State)
	}
	turns := pl.turns(p, pl.Effort)
	if len(turns) == 0 && pl.TakeDown {
		pl.takesDown = true
		turns = pl.turns(p, pl.Effort)
		pl.takesDown = false
	}
	if len(turns) > 0 {
		return pl.answerWith(pl.choose(p, turns))
	}
	if p.State.Status() == rules.Stuck {
		return Answer{Verdict: solver.Lost}
	}
	return Answer{Verdict: solver.Unknown}
}

// AnswerAfter returns the best line that starts with a legal move.
func (pl *Player) AnswerAfter(p *Position, m rules.Move) Answer {
	first, next := []rules.Move{m}, *p
	if next.Play(first); next.unseen != p.unseen {
		return pl.answerWith(turn{first, pl.judge.Score(pl.judge.Sums(pl.Features(p, first)))})
	}
	a := pl.Answer(&next)
	a.Moves = slices.Concat(first, a.Moves)
	return a
}

func (pl *Player) answerWith(t turn) Answer {
	if t.score == won {
		return Answer{Moves: t.moves, Verdict: solver.Won, Chance: Certain}
	}
	return Answer{t.moves, solver.Unknown, t.score.Value(), pl.odds.chance(t.score.Value())}
}

func (pl *Player) solve(s rules.State) Answer {
	search := background.Solve(s, pl.Effort.Solver, pl.goOn)
	result := search.Result()
	pl.Positions += result.Positions
	a := Answer{Moves: result.Moves, Verdict: result.Verdict}
	switch a.Verdict {
	case solver.Won:
		a.Chance = Certain
	case solver.Unknown:
		if a.Moves = search.Promising(); len(a.Moves) > 0 {
			a.Chance = uncertain(int(pl.odds.Undecided))
		}
	}
	return a
}
