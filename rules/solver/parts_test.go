package solver

import (
	"fmt"
	"strings"
	"testing"

	"solitaire/rules"
)

// played makes moves in a game's first deal.
func played(t *testing.T, id, text string) (start, end rules.State, line []rules.Move) {
	t.Helper()
	g, err := rules.Find(id)
	if err == nil {
		start, err = g.Deal(1)
	}
	if err != nil {
		t.Fatal(err)
	}
	end = start
	for word := range strings.FieldsSeq(text) {
		m, err := end.ParseMove(word)
		if err == nil {
			err = end.Check(m)
		}
		if err != nil {
			t.Fatalf("%s: %v", word, err)
		}
		end.Apply(m)
		line = append(line, m)
	}
	return start, end, line
}

func TestTidyingDropsPointlessMoves(t *testing.T) {
	for long, want := range map[string]string{
		"t6-c1 c1-c2":                         "t6-c2",
		"t6-c1 t6-c2 t6-c3 t6-c4 c3-f1 c4-f2": "t6-c1 t6-c2 t6-f1 t6-f2",
		"t7-c1 t8-c2 c1-c3 c2-t7":             "t7-c3 t8-t7",
		"t7-c1 t8-t7 t7-c2 t1-c3 c2-t7":       "t7-c1 t8-t7 t1-c3",
		"t6-c1 t6-c2 t6-f1":                   "t6-c1 t6-c2 t6-f1",
	} {
		start, _, line := played(t, "freecell", long)
		if got := fmt.Sprint(tidied(start, line)); got != "["+want+"]" {
			t.Errorf("%s became %s, want %s", long, got, want)
		}
	}
}

func TestKeysIgnoreOnlyWhatCannotMatter(t *testing.T) {
	for _, c := range []struct {
		game, a, b string
		same       bool
	}{
		{"freecell", "t1-c1 t2-c2", "t1-c4 t2-c3", true},
		{"freecell", "t6-c1 t6-c2 t6-f1", "t6-c1 t6-c2 t6-f3", true},
		{"freecell", "t6-c1 t6-c2 t6-f1", "t6-c1 t6-c2 t6-c3", false},
		{"frog", "h-w1 h-w2", "h-w5 h-w3", true},
		{"frog", "h-w1 h-w2", "h-w1 h-w1", false},
		{"harp", "", "h-w h-w", true},
		{"golf", "", "h-f1", false},
	} {
		_, a, _ := played(t, c.game, c.a)
		_, b, _ := played(t, c.game, c.b)
		if p := prepare(&a); (string(p.key(nil, &a)) == string(p.key(nil, &b))) != c.same {
			t.Errorf("%s: %q and %q should be the same: %v", c.game, c.a, c.b, c.same)
		}
	}
}

func TestOnlyAPositionWithTheHandAdvancedFurtherIsLeftOut(t *testing.T) {
	start, _, _ := played(t, "harp", "")
	tree := newTree(start, unbounded)
	for _, c := range []struct {
		discards int
		want     bool
	}{{5, true}, {5, false}, {6, false}, {3, true}, {4, false}} {
		_, tree.state, _ = played(t, "harp", strings.Repeat("h-w ", c.discards))
		if got := tree.visit(candidate{}, 0); got != c.want {
			t.Errorf("visited after %d discards: %v", c.discards, got)
		}
	}
}
