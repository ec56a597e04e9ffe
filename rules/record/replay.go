package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"solitaire/rules"
	"solitaire/rules/play"
)

// step is a move as it was written, or a board that shows how far play has come.
type step struct {
	move  string
	shown *rules.State
	line  int // 0 where the move's number says enough
}

func appendSteps(steps []step, moves []string) []step {
	steps = slices.Grow(steps, len(moves))
	for _, text := range moves {
		steps = append(steps, step{move: text})
	}
	return steps
}

func (st step) isStandard() bool {
	_, ok := parseStandard(st.move)
	return ok
}

// meanings returns the legal moves that a step can be, the likeliest first. A board
// is no move if play has come that far, and else the one move that leads to it.
func (st step) meanings(s *rules.State) ([]rules.Move, error) {
	if st.shown != nil {
		return movesTo(s, st.shown)
	}
	if m, ok := parseStandard(st.move); ok {
		return m.meanings(s)
	}
	m, err := s.ParseMove(st.move)
	if err != nil {
		return nil, err
	}
	return []rules.Move{m}, s.Check(m)
}

func movesTo(s, shown *rules.State) ([]rules.Move, error) {
	// Which foundation a suit lies on is not compared: programs differ.
	piles := s.Game().Piles(rules.Tableau, rules.Cell, rules.Hand)
	matches := func(s *rules.State) bool {
		return !slices.ContainsFunc(piles, func(p rules.Pile) bool { return !slices.Equal(s.Cards(p), shown.Cards(p)) })
	}
	if matches(s) {
		return nil, nil
	}
	for _, m := range s.Legal(nil) {
		next := *s
		if next.Apply(m); matches(&next) {
			return []rules.Move{m}, nil
		}
	}
	return nil, errors.New("this board does not follow from what is above it, and a text holds one game")
}

// replay makes the moves. The standard notation leaves two things open, so a reading
// that wins comes first; without one, the moves are as written if that is legal.
func replay(g *play.Game, steps []step) error {
	best := follow(*g.State(), steps, false, 0)
	if !best.won && slices.ContainsFunc(steps, step.isStandard) {
		const patience = 50_000 // steps spent on other lengths of runs
		if implied := follow(*g.State(), steps, true, 0); implied.won || implied.done > best.done {
			best = implied
		}
		for _, implied := range []bool{false, true} {
			if best.won {
				break
			}
			if other := follow(*g.State(), steps, implied, patience); other.won {
				best = other
			}
		}
	}
	if best.err != nil {
		return refuseStep(steps[:best.done+1], g.Cursor(), best.err)
	}
	for _, m := range best.line {
		g.PlayLine([]rules.Move{m.Move})
		if m.implied {
			g.MarkAutomatic(g.Cursor() - 1)
		}
	}
	return nil
}

// refuseStep words what is wrong with the last of steps.
func refuseStep(steps []step, movesBefore int, err error) error {
	last := steps[len(steps)-1]
	if last.shown == nil {
		moves := slices.DeleteFunc(slices.Clone(steps), func(st step) bool { return st.shown != nil })
		quoted := strconv.Quote(fmt.Sprintf("%.20s", last.move))
		err = fmt.Errorf("move %d (%s): %w", movesBefore+len(moves), quoted[1:len(quoted)-1], err)
	}
	return atLine(last.line, err)
}

// reading is one way to take the steps, as far as it goes.
type reading struct {
	state rules.State
	line  []readMove
	done  int // steps
	won   bool
	err   error // about the next step
}

type readMove struct {
	rules.Move
	implied bool
}

// take makes the next step as this move.
func (r reading) take(m rules.Move, implied bool) reading {
	r.state.Apply(m)
	r.line, r.done = append(r.line, readMove{Move: m}), r.done+1
	for implied {
		if m, implied = impliedMove(&r.state); implied {
			r.state.Apply(m)
			r.line = append(r.line, readMove{m, true})
		}
	}
	return r
}

// follow takes each step in its likeliest meaning. With patience, it then goes back
// to try the others for a win, since fc-solve -sn does not say how much of a run
// goes into a space.
func follow(start rules.State, steps []step, implied bool, patience int) reading {
	type fork struct {
		from reading
		move rules.Move
	}
	type place struct {
		state rules.State
		done  int
	}
	var forks []fork
	r, tried := reading{state: start, line: make([]readMove, 0, len(steps))}, map[place]bool{}
	for {
		for ; r.done < len(steps); patience-- {
			var moves []rules.Move
			if moves, r.err = steps[r.done].meanings(&r.state); r.err != nil {
				break
			}
			if len(moves) == 0 {
				r.done++
				continue
			}
			if len(moves) > 1 && patience > 0 && !tried[place{r.state, r.done}] {
				tried[place{r.state, r.done}] = true
				for _, m := range moves[1:] {
					forks = append(forks, fork{r, m})
				}
			}
			r = r.take(moves[0], implied)
		}
		if r.won = r.err == nil && r.state.Status() == rules.Won; r.won || patience <= 0 || len(forks) == 0 {
			return r
		}
		last := forks[len(forks)-1]
		r, forks = last.from.take(last.move, implied), forks[:len(forks)-1]
	}
}
