package solver

import (
	"math/rand/v2"
	"testing"

	"solitaire/rules"
)

// verdictOf searches one tree for so many positions.
func verdictOf(p *prepared, s rules.State, positions int) Verdict {
	tree := newTree(p, s, unbounded)
	for positions > 0 {
		looked, verdict := tree.searchNext()
		if verdict != Unknown {
			return verdict
		}
		positions -= looked
	}
	return Unknown
}

// An exhaustive search can check only small positions. Here whole deals are played
// at random until they are called lost, where the same search with none of the
// game's prunings must find no win.
func TestDeclaredPruningsLoseNoWin(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	random := rand.New(rand.NewPCG(11, 12))
	for _, g := range rules.Games() {
		if p := g.Traits().Pruning; !p.BlockedCards && !p.SpareDraws && !p.BuriedCards && !p.ScarcePartners {
			continue // the others are seldom called lost until an exhaustive search can check it
		}
		checked := 0
		for deal := rules.Deal(1); deal <= 100 && checked < 10; deal++ {
			s, err := g.Deal(deal)
			if err != nil {
				t.Fatal(err)
			}
			pruned, plain := prepare(&s), *prepare(&s)
			plain.traits.Pruning, plain.forced, plain.singles = rules.Pruning{}, 0, 0
			for moves := 0; moves < 200 && s.Status() == rules.Playing; moves++ {
				if moves%8 == 0 && verdictOf(pruned, s, 1000) == Lost {
					checked++
					if verdictOf(&plain, s, 10_000) == Won {
						t.Fatalf("%s %d, after %d moves: lost, and won without pruning", g.ID(), deal, moves)
					}
					break
				}
				legal := s.Legal(nil)
				s.Apply(legal[random.IntN(len(legal))])
			}
		}
		if checked < 10 {
			t.Errorf("%s: only %d positions were called lost", g.ID(), checked)
		}
	}
}
