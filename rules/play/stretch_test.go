package play

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"solitaire/rules"
)

func TestAStretchEndsAtEachNewCardAndNowhereElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, r := range rules.Games() {
		g, _ := New(r, 1)
		for legal := g.State().Legal(nil); len(legal) > 0 && g.Cursor() < 120; legal = g.State().Legal(nil) {
			g.PlayTurn(legal[random.IntN(len(legal)):][:1], Safe)
		}
		g.Undo()
		cursor, all := 0, g.Stretches()
		for n, s := range all {
			if !reflect.DeepEqual(s.Seen, g.Seen(cursor)) {
				t.Fatalf("%s: stretch %d starts from another position", g.Title(), n)
			}
			for i, m := range s.Moves {
				news := len(g.Seen(cursor+1).Missing()) < len(s.Seen.Missing())
				if m != g.Line()[cursor] || s.Auto[i] != g.Automatic(cursor) || news != (i == len(s.Moves)-1 && n < len(all)-1) {
					t.Fatalf("%s: step %d is out of place", g.Title(), cursor)
				}
				cursor++
			}
		}
		if cursor != g.Cursor() {
			t.Errorf("%s: the stretches have %d of %d moves", g.Title(), cursor, g.Cursor())
		}
	}
}
