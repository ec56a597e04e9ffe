package player

import (
	"math/rand/v2"
	"slices"
	"testing"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func always() bool { return true }

func dealt(t *testing.T, id string, deal rules.Deal) play.Position {
	t.Helper()
	return play.Dealt(rulestest.Must(rulestest.Game(t, id).Deal(deal)))
}

func TestAKeySetHoldsEachKeyOnceUntilItIsCleared(t *testing.T) {
	var set keySet
	for range 2 {
		set.clear()
		for _, isNew := range []bool{true, false} {
			random := rand.New(rand.NewPCG(1, 1))
			for i := range 5000 {
				if set.add(random.Uint64()) != isNew {
					t.Fatalf("key %d is new: %v", i, !isNew)
				}
			}
		}
	}
}

func TestOverAllWorldsEachUnseenCardLiesOnceInEachPlace(t *testing.T) {
	p := dealt(t, "klondike", 1)
	before, column := p, rules.Tableau.Pile(2)
	var lay []rules.Card
	for world := range Worlds(&p, 3) {
		if !slices.Equal(world.Seen().Missing(), p.Seen().Missing()) {
			t.Fatal("a world shows other cards")
		}
		lay = append(lay, world.State.Cards(column)[0])
	}
	if slices.Sort(lay); !slices.Equal(lay, p.Seen().Missing()) || p != before {
		t.Errorf("under the second column lay %v", lay)
	}
}

func TestASequenceCrossesByLegalMovesAndLeavesItsSpacesEmpty(t *testing.T) {
	for _, c := range []struct {
		game, layout string
		count, moves int
	}{
		{"spider", "t1 2D 9S 8S 7H 6C 5C 4D, t2 TH, t3 KS, t4 KS, t5 KH, t6 KH, t7 KD, t8 *", 6, 9},
		{"forty-thieves", "t1 KD 9S 8S 7S, t2 TS, t3 KS, t4 KS, t5 KH, t6 KH, t7 KD, t8 *", 3, 5},
	} {
		s := rulestest.Position(t, c.game, c.layout)
		m := rules.Move{From: rules.Tableau.Pile(1), To: rules.Tableau.Pile(2), Count: uint8(c.count)}
		end, game := s, play.From(s)
		moves := factsOf(s.Game()).spellOut(nil, &end, m)
		for _, step := range moves {
			if err := game.Play(step, play.Off); err != nil {
				t.Fatalf("%s: %v: %v", c.game, moves, err)
			}
		}
		if *game.State() != *play.After(s, m) || len(moves) != c.moves {
			t.Errorf("%s: %v", c.game, moves)
		}
	}
}

func TestTheCardsThatComeUpAreThoseThatDrawingShows(t *testing.T) {
	for deal := range rules.Deal(9) {
		p := dealt(t, "klondike-three", deal+1)
		p.Unseen[theHand] = play.Depths{}
		waste := rules.Waste.Pile(0)
		_ = slices.Collect(talon.Walk(&p.State, 1+int(deal)%7))
		for range deal % 3 { // Cards are taken out, legally or not, to put the hand out of step.
			p.State.Apply(rules.Move{From: waste, To: rules.Tableau.Pile(1), Count: 1})
		}
		r, x := reader{facts: factsOf(p.State.Game()), state: &p.State}, reach{}
		r.begin(&p)
		r.scanReach(&x)
		s := p.State
		shown := only(s.Top(waste))
		for range talon.Walk(&s, 30) {
			shown |= only(s.Top(waste))
		}
		if got := x.comingUp(0, 3); got != shown&pack {
			t.Errorf("deal %d: %x come up, and not %x", deal+1, got, shown&pack)
		}
	}
}

func TestAHeadMovesInTheRoundInWhichItsBaseCanBeHad(t *testing.T) {
	p := play.Dealt(rulestest.Position(t, "klondike", "t1 (2C) 9S, t2 (3C) 8H, t3 (4C) 6H, t4 (5C) JD, t5 (6C) 3D, t6 (2D) KC, t7 (2H) KS, w 7S, h *"))
	r, x := reader{facts: factsOf(p.State.Game()), state: &p.State}, reach{}
	r.begin(&p)
	r.scanReach(&x)
	x.spread(1)
	for card, want := range map[string]round{"8H": atOnce, "7S": atOnce, "6H": soon, "JD": stuck, "KC": stuck} {
		if got := x.round(rulestest.Must(rules.ParseCard(card))); got != want {
			t.Errorf("%s moves in round %d, and not %d", card, got, want)
		}
	}
}

// Going round a hand that is known only helps if a card is played from it.
func TestKlondikesHintsMakeNoLapThatGainsNothingAndWinInFewMoves(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const deals, mostMoves = 60, 155
	for _, id := range []string{"klondike", "klondike-three"} {
		wins, moves := 0, 0
		for deal := range rules.Deal(deals) {
			p, made := dealt(t, id, deal+1), 0
			pl := New(p.State.Game(), Shipped(p.State.Game()), always)
			pl.Effort.Ahead, pl.Effort.Retry = 0, Never
			for a := pl.Answer(&p); len(a.Moves) > 0; a = pl.Answer(&p) {
				redeals := slices.ContainsFunc(a.Moves, func(m rules.Move) bool { return m.To == theHand })
				plays := slices.ContainsFunc(a.Moves, func(m rules.Move) bool { return m.From.Kind() == rules.Waste && m.To != theHand })
				if redeals && !plays {
					t.Errorf("%s %d: %v", id, deal+1, a.Moves)
				}
				p.Play(a.Moves...)
				made += len(a.Moves)
			}
			if p.State.Status() == rules.Won {
				wins, moves = wins+1, moves+made
			}
		}
		if wins < deals/4 || moves > mostMoves*wins {
			t.Errorf("%s: %d wins took %d moves", id, wins, moves)
		}
	}
}
