package solver

import (
	"encoding/binary"
	"math/bits"

	"solitaire/rules"
	"solitaire/rules/internal/talon"
)

// This file is for games of one pack whose tableau is all places. A place holds
// one card and is never filled again, so most of a position fits in a few sets.

// placeSet has a bit for each place of a game, in the order of their numbers.
type placeSet uint32

func (set placeSet) has(i int) bool { return set&(1<<i) != 0 }

func (set placeSet) size() int32 { return int32(bits.OnesCount32(uint32(set))) }

func (set placeSet) all(yield func(int) bool) {
	for set != 0 && yield(bits.TrailingZeros32(uint32(set))) {
		set &= set - 1
	}
}

// place is what the search needs to know about one place.
type place struct {
	name      rules.Pile
	coveredBy placeSet // the places that lie directly on it
	// The places that must be emptied before it, and those that wait for it.
	before, after placeSet
}

func compilePlaces(g *rules.Game) []place {
	var places []place
	for _, name := range g.Piles(rules.Place) {
		p := place{name: name}
		for _, over := range g.Covering(name) {
			p.coveredBy |= 1 << (over.Number() - 1)
		}
		p.before = p.coveredBy
		places = append(places, p)
	}
	for k := range places { // Warshall's transitive closure
		for i := range places {
			if places[i].before.has(k) {
				places[i].before |= places[k].before
			}
		}
	}
	for i := range places {
		for k := range places[i].before.all {
			places[k].after |= 1 << i
		}
	}
	return places
}

// findHelpers works out which cards each card needs in order to leave, and which need none.
func (p *prepared) findHelpers(g *rules.Game) {
	if !p.traits.Pairs {
		p.helpers = tabulate(func(c, under rules.Card) bool { return p.foundations[0].builds[under].has(c) })
		return
	}
	p.helpers = tabulate(g.Pairs)
	for c := range p.starters.all {
		if p.traits.Pruning.ForcedPairs && p.helpers[c] == 0 {
			p.singles |= only(c)
		}
	}
}

// survey is a position's places, as sets.
type survey struct {
	filled, free     placeSet
	cards, freeCards cardSet
	at               [faces]uint8 // the place of each of those cards
}

func (p *prepared) survey(s *rules.State) (v survey) {
	for i := range p.places {
		if c := s.Top(p.places[i].name); c != 0 {
			v.filled |= 1 << i
			v.cards |= only(c)
			v.at[c.Face()] = uint8(i)
		}
	}
	for c := range v.cards.all {
		if i := v.at[c]; p.places[i].coveredBy&v.filled == 0 {
			v.free |= 1 << i
			v.freeCards |= only(c)
		}
	}
	return v
}

// scorePlaces prices the places, and the waste of a game that has them. Positions
// with the same places filled count as similar.
func (p *prepared) scorePlaces(s *rules.State) (int32, signature) {
	w, v := &p.Places, p.survey(s)
	score := w.Card*v.filled.size() + w.Free*v.free.size() + w.FreeRank*v.freeCards.ranks().size() +
		w.Waste*int32(len(s.Cards(waste))) + w.Playable*(v.freeCards&takenBy(p.foundations, s, p.starters)).size()
	for i := range v.filled.all {
		score += w.Covers * p.places[i].after.size()
	}
	spare := talonCards(s)
	for c := range v.cards.ranks().all {
		need := (v.cards & ofRank(c.Rank())).size()
		score += w.Alike*need*need + w.Short*max(0, need-(spare&p.helpers[c]).size())
	}
	return score, signatureOfSets(cardSet(v.filled), 0)
}

// drawsOn reports whether last was a draw after which drawToPlayable makes any further ones.
func (p *prepared) drawsOn(last rules.Move) bool {
	return last.From == hand && p.places != nil && p.traits.Pruning.SpareDraws
}

// placesKey appends the places that have a card, which is enough since nothing fills one.
// The foundation's top card counts only for the free cards that can follow it.
func (p *prepared) placesKey(key []byte, s *rules.State, last rules.Move) []byte {
	v := p.survey(s)
	key = binary.LittleEndian.AppendUint32(key, uint32(v.filled))
	if p.traits.Pairs || p.drawsOn(last) { // after a draw, the hand's progress says what that card is
		return key
	}
	return binary.LittleEndian.AppendUint64(key, uint64(v.freeCards&takenBy(p.foundations, s, p.starters)))
}

// drawToPlayable queues, for each free card of t.state that cannot be played yet, the
// fewest draws after which it can. More draws would lead to the same position with less to draw.
func (t *tree) drawToPlayable(id int32) {
	s, v, home := &t.state, t.survey(&t.state), t.foundations[0].name
	waiting, draws := v.freeCards&^takenBy(t.foundations, s, t.starters), uint8(0)
	for range talon.Walk(s, t.talonSize) {
		draws++
		t.legal = t.legal[:0]
		for c := range waiting.all {
			if m := (rules.Move{From: t.places[v.at[c]].name, To: home, Count: 1}); legal(s, m) {
				t.legal, waiting = append(t.legal, m), waiting&^only(c)
			}
		}
		t.tryAll(id, draws)
		if waiting == 0 {
			return
		}
	}
}
