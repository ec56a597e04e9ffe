package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
)

// outcome sums up the games of a simple player.
type outcome struct{ wins, home, hidden, moves int }

func (o *outcome) add(more outcome) {
	*o = outcome{o.wins + more.wins, o.home + more.home, o.hidden + more.hidden, o.moves + more.moves}
}

// easier puts more wins first, then more cards home, then fewer left face down,
// then fewer moves.
func easier(a, b outcome) int {
	return cmp.Or(b.wins-a.wins, b.home-a.home, a.hidden-b.hidden, a.moves-b.moves)
}

// playMany plays n games from s, one with each seed from first up.
func playMany(s rules.State, first, n uint64) outcome {
	var sum outcome
	p := player{homes: s.Game().Piles(rules.Foundation), seen: map[rules.State]bool{}}
	for seed := range n {
		end := p.play(s, rand.NewPCG(first+seed, 0))
		if end.Status() == rules.Won {
			sum.wins++
		}
		sum.moves += len(p.seen)
		for _, f := range p.homes {
			sum.home += len(end.Cards(f))
		}
		for _, column := range s.Game().Piles(rules.Tableau) {
			sum.hidden += max(0, slices.IndexFunc(end.Cards(column), rules.Card.FaceUp))
		}
	}
	return sum
}

// player stands in for a casual person. It sees only face-up cards, makes the
// move that looks best, give or take a whim, and never takes back a move
// or a card that is home.
type player struct {
	homes []rules.Pile
	seen  map[rules.State]bool
	legal []rules.Move
}

const (
	patience = 30 // moves that neither send a card home nor use up the hand
	whim     = 16 // the most that chance adds to a move's appeal
)

func (p *player) play(s rules.State, chance *rand.PCG) rules.State {
	clear(p.seen)
	endless := s.Redeals() == rules.NoLimit
	for idle := 0; idle < patience; idle++ {
		p.seen[s] = true
		m, ok := p.choose(&s, chance)
		if !ok {
			break
		}
		s.Apply(m)
		switch from, to := m.From.Kind(), m.To.Kind(); {
		case endless && from == rules.Hand:
			idle-- // a draw uses nothing up, so only each redeal tries its patience
		case to == rules.Foundation, from == rules.Hand, endless && from == rules.Waste && to == rules.Tableau:
			idle = 0
		}
	}
	return s
}

func (p *player) choose(s *rules.State, chance *rand.PCG) (best rules.Move, ok bool) {
	most := 0
	p.legal = s.Legal(p.legal[:0])
	for _, m := range p.legal {
		if m.From.Kind() == rules.Foundation {
			continue
		}
		appeal := p.appeal(s, m) + int(chance.Uint64()%whim)
		if ok && appeal <= most {
			continue
		}
		next := *s
		next.Apply(m)
		if !p.seen[next] {
			best, most, ok = m, appeal, true
		}
	}
	return best, ok
}

// appeal is how good a move looks. Turning the hand is 0.
func (p *player) appeal(s *rules.State, m rules.Move) int {
	cards, target := s.Cards(m.From), s.Top(m.To)
	c, rest := cards[len(cards)-int(m.Count)], cards[:len(cards)-int(m.Count)]
	switch kind := m.To.Kind(); {
	case !c.FaceUp() || kind == rules.Hand || kind == rules.Waste && m.To.Number() == 0:
		return 0
	case kind == rules.Foundation:
		return 200
	case kind == rules.Waste:
		return parking(c, target)
	case s.Game().Traits().WholeSuits:
		return joining(s, m, c, rest)
	case m.From.Kind() == rules.Tableau:
		return p.digging(s, m, c, rest)
	case target != 0:
		return 60
	case m.From.Kind() == rules.Cell:
		return -20
	}
	return 20
}

// parking prefers the waste whose top card is just above c, then an empty one.
func parking(c, top rules.Card) int {
	gap := int(top.Rank()) - int(c.Rank())
	switch {
	case top == 0:
		return 60
	case gap < 0:
		return 4 * gap
	}
	return 100 - 8*gap
}

// digging judges a move off a column, which leaves rest behind.
func (p *player) digging(s *rules.State, m rules.Move, c rules.Card, rest []rules.Card) int {
	appeal := 40
	if s.Top(m.To) == 0 {
		appeal = -20 // it uses up a cell or a space
	}
	if len(rest) == 0 {
		if s.Top(m.To) == 0 && m.To.Kind() == rules.Tableau {
			return -200
		}
		return appeal + 20
	}
	if under := rest[len(rest)-1]; !under.FaceUp() {
		return appeal + 80
	} else if s.Game().Builds(m.From, under, c) {
		appeal -= 80 // it was well placed already
	}
	for i, buried := range slices.Backward(rest) {
		if buried.FaceUp() && slices.ContainsFunc(p.homes, func(f rules.Pile) bool { return s.Fits(f, buried) }) {
			return appeal + 90/(len(rest)-i)
		}
	}
	return appeal
}

// joining judges a move between columns in a game of whole suits. It goes by
// what c lies on before and after, and moves high cards first, since low ones
// can follow them.
func joining(s *rules.State, m rules.Move, c rules.Card, rest []rules.Card) int {
	ease := func(under rules.Card) int {
		switch {
		case under == 0:
			return 20
		case !under.FaceUp():
			return -20
		case !s.Game().Builds(m.From, under, c):
			return 0
		case under.Suit() != c.Suit():
			return 40
		}
		return 120
	}
	var under rules.Card
	if len(rest) > 0 {
		under = rest[len(rest)-1]
	}
	if gain := ease(s.Top(m.To)) - ease(under); gain > 0 {
		return gain + 3*int(c.Rank())
	}
	return -20
}
