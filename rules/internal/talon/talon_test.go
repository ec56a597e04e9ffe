package talon_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
	"solitaire/rules/rulestest"
)

func TestALapIsLegalAndBringsUpEveryCardThatMoreLapsWould(t *testing.T) {
	random, waste := rand.New(rand.NewPCG(1, 2)), rules.Waste.Pile(0)
	tops := func(s rules.State, moves int) []rules.Card {
		cards, before := []rules.Card{s.Top(waste), 0}, s
		for m := range talon.Walk(&s, moves) {
			if err := before.Check(m); err != nil {
				t.Fatalf("%s: %v: %v", s.Game().ID(), m, err)
			}
			cards, before = append(cards, s.Top(waste)), s
		}
		slices.Sort(cards)
		return slices.Compact(cards)
	}
	for _, g := range rules.Games() {
		s := rulestest.Deal(g.ID(), 1)
		for i := 0; i < 200 && g.Traits().DrawTo == waste && s.Status() == rules.Playing; i++ {
			if got, want := tops(s, talon.Lap(&s, g.Traits().Draw)), tops(s, 300); !slices.Equal(got, want) {
				t.Fatalf("%s: a lap brings up %v, of %v", g.ID(), got, want)
			}
			legal := s.Legal(nil)
			s.Apply(legal[random.IntN(len(legal))])
		}
	}
}
