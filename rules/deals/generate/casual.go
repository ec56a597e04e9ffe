package main

import (
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// A casual player stands in for a person who plays for fun. It reads only face-up
// cards, makes the move that looks best, with some random noise, and never takes
// back a move or a card that is home.
type casual struct {
	*rules.Game
	traits rules.Traits
	homes  []rules.Pile
	places []rules.Pile
	series [][]rules.Rank // of each counting foundation

	recent []rules.State // since its last progress
	legal  []rules.Move
	moves  int64 // in all its games
}

func newCasual(g *rules.Game) *casual {
	p := &casual{Game: g, traits: g.Traits(), homes: g.Piles(rules.Foundation), places: g.Piles(rules.Place)}
	for _, home := range p.homes {
		p.series = append(p.series, g.Series(home))
	}
	return p
}

// style is a way of choosing moves.
type style struct {
	name string
	// These say how good a move looks, in a game of columns and in one of places. Turning the hand is 0.
	inColumns, inPlaces func(p *casual, s *rules.State, m rules.Move) int
	noise               uint64 // the most that is added to that at random
}

var styles = [...]style{
	{"steady", (*casual).steady, (*casual).steadyInPlaces, 16},
	{"hasty", (*casual).hasty, (*casual).hastyInPlaces, 40},
	{"careful", (*casual).careful, (*casual).carefulInPlaces, 12},
}

// play returns the position at which a game is won or given up.
func (p *casual) play(s rules.State, how *style, random *rand.PCG) rules.State {
	// It gives up after so many moves with no progress, and a redeal counts as a third of them.
	const patience = 30
	p.recent = p.recent[:0]
	for idle := 0; idle < patience; {
		p.recent = append(p.recent, s)
		m, ok := p.choose(&s, how, random)
		if !ok {
			break
		}
		switch from, to := m.From.Kind(), m.To.Kind(); {
		case to == rules.Hand && !m.IsPair():
			idle += patience / 3
		case from == rules.Hand && p.traits.Redeals == rules.NoLimit:
			p.recent = p.recent[:0]
		case to == rules.Foundation, m.IsPair(), from == rules.Hand, from == rules.Waste, play.TurnsUp(&s, m):
			idle, p.recent = 0, p.recent[:0]
		default:
			idle++
		}
		s.Apply(m)
		p.moves++
	}
	return s
}

func (p *casual) choose(s *rules.State, how *style, random *rand.PCG) (best rules.Move, ok bool) {
	most, looks := 0, how.inColumns
	if len(p.places) > 0 {
		looks = how.inPlaces
	}
	p.legal = s.Legal(p.legal[:0])
	if len(p.legal) == 1 && p.turnsHand(p.legal[0]) {
		return p.legal[0], true
	}
	for _, m := range p.legal {
		if m.From.Kind() == rules.Foundation || p.pointless(s, m) {
			continue
		}
		appeal := int(random.Uint64() % how.noise)
		if !p.turnsHand(m) {
			appeal += looks(p, s, m)
		}
		if (!ok || appeal > most) && !p.goesBack(*s, m) {
			best, most, ok = m, appeal, true
		}
	}
	return best, ok
}

func (p *casual) goesBack(s rules.State, m rules.Move) bool {
	return len(p.recent) > 1 && slices.Contains(p.recent, *play.After(s, m))
}

func (p *casual) turnsHand(m rules.Move) bool {
	return !m.IsPair() && (m.To.Kind() == rules.Hand || m.From.Kind() == rules.Hand && m.To == p.traits.DrawTo)
}

// pointless reports whether a move takes a whole pile to an empty one of its
// kind, or splits a run of one suit where whole suits are the aim.
func (p *casual) pointless(s *rules.State, m rules.Move) bool {
	if p.traits.WholeSuits && m.From.Kind() == rules.Tableau && int(m.Count) < s.Liftable(m.From) {
		return true
	}
	return m.From.Kind() == m.To.Kind() && s.Top(m.To) == 0 && len(s.Cards(m.From)) == int(m.Count)
}

// lifted returns the lowest card that a move takes, and those that it leaves.
func lifted(s *rules.State, m rules.Move) (c rules.Card, rest []rules.Card) {
	cards := s.Cards(m.From)
	return cards[len(cards)-int(m.Count)], cards[:len(cards)-int(m.Count)]
}

const ranks = int(rules.King)

// height is how many ranks c is above the one that starts a foundation.
func height(s *rules.State, c rules.Card) int { return (int(c.Rank()) + ranks - int(s.Base())) % ranks }

// wait returns about how many cards must go home before c can.
func (p *casual) wait(s *rules.State, c rules.Card) int {
	if !p.traits.Counting {
		return height(s, c)
	}
	least := ranks
	for i, home := range p.homes {
		if at := slices.Index(p.series[i][len(s.Cards(home)):], c.Rank()); at >= 0 {
			least = min(least, at)
		}
	}
	return least
}
