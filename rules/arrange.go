package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Arrange sets up a position by hand: piles buried card first, and the redeals
// left. It refuses a missing or doubled card, an overfull cell and a
// foundation that is out of order. It does not ask whether play could get there.
func (g *Game) Arrange(piles map[Pile][]Card, redeals int) (State, error) {
	if redeals < 0 || redeals > int(g.redeals) {
		return State{}, fmt.Errorf("%s allows 0 to %d redeals, not %d", g.name, g.redeals, redeals)
	}
	var seen [faceBits + 1]int
	laid := map[Pile][]Card{}
	for _, p := range slices.Sorted(maps.Keys(piles)) {
		if g.slots[p] == 0 {
			return State{}, fmt.Errorf("%s has no pile %v", g.name, p)
		}
		for _, c := range piles[p] {
			if !everyCard.has(c) {
				return State{}, fmt.Errorf("%v holds something that is not a card", p)
			}
			if seen[c.Face()] == g.packs {
				return State{}, fmt.Errorf("the %s is doubled", c.spelled())
			}
			laid[p] = append(laid[p], c&^secondPack|Card(seen[c.Face()])*secondPack)
			seen[c.Face()]++
		}
	}
	for c := range everyCard.all {
		if seen[c] < g.packs {
			return State{}, fmt.Errorf("the %s is missing", c.spelled())
		}
	}
	s := g.lay(laid, uint8(redeals))
	for i := range g.piles {
		if err := s.validate(&g.piles[i]); err != nil {
			return State{}, err
		}
	}
	return s, nil
}

func (s *State) validate(p *pile) error {
	cards := s.Cards(p.name)
	switch {
	case p.kind == Cell && len(cards) > 1:
		return fmt.Errorf("%v: %s", p.name, oneCard(p.name))
	case p.kind != Foundation || p.discard || len(cards) == 0:
	case !s.takes(p, 0).has(cards[0]) || p.run(cards) < len(cards):
		return fmt.Errorf("foundation %v is out of order", p.name)
	}
	return nil
}

func (c Card) spelled() string {
	return c.Rank().word() + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[c.Suit()]
}
