package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Arrange sets up a position by hand: piles buried card first, and the redeals
// left, which are [NoLimit] in a game that has none. It refuses a missing or
// doubled card, an overfull cell and a foundation that is out of order. It does
// not ask whether play could get there. Its error is a [Refusal].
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
			return State{}, g.refuseLayout(p, 0).say("no-such-pile", "{game} has no pile {pile}")
		}
		for _, c := range piles[p] {
			switch face := c.Face(); {
			case !everyCard.has(c):
				return State{}, g.refuseLayout(p, 0).say("not-a-card", "{pile} holds something that is not a card")
			case copies[face] == 0:
				return State{}, g.refuseLayout(p, c).say("no-such-card", "{game} has no "+c.spelled())
			case seen[face] == copies[face] && copies[face] == 1:
				return State{}, g.refuseLayout(p, c).say("card-doubled", "the "+c.spelled()+" is doubled")
			case seen[face] == copies[face]:
				r := g.refuseLayout(p, c)
				r.Most = copies[face]
				return State{}, r.say("too-many-copies", "the "+c.spelled()+" appears more than {most} times")
			}
			laid[g.slots[p]] = append(laid[g.slots[p]], c&^secondPack|Card(seen[c.Face()]%g.packs)*secondPack)
			seen[c.Face()]++
		}
	}
	for c := range everyCard.all {
		if seen[c] < copies[c] {
			return State{}, g.refuseLayout(0, c).say("card-missing", "the "+c.spelled()+" is missing")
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

// refuseLayout starts the refusal of a pile or a card. The pile is both ends of its Move.
func (g *Game) refuseLayout(p Pile, c Card) *Refusal {
	return &Refusal{Game: g, Move: Move{From: p, To: p}, Card: c.Face()}
}

func (g *Game) checkRedeals(left int) error {
	switch most := g.hand.redeals; {
	case most == NoLimit && left != NoLimit:
		return (&Refusal{Game: g, Most: most}).say("endless-redeals", fmt.Sprintf("{game} has no limit on redeals, which is written {most}, not %d", left))
	case most != NoLimit && (left < 0 || left > most):
		return (&Refusal{Game: g, Most: most}).say("redeals-out-of-range", fmt.Sprintf("{game} allows 0 to {most} redeals, not %d", left))
	}
	return nil
}

func (s *State) validate(p *pile) error {
	cards := s.Cards(p.name)
	switch {
	case p.kind == Cell && len(cards) > 1:
		return s.game.refuseLayout(p.name, 0).say("cell-overfull", "{pile}: a free cell holds one card")
	case p.kind != Foundation || p.discard || len(cards) == 0:
	case p.wholeSuit:
		if downInSuit.length(cards) != len(cards) || len(cards) != int(King) {
			return s.game.refuseLayout(p.name, 0).say("part-of-a-suit", "foundation {pile} is not a whole suit from king to ace")
		}
	case !s.takes(p, 0).has(cards[0]) || p.build.length(cards) < len(cards):
		return s.game.refuseLayout(p.name, 0).say("foundation-out-of-order", "foundation {pile} is out of order")
	}
	return nil
}

func (c Card) spelled() string {
	return c.Rank().word() + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[c.Suit()]
}
