package table

import (
	"cmp"
	"slices"

	"solitaire/rules"
)

// This file has the piles that lie partly on one another: places, and stacks.

// A row of places lies this far below the row that it covers, as a share of a
// card's width. The least shows the whole of a large index.
const leastRowStep, widestRowStep = 0.5, 0.75

// addPlaces adds all the game's places. Those that nothing covers lie side by side,
// and each of the others lies one row above those that cover it, half way between them.
func (r *row) addPlaces(g *rules.Game) {
	places := g.Piles(rules.Place)
	front := slices.DeleteFunc(slices.Clone(places), func(p rules.Pile) bool { return len(g.Covering(p)) > 0 })
	var locate func(p rules.Pile) (x float64, behind int)
	locate = func(p rules.Pile) (x float64, behind int) {
		covering := g.Covering(p)
		if len(covering) == 0 {
			return float64(slices.Index(front, p)), 0
		}
		for _, other := range covering {
			otherX, otherBehind := locate(other)
			x, behind = x+otherX/float64(len(covering)), max(behind, otherBehind+1)
		}
		return x, behind
	}
	steps := 1
	for _, p := range places {
		_, behind := locate(p)
		steps = max(steps, behind)
	}
	for _, p := range places {
		x, behind := locate(p)
		r.cells = append(r.cells, cell{Spot: Spot{Pile: p}, x: r.width + x, y: 1 - float64(behind)/float64(steps)})
	}
	r.width += float64(len(front))
	r.fan, r.most, r.tight = float64(steps)*leastRowStep, float64(steps)*widestRowStep, true
}

// layerPlaces lays each place on those above it.
func (l *Layout) layerPlaces() {
	first := slices.IndexFunc(l.Slots, func(s Slot) bool { return s.Pile.Kind() == rules.Place })
	if first < 0 {
		return
	}
	places := l.Slots[first:][:len(l.game.Piles(rules.Place))]
	slices.SortFunc(places, func(a, b Slot) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for i := range places {
		places[i].Layer = 1 + i
	}
}

// stackLength is how far the last pile of a stack lies from the first, in card widths.
const stackLength = 1.6

// addStack adds piles that each lie on the one before, and show only its edge.
func (r *row) addStack(spots []Spot, down bool) {
	for i, spot := range spots {
		c, share := cell{Spot: spot, x: r.width, layer: 1 + i*int(rules.King)}, float64(i)/float64(len(spots)-1)
		if down {
			c.y = share
		} else {
			c.x += share * stackLength
		}
		r.cells = append(r.cells, c)
	}
	if r.width++; down {
		r.fan, r.most = stackLength, stackLength
	} else {
		r.width += stackLength
	}
}

// Shows reports whether a slot is there to be seen and pointed at. A place is gone once it
// is empty, and a stack shows only the first of its empty piles, where the next cards go.
func (l *Layout) Shows(s *rules.State, slot Slot) bool {
	switch {
	case slot.Layer == 0 || s.Top(slot.Pile) != 0:
		return true
	case slot.Pile.Kind() == rules.Place:
		return false
	}
	return !slices.ContainsFunc(l.Slots, func(other Slot) bool {
		return other.Layer > 0 && other.Layer < slot.Layer && s.Top(other.Pile) == 0
	})
}

// Uncovered returns the part of a place's card, from its top edge, that no other card lies on.
func (l *Layout) Uncovered(s *rules.State, p rules.Pile) Rect {
	slot := l.Slot(Spot{Pile: p})
	r := slot.Rect
	for _, other := range l.Slots {
		if other.Layer > slot.Layer && other.Overlap(r) > 0 && s.Top(other.Pile) != 0 {
			r.H = other.Y - r.Y
		}
	}
	return r
}
