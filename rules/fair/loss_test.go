package fair

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
)

func TestWhatTheSeenCardsProveIsSaidAsProved(t *testing.T) {
	for _, c := range []struct {
		game, layout, cause string
		playsOn             bool
	}{
		{"golf", "f1 * 5C, t1 KS 6D, h (9C) (JD)", "no card is left that the K♠ can follow", true},
		{"golf", "f1 * 5C, t1 KS 6D", "no card is left that the K♠ can follow", true},
		{"golf-queens", "f1 * 5C, t1 KS KD 6D, h (9C) (QD)", "the K♦ and other cards, of its rank or of ranks near it, must share too few", true},
		{"golf-wrap", "f1 * 5C, t1 KS 6D, h (9C) (JD)", "the K♠", true},
		{"tripeaks", "f1 * 5C, p1 (2D), p4 KS, p2 6D, h (9C)", "the K♠", true},
		{"pyramid", "f1 *, p1 9C, p2 4H, p3 3H, h (5D) TD", "has too few partners", true},
		{"yukon", "f1 A-KC, f2 A-KS, f3 A-9D, f4 A-9H, t1 TH JH, t2 (KD) TD, t3 *", "the 10♥ can never be freed", false},
		{"klondike-vegas", "t1 (KC) 2D, t2 * 3C, w AH 7S 7C 6H 5H, h (9C)", "the A♥ can never be freed", true},
		{"bakers-dozen", "t1 AC QS QC QD QH JH, t2 *", "the A♣ can never be freed", false},
	} {
		_, view := arranged(t, c.game, c.layout)
		a := view.Advise(always)
		if why := a.Why().String(); view.Loss().IsZero() || a.Verdict != solver.Lost || a.Chance != 0 || !strings.Contains(why, c.cause) || c.playsOn && len(a.Moves) == 0 {
			t.Errorf("%s, %s: %v %v %v: %s", c.game, c.layout, a.Verdict, a.Chance, a.Moves, why)
		}
	}
}

// The solver's own test for a loss sees every card, and is checked against a search without it.
func TestAProvedLossIsLostHoweverTheUnseenCardsLie(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	for _, g := range rules.Games() {
		p, proofs := g.Traits().Pruning, 0
		if !p.ScarceRanks && !p.ScarcePartners && !p.BlockedCards {
			continue
		}
		for deal := range rules.Deal(rulestest.Size(60, 4)) {
			careless(g, 1+deal, 5, func(game *play.Game) {
				seen, want, m := game.Seen(game.Cursor()), viewOf(t, game).Loss(), stray(game, random)
				cards, wantAfter := seen.Missing(), viewOf(t, game).After(m).Loss()
				for range 3 {
					random.Shuffle(len(cards), reflect.Swapper(cards))
					world := View{rulestest.Must(seen.Position(cards))}
					if world.Loss() != want || world.After(m).Loss() != wantAfter {
						t.Fatalf("%s, and then %v: the proof depends on the unseen cards", record.Link(game), m)
					}
					if want.IsZero() {
						return
					}
					proofs++
					if got := solver.Solve(t.Context(), world.position.State, solver.Options{Positions: 100_000}).Verdict; got != solver.Lost {
						t.Fatalf("%s is %s in one world, though %s", record.Link(game), got, want.Message())
					}
				}
			})
		}
		t.Log(g.ID(), proofs)
		if proofs == 0 && !testing.Short() && g.Traits().Redeals != rules.NoLimit {
			t.Errorf("no position of %s was proved lost", g.ID())
		}
	}
}
