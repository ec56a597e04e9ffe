package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Arrange sets up a position by hand: piles buried card first, and the redeals
// left, which are [NoLimit] in a game that has none. It refuses a missing or
// doubled card, an overfull cell and a foundation that is out of order. It does
// not ask whether play could get there.
func (g *Game) Arrange(piles map[Pile][]Card, redeals int) (State, error) {
	if err := g.checkRedeals(redeals); err != nil {
		return State{}, err
	}
	var copies, seen [faceBits + 1]int
	for c := range everyCard.all {
		copies[g.inPlay(c)] += g.packs
	}
	var laid layout
	for _, p := range slices.Sorted(maps.Keys(piles)) {
		if g.slots[p] == 0 {
			return State{}, fmt.Errorf("%s has no pile %v", g.name, p)
		}
		for _, c := range piles[p] {
			switch face := c.Face(); {
			case !everyCard.has(c):
				return State{}, fmt.Errorf("%v holds something that is not a card", p)
			case copies[face] == 0:
				return State{}, fmt.Errorf("%s has no %s", g.name, c.spelled())
			case seen[face] == copies[face] && copies[face] == 1:
				return State{}, fmt.Errorf("the %s is doubled", c.spelled())
			case seen[face] == copies[face]:
				return State{}, fmt.Errorf("the %s appears more than %d times", c.spelled(), copies[face])
			}
			laid[g.slots[p]] = append(laid[g.slots[p]], c&^secondPack|Card(seen[c.Face()]%g.packs)*secondPack)
			seen[c.Face()]++
		}
	}
	for c := range everyCard.all {
		if seen[c] < copies[c] {
			return State{}, fmt.Errorf("the %s is missing", c.spelled())
		}
	}
	s := g.lay(&laid, redeals)
	for i := range g.piles {
		if err := s.validate(&g.piles[i]); err != nil {
			return State{}, err
		}
	}
	return s, nil
}

func (g *Game) checkRedeals(left int) error {
	switch most := g.hand.redeals; {
	case most == NoLimit && left != NoLimit:
		return fmt.Errorf("%s has no limit on redeals, which is written %d, not %d", g.name, NoLimit, left)
	case most != NoLimit && (left < 0 || left > most):
		return fmt.Errorf("%s allows 0 to %d redeals, not %d", g.name, most, left)
	}
	return nil
}

func (s *State) validate(p *pile) error {
	cards := s.Cards(p.name)
	switch {
	case p.kind == Cell && len(cards) > 1:
		return fmt.Errorf("%v: a free cell holds one card", p.name)
	case p.kind != Foundation || p.discard || len(cards) == 0:
	case p.wholeSuit:
		if downInSuit.length(cards) != len(cards) || len(cards) != int(King) {
			return fmt.Errorf("foundation %v is not a whole suit from king to ace", p.name)
		}
	case !s.takes(p, 0).has(cards[0]) || p.build.length(cards) < len(cards):
		return fmt.Errorf("foundation %v is out of order", p.name)
	}
	return nil
}

func (c Card) spelled() string {
	return c.Rank().word() + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[c.Suit()]
}
