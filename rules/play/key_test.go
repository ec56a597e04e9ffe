package play_test

import (
	"testing"

	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func TestAKeyIgnoresOnlyWhatCannotMatter(t *testing.T) {
	for _, c := range []struct {
		game, a, b string
		same       bool
	}{
		{"freecell", "c1 2H, t1 5C, t8 *", "c3 2H, t4 5C, t8 *", true},
		{"freecell", "c1 2H, t1 5C, t8 *", "c1 5C, t1 2H, t8 *", false},
		{"frog", "w1 2H, w2 2S 5C, h *", "w1 2S, w2 2H 5C, h *", true},
		{"four-kings", "f1 2C, f2 4C 6C, h *", "f1 2C, f2 4C, f3 6C, h *", false},
		{"klondike", "t7 *, w 2H, h 5C", "t7 *, h 5C 2H", true},
		{"klondike-three", "t7 *, w 2H, h 5C", "t7 *, h 5C 2H", false},
		{"klondike", "t1 (8H) 7S, h *", "t1 8H 7S, h *", false},
		{"four-seasons", "f1 AH, t1 7C, w 3C 6D, h *", "f1 AH, t1 7C 6D, w 3C, h *", false},
	} {
		a, b := rulestest.Position(t, c.game, c.a), rulestest.Position(t, c.game, c.b)
		hasher, start := play.NewHasher(a.Game()), &play.Position{State: a}
		if same := hasher.Key(&a, start) == hasher.Key(&b, start); same != c.same {
			t.Errorf("%s: %q and %q have the same key: %v", c.game, c.a, c.b, same)
		}
	}
}
