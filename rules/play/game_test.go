package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func dealt(tb testing.TB, id string, n rules.Deal) *Game {
	tb.Helper()
	g, err := New(rulestest.Game(tb, id), n)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func arranged(t *testing.T, id, layout string) *Game {
	t.Helper()
	s := rulestest.Position(t, id, layout)
	return From(s)
}

func move(t *testing.T, g *Game, level Auto, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := g.State().ParseMove(text)
		if err == nil {
			err = g.Play(m, level)
		}
		if err != nil {
			t.Fatalf("%s: %s: %v", g.Title(), text, err)
		}
	}
}

func written(moves []rules.Move) string { return strings.Trim(fmt.Sprint(moves), "[]") }

// wander plays up to 60 random turns, and returns the position before each and at the end.
func wander(tb testing.TB, id string) (*Game, []rules.State) {
	tb.Helper()
	g, random := dealt(tb, id, 3), rand.New(rand.NewPCG(3, 4))
	g.Open(Safe)
	states := []rules.State{g.state}
	for legal := g.state.Legal(nil); len(legal) > 0 && len(states) <= 60; legal = g.state.Legal(nil) {
		if err := g.Play(legal[random.IntN(len(legal))], Safe); err != nil {
			tb.Fatal(err)
		}
		states = append(states, g.state)
	}
	return g, states
}

func TestUndoRestoresAndRedoReturns(t *testing.T) {
	for _, r := range rules.Games() {
		g, states := wander(t, r.ID())
		for i, want := range slices.Backward(states) {
			if g.state != want || g.CanUndo() != (i > 0) || len(g.Turns()) != i {
				t.Fatalf("%s: undo does not restore turn %d", r.ID(), i)
			}
			g.Undo()
		}
		for i, want := range states {
			if g.state != want || g.CanRedo() != (i < len(states)-1) {
				t.Fatalf("%s: redo does not return to turn %d", r.ID(), i)
			}
			g.Redo()
		}
		g.Elapsed = time.Minute
		if g.Restart(); g.state != states[0] || g.CanUndo() || !g.CanRedo() || !g.Started() || g.Elapsed != time.Minute {
			t.Errorf("%s: restart must rewind to the deal, and keep redo and the clock", r.ID())
		}
	}
}

func TestOnlyALegalMoveDropsRedo(t *testing.T) {
	g := dealt(t, "freecell", 1)
	move(t, g, Off, "t1-c1 t2-c2")
	g.Undo()
	before := written(g.History())
	if err := g.Play(rules.Move{From: rules.Tableau.Pile(2), To: rules.Cell.Pile(1), Count: 1}, Safe); err == nil || written(g.History()) != before {
		t.Errorf("a refused move (%v) changed the game:\n%s", err, written(g.History()))
	}
	if move(t, g, Off, "t3-c2"); g.CanRedo() || written(g.Line()) != "t1-c1 t3-c2" {
		t.Errorf("after a new move:\n%s", written(g.History()))
	}
}

func TestUndoAndRedoAcrossARedeal(t *testing.T) {
	for id, hand := range map[string]int{"fortunes-favor": 36, "four-kings": 44, "gargantua-classic": 59, "harp": 59} {
		g := dealt(t, id, 1)
		move(t, g, Off, strings.Repeat("h-w ", hand))
		before := g.state
		move(t, g, Off, "w-h")
		after := g.state
		g.Undo()
		undone := g.state
		if g.Redo(); undone != before || g.state != after || after.Redeals() != before.Redeals()-1 {
			t.Errorf("%s: the cards or the redeals differ", id)
		}
	}
}

func TestTrail(t *testing.T) {
	g := dealt(t, "freecell", 1)
	move(t, g, Off, "t1-c1"+strings.Repeat(" c1-c2 c2-c3 c3-c1", 100))
	for _, c := range []struct{ from, to, first, length int }{
		{0, 3, 1, 3}, {3, 0, 2, 3}, {5, 5, 5, 1}, {5, 4, 4, 1}, {4, 5, 5, 1},
		{0, 300, 150, 151}, {300, 1, 151, 151}, {400, 300, 301, 2},
	} {
		g.Seek(c.to)
		trail := g.Trail(c.from)
		if len(trail) != c.length {
			t.Fatalf("%+v: %d positions", c, len(trail))
		}
		for i, s := range trail {
			if c.to < c.from {
				i = -i
			}
			if s != g.At(c.first+i) {
				t.Fatalf("%+v: position %d is out of place", c, i)
			}
		}
	}
}

func TestScoreAndClock(t *testing.T) {
	g := arranged(t, "fortress", "f1 A-KH, f2 A-KS, f3 A-KD, f4 A-TC, t1 KC QC JC")
	for _, c := range []struct {
		do             func()
		score, seconds int
	}{
		{func() {}, 0, 0},
		{func() { move(t, g, Off, "t1-f t1-t2") }, 10, 50},
		{g.Restart, 0, 100},
		{func() { move(t, g, Safe, "t1-f") }, 30 + 22, 100},
		{g.Undo, 0, 150},
		{g.Redo, 30 + 20, 150},
	} {
		c.do()
		if g.Tick(50 * time.Second); g.Score() != c.score || g.Elapsed != time.Duration(c.seconds)*time.Second {
			t.Fatalf("%d points after %v, want %d after %d s", g.Score(), g.Elapsed, c.score, c.seconds)
		}
	}
}

func TestGolfStrokesAndRounds(t *testing.T) {
	first := arranged(t, "golf-wrap", "f1 * 5H, t1 8C 7C, h 2D 3D 6D")
	if move(t, first, Always, "h-f1 t1-f1"); first.Strokes() != 1 || first.Score() != 10 {
		t.Errorf("%d strokes, %d points with a card left", first.Strokes(), first.Score())
	}
	if move(t, first, Always, "t1-f1"); first.Strokes() != -2 || first.Score() != 40 {
		t.Errorf("%d strokes, %d points after a clear", first.Strokes(), first.Score())
	}
	first.Round, first.Assisted = &Round{}, true
	second := first.NextHole(dealt(t, "golf-wrap", 2))
	third := second.NextHole(dealt(t, "golf-wrap", 3))
	if got := fmt.Sprint(third.Round.Hole(), third.Round.Scorecard, third.RoundStrokes(), third.Assisted, second.Round.Scorecard); got != "3 [-2 35] 68 true [-2]" {
		t.Errorf("hole, scorecard, total, help, earlier scorecard: %s", got)
	}
	if first.Over() || !third.Contains(first) || first.Contains(third) {
		t.Error("a won hole is not a part of a round that goes on")
	}
}

func TestAGameContainsItsEarlierCopiesButNotOneThatWentAnotherWay(t *testing.T) {
	g := dealt(t, "freecell", 1)
	move(t, g, Off, "t1-c1")
	earlier, other := g.Clone(), g.Clone()
	move(t, g, Off, "t2-c2")
	move(t, other, Off, "t3-c2")
	g.Restart()
	if !g.Contains(earlier) || earlier.Contains(g) || g.Contains(other) || other.Contains(g) || g.Contains(dealt(t, "freecell", 2)) {
		t.Error("the copies are not told apart")
	}
}
