package player

import (
	"iter"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// Worlds yields ways in which the unseen cards of p could lie, as many as there are such cards.
// Over them all, every card lies once in every place; over any few that follow one another,
// each place has a spread of ranks. The seed chooses among such sets. A world lasts until the next is yielded.
func Worlds(p *play.Position, seed uint64) iter.Seq[*play.Position] {
	return func(yield func(*play.Position) bool) {
		world := *p
		// Arranging a position would take longer than searching it, so the cards are changed where they lie.
		var places []*rules.Card
		var cards []rules.Card
		for _, pile := range p.State.Game().Piles() {
			for i, c := range world.State.Cards(pile) {
				if p.Unseen[pile].Has(i) {
					places, cards = append(places, &world.State.Cards(pile)[i]), append(cards, c)
				}
			}
		}
		slices.SortFunc(cards, func(a, b rules.Card) int { return byRank(a) - byRank(b) })
		n := len(cards)
		order := rand.New(rand.NewPCG(uint64(n), seed)).Perm(n)
		stride := n * 5 / 8 // near the golden ratio, which spreads best
		for n > 0 && gcd(stride, n) != 1 {
			stride++
		}
		for turn := range n {
			for i, at := range order {
				*places[i] = cards[(at+turn*stride)%n]
			}
			if !yield(&world) {
				return
			}
		}
	}
}

func byRank(c rules.Card) int { return int(c.Rank())<<2 | int(c.Suit()) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
