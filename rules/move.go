package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Kind is the part that a pile plays in a game.
type Kind uint8

// The kinds of pile.
const (
	Tableau Kind = iota + 1
	Foundation
	Cell
	Hand
	Waste
	Stock // Frog's face-up reserve
	Index // Four Kings' reminders, which take no part in play
	Place // room for one card, which the cards of other places may cover
)

const kindLetters = "?tfchwsip"

// Pile names a pile. The zero Pile is no pile.
type Pile uint8

const (
	kindShift = 4
	theHand   = Pile(Hand) << kindShift
	theWaste  = Pile(Waste) << kindShift
	theStock  = Pile(Stock) << kindShift
	// everyColumn is where a row is dealt to.
	everyColumn = Pile(Tableau) << kindShift
	maxOfAKind  = 1<<kindShift - 1
	// placeBit is the top bit. It alone marks a place, which leaves the others for its number.
	placeBit = Pile(Place) << kindShift
)

// Pile returns the pile of this kind with a number from 1 to 15, or with 0 a
// pile that has no number: the hand, the stock or a game's only waste. The
// number of a place may be up to 31.
func (k Kind) Pile(number int) Pile { return Pile(k)<<kindShift | Pile(number) }

// Kind returns the pile's kind.
func (p Pile) Kind() Kind { return min(Kind(p>>kindShift), Place) }

// Number counts piles of a kind from 1. It is 0 for a pile with no number.
func (p Pile) Number() int { return int(p - p.Kind().Pile(0)) }

// String gives the notation: t3, f1, h.
func (p Pile) String() string { return string(p.appendTo(nil)) }

func (p Pile) appendTo(text []byte) []byte {
	text = append(text, kindLetters[p.Kind()])
	if p.Number() > 0 {
		text = strconv.AppendInt(text, int64(p.Number()), 10)
	}
	return text
}

// Move takes the top Count cards of one pile to another. The redeal goes from
// the waste to the hand, and a row is dealt from the hand to Tableau.Pile(0).
// Those two and a draw have a Count of 1, however many cards they move. A
// [Pair] is the one move whose fields mean something else.
type Move struct {
	From, To Pile
	Count    uint8
}

// String gives the notation: t3-f1, t2-t7x3, h-t, p22+w.
func (m Move) String() string {
	text := m.From.appendTo(make([]byte, 0, len("t10-t11x13")))
	if m.IsPair() {
		return string(m.To.appendTo(append(text, '+')))
	}
	text = m.To.appendTo(append(text, '-'))
	if m.Count != 1 {
		text = strconv.AppendInt(append(text, 'x'), int64(m.Count), 10)
	}
	return string(text)
}

// ParseMove reads a move in either letter case. A bare f or c as the target is
// the first foundation or free cell that takes the card; as the source, the
// first whose card can go. Whether the move is legal is left to [State.Check].
func (s *State) ParseMove(text string) (Move, error) {
	if a, b, ok := strings.Cut(strings.ToLower(text), "+"); ok && s.game.pairs != nil {
		first, second, err := s.game.bothNamed(a, b)
		if err != nil {
			return Move{}, err
		}
		return Pair(first[0], second[0]), nil
	}
	route, length, isRun := strings.Cut(strings.ToLower(text), "x")
	from, to, ok := strings.Cut(route, "-")
	count, err := uint64(1), error(nil)
	if isRun {
		count, err = strconv.ParseUint(length, 10, 8)
	}
	if !ok || err != nil || count == 0 || count == pairCount {
		if s.game.pairs != nil {
			return Move{}, errors.New("a move is written like h-w, and a pair like p22+w")
		}
		return Move{}, errors.New("a move is written like t3-f1 or t2-t7x3")
	}
	if s.game.hand.to == everyColumn && route == dealRow.String() && count == 1 {
		return dealRow, nil
	}
	sources, targets, err := s.game.bothNamed(from, to)
	if err != nil {
		return Move{}, err
	}
	// If none is legal, return the move for which Check gives the most helpful refusal.
	nearest := Move{sources[0], targets[0], uint8(count)}
	for _, source := range sources {
		for _, target := range targets {
			m := Move{source, target, uint8(count)}
			if s.judge(m) == noFault {
				return m, nil
			}
			if top := s.Top(target); top != 0 && top.Suit() == s.Top(source).Suit() {
				nearest = m
			}
		}
	}
	return nearest, nil
}

// bothNamed returns the piles that the two names in a move can stand for.
func (g *Game) bothNamed(a, b string) (first, second []Pile, err error) {
	first, second = g.named(a), g.named(b)
	switch {
	case first == nil:
		err = fmt.Errorf("%s has no pile %.20q", g.name, a)
	case second == nil:
		err = fmt.Errorf("%s has no pile %.20q", g.name, b)
	}
	return first, second, err
}

// named returns the piles that a name in a move can stand for.
func (g *Game) named(name string) []Pile {
	var found []Pile
	for i := range g.piles {
		p := g.piles[i].name
		if name == "" || name[0] != kindLetters[p.Kind()] {
			continue
		}
		if name == "f" || name == "c" || name == p.String() {
			found = append(found, p)
		}
	}
	return found
}
