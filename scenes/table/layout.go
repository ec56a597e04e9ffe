package table

import (
	"math"
	"slices"

	"solitaire/assets"
	"solitaire/rules"
)

// View is what a layout depends on. The position is no part of it, so cards
// keep their size through a deal.
type View struct {
	Area     Rect
	Scale    float64 // device pixels to a logical one
	Sideways bool    // a phone on its side
	Mirror   bool
	Preview  bool // a miniature, which needs no room for the piles to grow
}

// Slot is where a spot's first card lies.
type Slot struct {
	Spot
	Rect
	room float64 // beneath, to fan into
}

// Layout is a game's plan fitted to a view.
type Layout struct {
	View
	W, H  float64 // of a card; whole device pixels
	Slots []Slot
}

// largeIndexBelow is the card width under which the usual index is too small.
const largeIndexBelow = 72

// NewLayout fits the game's plan to a view with the largest cards it can.
func NewLayout(g *rules.Game, v View) *Layout {
	plan := Plans[g.Family().ID()]
	texts, choices := [3]string{plan.Wide, plan.Tall, plan.Side}, []int{0, 1}
	if v.Sideways && plan.Side != "" {
		choices = []int{2}
	}
	if v.Preview {
		choices, plan.Fans[0] = []int{0}, min(plan.Fans[0], 6)
	}
	var best grid
	l := &Layout{View: v, W: math.Inf(-1)}
	for _, i := range choices {
		rows := parsePlan(g, texts[i], plan.Fans[i] > 0)
		if w := rows.cardWidth(v.Area, float64(plan.Fans[i]-1)*assets.IndexBand(false)); w > l.W {
			best, l.W = rows, w
		}
	}
	if v.Preview { // a few sizes serve all the miniatures, so fewer cards are painted
		l.W -= math.Mod(l.W, math.Exp2(math.Floor(math.Log2(max(1, l.W/6)))))
	}
	l.W = max(4, math.Floor(l.W*v.Scale)) / v.Scale
	l.H = math.Round(l.W*v.Scale*assets.CardAspect) / v.Scale
	l.Slots = best.slots(v.Area, l.W)
	for i := range l.Slots {
		if s := &l.Slots[i]; v.Mirror {
			s.X = 2*v.Area.X + v.Area.W - s.X - s.W
		}
	}
	return l
}

// Slot returns a spot's slot.
func (l *Layout) Slot(spot Spot) Slot {
	return l.Slots[slices.IndexFunc(l.Slots, func(s Slot) bool { return s.Spot == spot })]
}

// Place is where a card lies at rest.
type Place struct {
	Card rules.Card
	Spot
	Depth      int // in its pile, from 0
	Rect       Rect
	LargeIndex bool
}

// Places appends where each card of a position lies, buried cards first.
func (l *Layout) Places(s *rules.State, places []Place) []Place {
	for _, slot := range l.Slots {
		cards, first := CardsAt(s, slot.Spot)
		down, up := l.steps(cards, slot.room)
		// In a tight fan the usual index still reads where the large one is cut.
		large := l.W < largeIndexBelow && (slot.room == 0 || up >= 0.8*l.W*assets.IndexBand(true))
		at := Rect{X: slot.X, Y: slot.Y, W: l.W, H: l.H}
		for i, c := range cards {
			places = append(places, Place{c, slot.Spot, first + i, at, large})
			switch {
			case slot.room == 0 && i%12 == 5 && i < 48: // a thick pile looks it
				at.Y -= math.Ceil(l.W*l.Scale/100) / l.Scale
			case c.FaceUp():
				at.Y += up
			default:
				at.Y += down
			}
		}
	}
	return places
}

// CardsAt returns the cards at a spot, and the depth of the first in its pile.
func CardsAt(s *rules.State, spot Spot) ([]rules.Card, int) {
	cards := s.Cards(spot.Pile)
	if spot.Pile != hand {
		return cards, 0
	}
	split := len(cards)
	if split > 0 && cards[split-1].FaceUp() {
		split--
	}
	if spot.Turned {
		return cards[split:], split
	}
	return cards[:split], 0
}

// steps returns how much shows of each face-down and face-up card of a fan.
// Face-down cards tighten first.
func (l *Layout) steps(cards []rules.Card, room float64) (down, up float64) {
	var downs, ups float64
	for _, c := range cards[:max(0, len(cards)-1)] {
		if c.FaceUp() {
			ups++
		} else {
			downs++
		}
	}
	// Where room is plentiful a fan opens further, which gives a finger more to hit.
	up = max(l.W*(assets.IndexBand(l.W < largeIndexBelow)+0.1), min(room/14, 0.72*l.W))
	down = 0.38 * up
	if downs > 0 {
		down = min(down, max(0.035*l.W, (room-ups*up)/downs), room/(downs+ups))
	}
	if ups > 0 {
		up = min(up, (room-downs*down)/ups)
	}
	return down, up
}

// spread lays a pile's places out over the whole table, in reading order.
func (l *Layout) spread(places []Place) {
	area := l.Area.Inset(0, 20)
	pitch := l.W * (1 + leastGap)
	columns := max(1, min(len(places), int((area.W+pitch-l.W)/pitch)))
	gaps := float64((len(places) - 1) / columns)
	step := min(l.H+pitch-l.W, (area.H-l.H)/max(1, gaps))
	area = area.Centred(float64(columns-1)*pitch+l.W, gaps*step+l.H)
	for i := range places {
		places[i].Rect.X, places[i].Rect.Y = area.X+float64(i%columns)*pitch, area.Y+float64(i/columns)*step
		places[i].LargeIndex = l.W < largeIndexBelow && step >= l.W*assets.IndexBand(true)
	}
}

// Bounds returns what the cards at a spot cover of the table.
func (l *Layout) Bounds(s *rules.State, spot Spot) Rect {
	r := l.Slot(spot).Rect
	for _, p := range l.Places(s, nil) {
		if p.Spot == spot {
			r.H = max(r.H, p.Rect.Y+l.H-r.Y)
		}
	}
	return r
}
