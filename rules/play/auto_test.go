package play

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
)

const (
	// Only the right-hand Q♥ wins: the other must wait for the second heart foundation.
	twins = "f1 A-JH, f2 A-TH, f3 A-KS, f4 A-KS, f5 A-KD, f6 A-KD, f7 A-KC, f8 A-QC, t1 QH, t2 KH JH KH QH, "
	// The 5♥ fits but is not safe.
	unsafe = "f1 A-4H, t1 5H, t2 AS, t3 * 9C, "
)

func TestAutoPlayLevels(t *testing.T) {
	for _, c := range []struct {
		id, layout, move string
		want             [3]string // what follows at Off, Safe and Always
	}{
		{"freecell", unsafe + "c1 2S", "t3-c2", [3]string{"", "t2-f2 c1-f2", "t2-f2 c1-f2 t1-f1"}},
		{"harp", unsafe + "h 7H 6H 2D", "h-w", [3]string{"", "t2-f2", "t2-f2 t1-f1"}},
		{"forty-thieves", unsafe + "t4 5H, h 2D", "h-w", [3]string{"", "t2-f2", "t2-f2"}},
		{"forty-thieves", twins + "h KC", "h-w", [3]string{"", "t2-f1 t2-f1 t2-f2 t1-f2 t2-f2 w-f8", "t2-f1 t2-f1 t2-f2 t1-f2 t2-f2 w-f8"}},
		{"golf", "f1 * 5H, t1 7C, h 6D", "h-f1", [3]string{}},
		{"four-kings", "f1 2D, f2 4D, f3 6D, f4 8D, h * 3S 6S", "h-w", [3]string{}},
		{"frog", "f1 AH, s 2C, h * 2S AS 3S", "h-w1", [3]string{"", "h-f2", "h-f2"}},
	} {
		for level, want := range c.want {
			g := arranged(t, c.id, c.layout)
			if move(t, g, Auto(level), c.move); written(g.Line()[1:]) != want {
				t.Errorf("%s at level %d: %s, want %s", c.id, level, written(g.Line()[1:]), want)
			}
		}
	}
}

func TestOpeningIsSafeAndPartOfTheDeal(t *testing.T) {
	for level, want := range []string{"", "t2-f2", "t2-f2"} {
		g := arranged(t, "freecell", unsafe+"c1 KD")
		g.Open(Auto(level))
		if g.Undo(); written(g.Line()) != want || g.Started() || g.CanUndo() {
			t.Errorf("level %d opens with %s", level, written(g.Line()))
		}
	}
}

func TestAnUndoneCardStaysDownUntilTheNextMove(t *testing.T) {
	g := arranged(t, "freecell", unsafe+"c1 KD")
	move(t, g, Safe, "c1-c2")
	g.Undo()
	g.Open(Safe)
	if g.Cursor() != 0 {
		t.Errorf("after undo: %s", written(g.Line()))
	}
	if move(t, g, Safe, "c1-c3"); written(g.Line()) != "c1-c3 t2-f2" {
		t.Errorf("after the next move: %s", written(g.Line()))
	}
}

func TestHomewardIsOneTurn(t *testing.T) {
	g := arranged(t, "harp", unsafe+"w 7H, h 2D 6H")
	if g.PlayLine(g.Homeward()); written(g.Line()) != "t2-f2 t1-f1 h-f1 w-f1" || len(g.Turns()) != 1 {
		t.Errorf("%s in %d turns", written(g.Line()), len(g.Turns()))
	}
	if line := arranged(t, "frog", "f1 AH, h * 2S").Homeward(); line != nil {
		t.Errorf("chose %v in Frog", line)
	}
}

func TestFinish(t *testing.T) {
	const kings = "i1 *, f1 2-JH, f2 4D 6D 8D TD QD AD 3D 5D 7D 9D JD, "
	for _, c := range []struct {
		id, layout string
		moves      int
	}{
		{"gargantua", twins + "w KC", 6},
		{"gargantua", twins + "h KC", 0},
		{"gargantua", strings.Replace(twins, "t2 KH", "t2 (KH)", 1) + "w KC", 0},
		{"frog", strings.NewReplacer("t1", "w1", "t2", "w2").Replace(twins) + "s KC", 6},
		{"four-kings", kings + "w KS QS KC", 3},
		{"four-kings", kings + "w QS KS KC", 0},
		{"freecell", "f1 A-KH, f2 A-KS, f3 A-KD, f4 A-JC, t1 QC KC", 0},
		{"golf", "f1 * 5H, t1 6C", 0},
	} {
		g := arranged(t, c.id, c.layout)
		line := Finish(g.State())
		if move(t, g, Off, written(line)); len(line) != c.moves || g.Won() != (c.moves > 0) {
			t.Errorf("%s: %s: finished with %v", c.id, c.layout, line)
		}
	}
}

// Wherever the rest of a known win is only foundation moves, Finish must find a win.
func TestFinishFindsRealEndings(t *testing.T) {
	data, err := os.ReadFile("../testdata/verdicts.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	endings := 0
	for text := range bytes.Lines(data) {
		var known struct {
			Game  string
			Deal  rules.Deal
			Moves []string
		}
		if err := json.Unmarshal(text, &known); err != nil {
			t.Fatal(err)
		}
		g := dealt(t, known.Game, known.Deal)
		move(t, g, Off, strings.Join(known.Moves, " "))
		for i, m := range slices.Backward(g.Line()) {
			s := g.At(i)
			hidden := func(p rules.Pile) bool { return len(s.Cards(p)) > 0 && !s.Cards(p)[0].FaceUp() }
			if m.To.Kind() != rules.Foundation || IsGolf(g.Rules()) || s.Top(rules.Hand.Pile(0)) != 0 || slices.ContainsFunc(g.Rules().Piles(), hidden) {
				break
			}
			endings++
			ending := &Game{start: s, state: s}
			if move(t, ending, Off, written(Finish(&s))); !ending.Won() {
				t.Errorf("%s is not finished from move %d of %d", g.Title(), i, g.Cursor())
			}
		}
	}
	if endings < 100 {
		t.Errorf("only %d endings were tried", endings)
	}
}
