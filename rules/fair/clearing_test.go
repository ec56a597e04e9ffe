package fair

import (
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

// pileOf returns the pile that holds a card.
func pileOf(s *rules.State, c rules.Card) rules.Pile {
	piles := s.Game().Piles()
	return piles[slices.IndexFunc(piles, func(p rules.Pile) bool {
		return slices.ContainsFunc(s.Cards(p), func(other rules.Card) bool { return other.Face() == c })
	})]
}

// joins reports whether a move is the pair of two cards.
func joins(s *rules.State, m rules.Move, a, b rules.Card) bool {
	return m == rules.Pair(pileOf(s, a), pileOf(s, b)) && s.Top(pileOf(s, a)) == a && s.Top(pileOf(s, b)) == b
}

// couldPair lists the cards that are left to pair with one in a place.
func couldPair(s *rules.State, c rules.Card) (partners []rules.Card) {
	g, place := s.Game(), pileOf(s, c)
	over := func(p rules.Pile) []rules.Pile {
		all := g.Covering(p)
		for i := 0; i < len(all); i++ {
			all = append(all, g.Covering(all[i])...)
		}
		return all
	}
	for suit := range rules.Spades + 1 {
		other := rules.NewCard(rules.King-c.Rank(), suit)
		if p := pileOf(s, other); p.Kind() != rules.Foundation && !slices.Contains(over(p), place) && !slices.Contains(over(place), p) {
			partners = append(partners, other)
		}
	}
	return partners
}

func (c claim) holdsInPlaces() bool {
	m, s, after := c.line[0], &c.states[0], &c.states[1]
	g, legal, places := s.Game(), s.Legal(nil), s.Game().Piles(rules.Place)
	draw, _ := s.HandMove()
	freed := func(p rules.Pile) bool { return s.Liftable(p) == 0 && after.Liftable(p) == 1 }
	frees := func(card rules.Card) bool { return freed(pileOf(s, card)) }
	pairedLater := func(a, b rules.Card) bool {
		for i, later := range c.line[1:] {
			if joins(&c.states[i+1], later, a, b) {
				return true
			}
		}
		return false
	}
	pairsLater := func() bool { return pairedLater(c.Card, c.Other) }
	playsCard := func(o rules.Move) bool { return o != draw && lifted(s, o) == c.Card }
	passesPair := m == draw && slices.ContainsFunc(legal, func(o rules.Move) bool { return c.Card != 0 && c.Other != 0 && joins(s, o, c.Card, c.Other) })
	passesPlay := m == draw && slices.ContainsFunc(legal, playsCard)
	playedLater := c.later(func(_ *rules.State, o rules.Move) bool {
		return o.From.Kind() != rules.Hand && o.To.Kind() != rules.Hand
	})
	switch c.Purpose {
	case ReachesPartner:
		return m == draw && pileOf(s, c.Card).Kind() != rules.Place && s.Top(pileOf(s, c.Card)) != c.Card && pairsLater()
	case KeptForPartner:
		return passesPair && c.For != c.Other && pairedLater(c.Card, c.For)
	case SavesLastPartner:
		return passesPair && !pairsLater() && s.Covered(pileOf(s, c.For)) && slices.Equal(couldPair(s, c.For), []rules.Card{c.Card})
	case PairsLater:
		return passesPair && pairsLater()
	case PairClearsNothing:
		return passesPair && !pairsLater() && count(legal, func(o rules.Move) bool { return play.CardsLeft(play.After(*s, o)) < play.CardsLeft(s) }) == 0
	case LooksBeforePair:
		return passesPair && len(c.line) == 1 && slices.ContainsFunc(after.Legal(nil), func(o rules.Move) bool { return joins(after, o, c.Card, c.Other) })
	case WaitsToPair:
		return passesPair && !pairsLater()
	case KeepsPlaceFor:
		return slices.ContainsFunc(legal, func(o rules.Move) bool {
			rival := claim{Reason{Card: c.For}, c.line, c.states, nil}
			return playsCard(o) && rival.later(func(at *rules.State, l rules.Move) bool { return l.To == o.To && at.Top(l.To) == s.Top(o.To) })
		})
	case PlaysAfter:
		return passesPlay && (playedLater || pileOf(s, c.Card).Kind() == rules.Tableau) && claim{Reason{Purpose: ReachesCard, Card: c.Other}, c.line, c.states, nil}.holds()
	case PlaysLater:
		return passesPlay && playedLater
	case LooksBeforePlay:
		return passesPlay && len(c.line) == 1 && pileOf(after, c.Card).Kind() == rules.Tableau
	case WaitsToPlay:
		return passesPlay && !playedLater
	case HasNoPartner:
		return m == draw && s.Top(m.From) == c.Card && len(legal) == 1
	case BringsWasteBack:
		return m == draw && after.Redeals() < s.Redeals()
	case NeedsNoPartner:
		return !m.IsPair() && pileOf(after, c.Card).Kind() == rules.Foundation && s.Top(m.From) == c.Card
	case FreesSeveral:
		return count(places, freed) == c.Count
	case FreesTwo:
		return count(places, freed) == 2 && frees(c.Card) && frees(c.Other) && c.Card != c.Other
	case FreesOne:
		return frees(c.Card)
	case FreesForPair:
		return (frees(c.Card) || s.Top(m.To) != c.Card && after.Top(m.To) == c.Card) && pairsLater()
	case LastPartner:
		return joins(s, m, c.Card, c.Other) && slices.Equal(couldPair(s, c.Card), []rules.Card{c.Other})
	case ClearsTwo:
		return play.CardsLeft(after) == play.CardsLeft(s)-2
	case PairsInPassing:
		return joins(s, m, c.Card, c.Other) && pileOf(s, c.Card).Kind() == rules.Place && pileOf(s, c.Other).Kind() == rules.Hand
	case PairsFromWaste:
		return joins(s, m, c.Card, c.Other) && pileOf(s, c.Card).Kind() == rules.Place && pileOf(s, c.Other).Kind() == rules.Waste
	case NotNeeded:
		needs := func(p rules.Pile) bool { return g.Pairs(s.Top(p), c.Card) || g.Pairs(s.Top(p), c.Other) }
		return joins(s, m, c.Card, c.Other) && count(places, needs) == 0
	case ThinsWaste:
		return joins(s, m, c.Card, c.Other) && m.To.Kind() == rules.Waste
	case ClearsTable:
		return after.Status() == rules.Won
	case ClearsPeak:
		return s.Top(m.From) == c.Card && m.From.Number() <= 3
	case TurnsUpTwo:
		return faceDown(after) == faceDown(s)-2
	case RunTurnsUp:
		return !slices.Contains(c.line[:c.Count], draw) && turnsUp(c.states[c.Count-1], c.line[c.Count-1])
	case LetsFollow:
		return m != draw && c.line[1] != draw && after.Top(c.line[1].From) == c.Card && after.Top(m.To) == c.Other
	}
	return false
}

func TestReasonsSayWhatAKeenPlayerWould(t *testing.T) {
	const home = "f1 *, "
	for _, c := range []struct{ game, layout, moves, want string }{
		{"pyramid", home + "p1 9C, p2 2H, p3 3H, h 5D 4S, w 9D", "h-w", "The 4♠ could pair with the 9♦, but is the last partner of the covered 9♣."},
		{"pyramid", home + "p1 9C, p2 2H, p3 3H, h 4D 4S, w 9D", "h-w", "The 4♠ could pair with the 9♦, but that would clear nothing from the table."},
		{"pyramid", home + "p1 9C, p2 9H, p3 KH, h 4D 4S", "h-w p2+h p3-f1 p1+w", "The 4♠ could pair with the 9♥ now, but is kept for the 9♣."},
		{"pyramid", home + "p1 TH, h 5D 9S, w 3S", "h-w", "The 10♥ could pair with the 3♠ now, but the coach expects more from waiting."},
		{"tripeaks", "f1 * 5C, p1 6S, p3 KD, h 9D", "h-f1", "The 6♠ could be played now, but the coach expects more from waiting."},
		{"pyramid", home + "p1 9C, p2 2H, p3 JH, h 4S", "p2+p3 p1+h", "This frees the 9♣, which then pairs with the 4♠."},
		{"pyramid", home + "p1 9C, p2 2H, p3 3H, p5 6S, h 7S", "p5+h", "This frees two cards: the 2♥ and the 3♥."},
		{"pyramid", home + "p1 9C, h 4S 5D", "h-w p1+h", "Going on through the hand brings up the 4♠, which pairs with the 9♣."},
		{"tripeaks", "f1 * 5C, p1 (KC), p4 (2H), p5 (3H), p11 6S", "p11-f1", "This turns up two face-down cards."},
		{"tripeaks", "f1 * 5C, p1 6S, p2 7S, p3 KD", "p1-f1 p2-f1", "The 7♠ can then follow the 6♠, with no card from the hand."},
		{"tripeaks", "f1 * 5C, p1 6S, p3 KD", "p1-f1", "The 6♠ is the top of its peak, so this clears the peak."},
		{"yukon", "t1 9H 5S KD, t2 6H, t3 (2C) 8C 3D, t4 * QC", "t1-t2x2 t3-t1x2", "This uncovers the 9♥, so that the 8♣ can go on it and turn up a card."},
		{"klondike-vegas", "f1 A-5H, t1 9C 6H, t2 * QC", "t1-f1", "The 6♥ goes home, and every card at home pays."},
	} {
		game := play.From(rulestest.Position(t, c.game, c.layout))
		view := ViewOf(play.Known(*game.State()))
		for text := range strings.FieldsSeq(c.moves) {
			if err := game.Play(rulestest.Must(game.State().ParseMove(text)), play.Off); err != nil {
				t.Fatalf("%s: %s: %v", c.layout, text, err)
			}
		}
		if got := view.Explain(game.Line())[0].Message().String(); got != c.want {
			t.Errorf("%s, %s: %s", c.layout, c.moves, got)
		}
	}
}
