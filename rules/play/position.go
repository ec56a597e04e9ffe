package play

import (
	"math/bits"
	"slices"

	"solitaire/rules"
)

// Position is a state that also knows which of its cards have never been face up.
// Those may be the real cards, or others that stand in for them.
type Position struct {
	State  rules.State
	Unseen [pileNames]Depths
}

// pileNames is more than any [rules.Pile]. Places have the highest values, from 128 up, and there are fewer than 32.
const pileNames = 128 + 32

// Depths is a set of the cards of a pile, each counted from its buried card.
type Depths [2]uint64

// Has reports whether a depth is in the set.
func (p *Depths) Has(i int) bool { return p[i>>6&1]>>(i&63)&1 != 0 }

func (p *Depths) flip(i int) { p[i>>6&1] ^= 1 << (i & 63) }

// Dealt returns the position in which no face-down card of s has been seen.
func Dealt(s rules.State) Position {
	p := Position{State: s}
	for _, pile := range s.Game().Piles() {
		for i, c := range s.Cards(pile) {
			if !c.FaceUp() {
				p.Unseen[pile].flip(i)
			}
		}
	}
	return p
}

// Position is like [Seen.Suppose], and remembers which cards only stand in.
func (s Seen) Position(standIns []rules.Card) (p Position, err error) {
	p.State, err = s.Suppose(standIns)
	for pile, cards := range s.Piles {
		for i, c := range cards {
			if c == Unseen && err == nil {
				p.Unseen[pile].flip(i)
			}
		}
	}
	return p, err
}

// WithStandIns is [Seen.Position] with the missing cards standing in. It is for what was seen in a real game, whose cards add up.
func (s Seen) WithStandIns() Position {
	p, _ := s.Position(s.Missing())
	return p
}

// AllSeen reports whether every card has been face up.
func (p *Position) AllSeen() bool { return p.Unseen == [pileNames]Depths{} }

// CountUnseen counts the cards that have never been face up.
func (p *Position) CountUnseen() (n int) {
	for _, depths := range &p.Unseen {
		n += bits.OnesCount64(depths[0]) + bits.OnesCount64(depths[1])
	}
	return n
}

// Reveals reports whether a move with this effect turns up an unseen card.
func (p *Position) Reveals(e *rules.Effect) bool {
	return slices.ContainsFunc(e.TurnedUp(), func(t rules.Turned) bool { return p.Unseen[t.Pile].Has(int(t.Index)) })
}

// Play makes legal moves, and reports whether they turned up an unseen card.
// A stand-in that turns up is taken for the real card from then on.
func (p *Position) Play(moves ...rules.Move) (revealed bool) {
	for _, m := range moves {
		for _, t := range p.State.Play(m).TurnedUp() {
			if unseen := &p.Unseen[t.Pile]; unseen.Has(int(t.Index)) {
				unseen.flip(int(t.Index))
				revealed = true
			}
		}
	}
	return revealed
}

// Forget counts every card that has one of these faces as unseen, wherever it lies.
func (p *Position) Forget(faces []rules.Card) {
	for _, pile := range p.State.Game().Piles() {
		for i, c := range p.State.Cards(pile) {
			if !p.Unseen[pile].Has(i) && slices.Contains(faces, FaceDown(c)) {
				p.Unseen[pile].flip(i)
			}
		}
	}
}

// Seen returns the position with its unseen cards blank.
func (p *Position) Seen() Seen {
	seen := Seen{p.State.Game(), p.State.Redeals(), map[rules.Pile][]rules.Card{}}
	for _, pile := range seen.Rules.Piles() {
		cards := slices.Clone(p.State.Cards(pile))
		for i, c := range cards {
			switch {
			case p.Unseen[pile].Has(i):
				cards[i] = Unseen
			case c.FaceUp():
				cards[i] = c.Face() // which pack it is from does not show
			default:
				cards[i] = FaceDown(c)
			}
		}
		seen.Piles[pile] = cards
	}
	return seen
}

// MovedCard returns the card that a legal move is known by, as it lay before: the lowest
// of a run, the first of a pair, or the first that is drawn.
func MovedCard(s *rules.State, m rules.Move) rules.Card { return s.Effect(m).Transfers()[0].Card }

// DealsRow reports whether a move deals a card from the hand onto every column.
func DealsRow(m rules.Move) bool { return m.To == rules.Tableau.Pile(0) }

// TurnsUp reports whether a move turns up a face-down card on the table, rather than one of the hand.
func TurnsUp(s *rules.State, m rules.Move) bool {
	return slices.ContainsFunc(s.Effect(m).TurnedUp(), func(t rules.Turned) bool { return t.Pile.Kind() != rules.Hand })
}

// CardsHome counts the cards on the foundations.
func CardsHome(s *rules.State) int {
	n := 0
	for _, p := range s.Game().Piles(rules.Foundation) {
		n += len(s.Cards(p))
	}
	return n
}

// CardsLeft measures how far a position is from a win. It counts the cards that must
// still be played, and counts those that lie face down on the table a second time.
func CardsLeft(s *rules.State) (n int) {
	kinds := []rules.Kind{rules.Tableau, rules.Place}
	if !s.Game().Traits().Clears {
		kinds = append(kinds, rules.Cell, rules.Stock, rules.Hand, rules.Waste)
	}
	for _, p := range s.Game().Piles(kinds...) {
		for _, c := range s.Cards(p) {
			if n++; !c.FaceUp() && p.Kind() != rules.Hand {
				n++
			}
		}
	}
	return n
}

// After returns the position that some legal moves lead to.
func After(s rules.State, moves ...rules.Move) *rules.State {
	for _, m := range moves {
		s.Apply(m)
	}
	return &s
}

// AsOneMove returns the move that a legal line starts with, as the player made it: a
// run that went a card at a time is one move.
func AsOneMove(s *rules.State, line []rules.Move) rules.Move {
	n := 1
	for n < len(line) && line[n].To.Kind() == rules.Tableau {
		n++
	}
	whole, end := rules.Move{From: line[0].From, To: line[n-1].To}, After(*s, line[:n]...)
	if carried := len(s.Cards(whole.From)) - len(end.Cards(whole.From)); n > 1 && carried > 1 {
		whole.Count = uint8(carried)
		if steps, _ := s.Steps(whole); slices.Equal(steps, line[:n]) {
			return whole
		}
	}
	return line[0]
}

// StepLength returns how many moves at the start of a legal line are one step to a player:
// a whole run of draws and redeals, or else one move. Each row that is dealt is a step of its own.
func StepLength(s rules.State, line []rules.Move) int {
	n := 0
	for _, m := range line {
		if draw, _ := s.HandMove(); m != draw || m.To.Kind() == rules.Tableau {
			break
		}
		s.Apply(m)
		n++
	}
	return max(1, n)
}
