// Package play is one game in progress: its history, auto-play, clock and
// score, and the text that it travels as (records, FreeCell boards, links).
//
// It is internal to the program and may change in any release.
package play

import (
	"slices"
	"time"

	"solitaire/rules"
)

// step is a move in the history. An automatic one is undone and redone with
// the player's move before it.
type step struct {
	move rules.Move
	auto bool
}

// Game is a deal and the moves made in it. Undo is a cursor into the moves.
type Game struct {
	Elapsed  time.Duration
	Dealt    time.Time // tells one attempt at a deal from another; zero if it does not count
	Assisted bool      // the coach has helped
	Hole     int       // from 1 in a round of Golf, else 0
	Card     []int     // the strokes of the round's earlier holes

	deal         rules.Deal
	start, state rules.State
	steps        []step
	cursor       int
}

// New deals a game.
func New(g *rules.Game, deal rules.Deal) (*Game, error) {
	start, err := g.Deal(deal)
	if err != nil {
		return nil, err
	}
	return &Game{deal: deal, start: start, state: start}, nil
}

// Rules returns the rules that the game is played by.
func (g *Game) Rules() *rules.Game { return g.start.Game() }

// Deal returns the deal number, or 0 for a game that began as a board.
func (g *Game) Deal() rules.Deal { return g.deal }

// State returns the position, which the caller must not change.
func (g *Game) State() *rules.State { return &g.state }

// Won reports whether the position is won.
func (g *Game) Won() bool { return g.state.Status() == rules.Won }

// Cursor is the number of moves that led here, automatic ones too.
func (g *Game) Cursor() int { return g.cursor }

// Line returns the moves that led here.
func (g *Game) Line() []rules.Move { return movesOf(g.steps[:g.cursor]) }

func movesOf(steps []step) []rules.Move {
	moves := make([]rules.Move, len(steps))
	for i, s := range steps {
		moves[i] = s.move
	}
	return moves
}

// Turns returns each cursor at which the player made a move on the way here.
func (g *Game) Turns() []int {
	var turns []int
	for i, s := range g.steps[:g.cursor] {
		if !s.auto {
			turns = append(turns, i)
		}
	}
	return turns
}

// Started reports whether the player has made a move, even one now undone.
func (g *Game) Started() bool { return g.turnFrom(0) < len(g.steps) }

// UnderWay reports whether the game is started and not won.
func (g *Game) UnderWay() bool { return g.Started() && !g.Won() }

// turnFrom returns the first cursor from i on that is not followed by auto-play.
func (g *Game) turnFrom(i int) int {
	for i < len(g.steps) && g.steps[i].auto {
		i++
	}
	return i
}

// Play makes the player's move and the auto-play that follows it.
func (g *Game) Play(m rules.Move, level Auto) error {
	if err := g.state.Check(m); err != nil {
		return err
	}
	g.push(m, false)
	g.autoPlay(level)
	return nil
}

// PlayLine makes legal moves as one turn, with no auto-play.
func (g *Game) PlayLine(line []rules.Move) {
	for i, m := range line {
		g.push(m, i > 0)
	}
}

func (g *Game) push(m rules.Move, auto bool) {
	g.steps = append(g.steps[:g.cursor], step{m, auto})
	g.cursor++
	g.state.Apply(m)
}

// CanUndo reports whether there is a move to take back. The auto-play that
// follows the deal is part of the deal.
func (g *Game) CanUndo() bool { return g.cursor > g.turnFrom(0) }

// CanRedo reports whether there is an undone move.
func (g *Game) CanRedo() bool { return g.cursor < len(g.steps) }

// Undo takes back a move together with its auto-play.
func (g *Game) Undo() {
	if turns := g.Turns(); len(turns) > 0 {
		g.Seek(turns[len(turns)-1])
	}
}

// Redo makes the last undone move again.
func (g *Game) Redo() {
	if g.CanRedo() {
		g.Seek(g.turnFrom(g.cursor + 1))
	}
}

// Restart rewinds to the deal. Redo and the clock are kept.
func (g *Game) Restart() { g.Seek(g.turnFrom(0)) }

// Seek moves through the history to a cursor.
func (g *Game) Seek(cursor int) { g.cursor, g.state = cursor, g.At(cursor) }

// At returns the position at a cursor.
func (g *Game) At(cursor int) rules.State {
	s := g.start
	for _, step := range g.steps[:cursor] {
		s.Apply(step.move)
	}
	return s
}

// Trail returns the positions on the way from a cursor to the present one,
// forwards or back. Of a long way it gives only the end.
func (g *Game) Trail(from int) []rules.State {
	const longest = 150
	first, last := max(from+1, g.cursor-longest), g.cursor
	if from >= g.cursor {
		first, last = g.cursor, max(g.cursor, min(from-1, g.cursor+longest, len(g.steps)))
	}
	trail := []rules.State{g.At(first)}
	for _, step := range g.steps[first:last] {
		s := trail[len(trail)-1]
		s.Apply(step.move)
		trail = append(trail, s)
	}
	if from > g.cursor {
		slices.Reverse(trail)
	}
	return trail
}

// Tick runs the clock, which starts with the first move and stops at the win.
func (g *Game) Tick(d time.Duration) {
	if g.UnderWay() {
		g.Elapsed += d
	}
}
