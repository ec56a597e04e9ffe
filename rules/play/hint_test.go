package play

import (
	"fmt"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func parsedLine(g *Game, text string) (line []rules.Move) {
	for word := range strings.FieldsSeq(text) {
		line = append(line, rulestest.Must(After(*g.State(), line...).ParseMove(word)))
	}
	return line
}

func playEach(t *testing.T, g *Game, text string, level Auto) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		if err := g.Play(parsedLine(g, word)[0], level); err != nil {
			t.Fatal(word, err)
		}
	}
}

func hintedTurns(g *Game) string {
	var marks []bool
	for _, cursor := range g.Turns() {
		marks = append(marks, g.Hinted(cursor))
	}
	return fmt.Sprint(marks)
}

func TestAMoveIsHintedWhileItKeepsToALineThatWasShown(t *testing.T) {
	g, plain := dealt(t, "freecell", 1), dealt(t, "freecell", 1)
	g.NoteHint(parsedLine(g, "t1-c1 t2-c2 t3-c3"))
	const moves = "t1-c4 t2-c2 t4-c3" // Any free cell will do.
	playEach(t, g, moves, Off)
	playEach(t, plain, moves, Off)
	if got := hintedTurns(g); got != "[true true false]" || !g.Contains(plain) || !plain.Contains(g) {
		t.Errorf("the marks are %s, or they make two copies differ", got)
	}
	g.Restart()
	playEach(t, g, "t5-c1", Off)
	g.Undo()
	playEach(t, g, "t1-c1", Off)
	g.Reviewed = true
	playEach(t, g, "t5-c2", Off)
	if got := hintedTurns(g); got != "[true true]" {
		t.Errorf("made again, and after a review, the marks are %s", got)
	}
}

func TestAutoPlayDoesNotTakeAMoveOffItsHint(t *testing.T) {
	for _, level := range []Auto{Safe, Always} {
		g := dealt(t, "freecell", 1)
		g.NoteHint(parsedLine(g, "t6-c1 t6-c2 t1-c3")) // The second move frees two aces, which this line leaves.
		playEach(t, g, "t6-c1 t6-c2 t1-c", level)
		if got := hintedTurns(g); got != "[true true true]" || CardsHome(g.State()) == 0 {
			t.Errorf("after %v the marks are %s", g.Line(), got)
		}
	}
}

func TestAMarkThatWasReadOutlastsItsMove(t *testing.T) {
	g := dealt(t, "freecell", 1)
	playEach(t, g, "t1-c1", Off)
	g.MarkHinted(0)
	g.Undo()
	playEach(t, g, "t2-c1", Off)
	g.Undo()
	if playEach(t, g, "t1-c1", Off); !g.Hinted(0) {
		t.Error("the mark is gone")
	}
}
