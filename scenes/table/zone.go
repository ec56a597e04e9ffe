package table

import (
	"slices"
	"strconv"

	"solitaire/assets/msg"
	"solitaire/rules"
)

// Zone is a group of piles that is printed on the felt, as on a casino's cloth.
type Zone struct {
	Rect  Rect
	Kind  rules.Kind // Hand for the hand, its turned card and its waste
	Names []Name
}

// Name is printed under a pile, or under several.
type Name struct {
	Rect Rect
	Text msg.Key
}

func zoneKind(p rules.Pile) rules.Kind {
	if p == waste {
		return rules.Hand
	}
	return p.Kind()
}

// findZones groups the slots of a kind that lie next to one another.
func (l *Layout) findZones() []Zone {
	var groups [][]Slot
	for _, slot := range l.Slots {
		kind := zoneKind(slot.Pile)
		near := func(other Slot) bool {
			return zoneKind(other.Pile) == kind && slot.Reach().Inset(-0.45*l.W, -0.25*l.W-l.NameHeight).Overlap(other.Reach()) > 0
		}
		switch i := slices.IndexFunc(groups, func(group []Slot) bool { return slices.ContainsFunc(group, near) }); {
		case kind == rules.Tableau || kind == rules.Index:
		case i < 0:
			groups = append(groups, []Slot{slot})
		default:
			groups[i] = append(groups[i], slot)
		}
	}
	var zones []Zone
	for _, group := range groups {
		zones = append(zones, l.zoneOf(group))
	}
	return append(l.cross(), zones...)
}

// padding is the margin of a zone round its cards, which is less where piles are close.
func (l *Layout) padding() float64 {
	if l.Area.W < 640 || l.Sideways {
		return 2.5
	}
	return 0.055 * l.W
}

func (l *Layout) zoneOf(group []Slot) Zone {
	z := Zone{Rect: group[0].Reach(), Kind: zoneKind(group[0].Pile)}
	for _, slot := range group {
		z.Rect = z.Rect.Union(slot.Reach())
	}
	under := func(r Rect, text msg.Key) {
		z.Names = append(z.Names, Name{Rect{X: r.X, Y: r.Y + r.H + 1, W: r.W, H: l.NameHeight}, text})
	}
	for _, slot := range group {
		switch {
		case z.Kind == rules.Hand:
			under(Rect{X: slot.X, Y: slot.Y, W: slot.W, H: slot.Reach().H}, spotName(slot.Spot))
		case z.Kind == rules.Foundation && l.game.Traits().Counting:
			under(slot.Rect, StepName(l.game, slot.Pile))
		}
	}
	if z.Names == nil {
		under(z.Rect, zoneNames[z.Kind][min(1, len(group)-1)])
	}
	pad := l.padding()
	z.Rect = z.Rect.Inset(-pad, -pad)
	z.Rect.H += l.NameHeight + 2 - pad
	return z
}

// cross returns the two bars of a cross of columns, if the plan has one.
func (l *Layout) cross() []Zone {
	if !l.plan.Cross {
		return nil
	}
	columns := slices.DeleteFunc(slices.Clone(l.Slots), func(s Slot) bool { return s.Pile.Kind() != rules.Tableau })
	last, pad := len(columns)-1, l.padding()
	bar := func(from, to Slot) Zone {
		return Zone{Rect: from.Reach().Union(to.Reach()).Inset(-pad, -pad), Kind: rules.Tableau}
	}
	return []Zone{bar(columns[0], columns[last]), bar(columns[1], columns[last-1])}
}

// zoneNames has the name of one pile of a kind, and of several.
var zoneNames = map[rules.Kind][2]msg.Key{
	rules.Foundation: {"zone.foundation", "zone.foundations"}, rules.Cell: {"zone.cell", "zone.cells"},
	rules.Waste: {"zone.waste", "zone.wastes"}, rules.Stock: {"zone.reserve", "zone.reserves"},
}

func spotName(s Spot) msg.Key {
	switch {
	case s.Turned:
		return "zone.turned"
	case s.Pile == hand:
		return "zone.hand"
	}
	return "zone.waste"
}

// StepName says what a counting foundation counts by.
func StepName(g *rules.Game, p rules.Pile) msg.Key {
	series := g.Series(p)
	step := int((series[1] + rules.King - series[0]) % rules.King)
	return "zone.step." + msg.Key(strconv.Itoa(step))
}
