package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func TestRandomPlayer(t *testing.T) {
	for _, g := range rules.Games() {
		t.Run(g.ID(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for range rulestest.Size(4, 1) {
				s, err := g.Deal(1 + rules.Deal(random.Uint64N(uint64(rules.MaxDeal))))
				if err != nil {
					t.Fatal(err)
				}
				for turn := range 300 {
					checkCards(t, &s)
					legal := s.Legal(nil)
					if turn%rulestest.Size(5, 100) == 0 || len(legal) == 0 {
						checkLegal(t, &s, legal)
					}
					if len(legal) == 0 {
						break
					}
					s.Apply(legal[random.IntN(len(legal))])
				}
			}
		})
	}
}

func checkCards(t *testing.T, s *rules.State) {
	t.Helper()
	type identity struct {
		face rules.Card
		pack int
	}
	seen := map[identity]int{}
	for _, p := range s.Game().Piles() {
		for _, c := range s.Cards(p) {
			seen[identity{c.Face(), c.Pack()}]++
		}
		if p.Kind() != rules.Hand && !s.Top(p).FaceUp() && !s.Covered(p) {
			t.Fatalf("the top of %v is face down", p)
		}
	}
	suits := s.Game().Traits().Suits
	if want := 13 * suits * s.Game().Packs(); len(seen) != want {
		t.Fatalf("%d different cards, want %d", len(seen), want)
	}
	for c, n := range seen {
		if n != 4/suits || c.face.Suit() <= rules.Spades-rules.Suit(suits) && suits < 4 {
			t.Fatalf("pack %d has %d of %v", c.pack, n, c.face)
		}
	}
}

// checkLegal tries every two piles, as a pair and with every count up to one too many.
func checkLegal(t *testing.T, s *rules.State, legal []rules.Move) {
	t.Helper()
	piles, accepted := append(s.Game().Piles(), 0, rules.Tableau.Pile(0)), 0
	for _, from := range piles {
		for _, to := range piles {
			for n := range len(s.Cards(from)) + 3 {
				m := rules.Move{From: from, To: to, Count: uint8(n)}
				if n == len(s.Cards(from))+2 {
					if m, n = rules.Pair(from, to), 1; m.From != from {
						continue // This pair is tried in the other order.
					}
				}
				err := s.Check(m)
				if (err == nil) != slices.Contains(legal, m) {
					t.Fatalf("Check(%v) = %v, but the legal moves are %v", m, err, legal)
				}
				if err != nil {
					if why := err.Error(); strings.Contains(why, "  ") || strings.Contains(why, "%!") {
						t.Fatalf("the refusal of %v has a gap: %q", m, why)
					}
					continue
				}
				accepted++
				if draw, _ := s.HandMove(); m != draw && n > s.Liftable(from) {
					t.Fatalf("%v is legal, but only %d cards lift", m, s.Liftable(from))
				}
				if read, err := s.ParseMove(m.String()); read != m {
					t.Fatalf("%v reads as %v, %v", m, read, err)
				}
			}
		}
	}
	if accepted != len(legal) {
		t.Fatalf("a move is doubled in %v", legal)
	}
}
