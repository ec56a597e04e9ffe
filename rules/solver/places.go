package solver

import (
	"math/bits"

	"solitaire/rules"
)

// placeSet has a bit for each place of a game, in the order of their numbers.
type placeSet uint32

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
			if places[i].before&(1<<k) != 0 {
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
