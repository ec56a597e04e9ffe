// Package player is the fair player's workings, which its trainer shares: a
// judge of positions, and a search for the turn that the judge likes best.
//
// A turn is moves that show nothing new, and then one that turns up an unseen card.
package player

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// Position is a state in which other cards stand in for the unseen ones, so that
// the rules can move it. No choice depends on which card stands where.
type Position struct {
	State  rules.State
	unseen [pileNames]places
}

// pileNames bounds a [rules.Pile].
const pileNames = 128

// places is a set of places in a pile, counted from its buried card.
type places [2]uint64

func (p *places) has(i int) bool { return p[i>>6&1]>>(i&63)&1 != 0 }
func (p *places) flip(i int)     { p[i>>6&1] ^= 1 << (i & 63) }

var theHand = rules.Hand.Pile(0)

// Suppose returns the position in which these cards stand in for the unseen.
func Suppose(seen play.Seen, standIns []rules.Card) (Position, error) {
	s, err := seen.Suppose(standIns)
	if err != nil {
		return Position{}, err
	}
	p := Position{State: s}
	for pile, cards := range seen.Piles {
		for i, c := range cards {
			if c == play.Unseen {
				p.unseen[pile].flip(i)
			}
		}
	}
	return p, nil
}

// Dealt returns a deal in which each unseen card stands for itself, to be played out.
func Dealt(s rules.State) Position {
	p := Position{State: s}
	for _, pile := range s.Game().Piles() {
		for i, c := range s.Cards(pile) {
			if !c.FaceUp() {
				p.unseen[pile].flip(i)
			}
		}
	}
	return p
}

// Open reports whether every card has been seen.
func (p *Position) Open() bool { return p.unseen == [pileNames]places{} }

// HasShownSince reports whether an unseen card has come up since an earlier position.
func (p *Position) HasShownSince(earlier *Position) bool { return p.unseen != earlier.unseen }

// Play makes moves, and takes the stand-ins that they turn up for real.
func (p *Position) Play(moves []rules.Move) {
	for _, m := range moves {
		before := [2]int{len(p.State.Cards(m.From)), len(p.State.Cards(theHand))}
		p.State.Apply(m)
		for k, pile := range [2]rules.Pile{m.From, theHand} {
			cards := p.State.Cards(pile)
			for i := max(0, len(cards)-1); i < before[k]; i++ {
				if p.unseen[pile].has(i) && (i >= len(cards) || cards[i].FaceUp()) {
					p.unseen[pile].flip(i)
				}
			}
		}
	}
}

// Seen returns the position with its stand-ins blanked.
func (p *Position) Seen() play.Seen {
	g := p.State.Game()
	seen := play.Seen{Rules: g, Redeals: p.State.Redeals(), Piles: map[rules.Pile][]rules.Card{}}
	for _, pile := range g.Piles() {
		cards := slices.Clone(p.State.Cards(pile))
		for i := range cards {
			if p.unseen[pile].has(i) {
				cards[i] = play.Unseen
			}
		}
		seen.Piles[pile] = cards
	}
	return seen
}
