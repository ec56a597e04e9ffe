package rules

import (
	"math/bits"
	"slices"
)

// pileSet is a set of a game's piles, with one bit for each in the order of their declaration.
type pileSet uint32

func (set pileSet) all(yield func(int) bool) {
	for set != 0 && yield(bits.TrailingZeros32(uint32(set))) {
		set &= set - 1
	}
}

// places declares places for one card each, from a picture of them. Each * is a
// place, and they are numbered as a page is read. A place is covered by those that
// stand one character to its left and to its right in the next row.
func places(rows ...string) []pile {
	type position struct{ row, x int }
	var at []position
	for row, text := range rows {
		for x, mark := range text {
			if mark == '*' {
				at = append(at, position{row, x})
			}
		}
	}
	all := several(len(at), Place, pile{})
	for i, p := range at {
		for _, x := range []int{p.x - 1, p.x + 1} {
			if j := slices.Index(at, position{p.row + 1, x}); j >= 0 {
				all[i].covering = append(all[i].covering, Place.Pile(j+1))
			}
		}
	}
	return all
}

// compileCovers gives each pile the sets of those that cover it and of those that it covers.
func (g *Game) compileCovers() {
	for i := range g.piles {
		g.piles[i].coveredBy, g.piles[i].covers = 0, 0
	}
	for i := range g.piles {
		for _, p := range g.piles[i].covering {
			g.piles[i].coveredBy |= 1 << (g.slots[p] - 1)
			g.pile(p).covers |= 1 << i
		}
	}
}

// Covering lists the piles that lie directly on p. Only a [Place] has any.
func (g *Game) Covering(p Pile) []Pile {
	if g.slots[p] == 0 {
		return nil
	}
	return slices.Clone(g.pile(p).covering)
}

// Covered reports whether a card of another pile lies on p, so that no card can leave p.
func (s *State) Covered(p Pile) bool { return s.game.slots[p] != 0 && s.covered(s.game.pile(p)) }

func (s *State) covered(p *pile) bool {
	for i := range p.coveredBy.all {
		if s.ends[i] != s.ends[i+1] {
			return true
		}
	}
	return false
}
