package table

import (
	"math"
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/geom"
)

const peekTime = 1500 * time.Millisecond

// looking is what the player has asked to see more clearly. It changes nothing in the game.
type looking struct {
	spreadOf rules.Pile // the pile that is spread out over the table
	tray     Rect       // the panel that it lies on
	peek     *flight    // a covered card, shown whole
	peekEnd  time.Duration
	pointed  *flight // the card under the pointer, whose twins are marked
}

// Spreading reports whether a pile is spread over the table.
func (c *Cards) Spreading() bool { return c.spreadOf != 0 }

// spread lays a pile out to be read; 0 gathers it up again.
func (c *Cards) spread(p rules.Pile) Intent {
	c.catchUp()
	c.spreadOf = p
	c.show(c.shown)
	return Intent{Gesture: Spread, Hold: Hold{Spot: Spot{Pile: p}}}
}

// TrayHeading is the room for a line of text at the top of the tray.
const TrayHeading = 26

// Tray returns the panel that a spread pile lies on, if there is one.
func (c *Cards) Tray() (Rect, bool) { return c.tray, c.Spreading() }

// layOnTray lays a pile's places out in overlapping rows, where they hide least
// of the table that the player is planning against.
func (c *Cards) layOnTray(places []Placement) {
	const margin = 8
	l := c.layout
	step := Point{X: l.W * (sideBand(false) + 0.04), Y: l.W * assets.IndexBand(l.LargeIndex)}
	lifts := c.spreadOf.Kind() == rules.Tableau // Its cards can be lifted from here, so a finger needs more of each.
	if l.LargeIndex {
		step.X = l.W // The large index has its suit at the right edge, so cards must not overlap.
	} else if lifts {
		step.X = max(step.X, 2*thinStrip)
	}
	rows := 1 + (len(places)-1)/max(1, 1+int((l.Area.W-2*margin-l.W)/step.X))
	across := (len(places) + rows - 1) / rows
	if lifts {
		step.Y = max(step.Y, min(0.72*l.W, (l.Area.H-margin-TrayHeading-l.H)/float64(rows)))
	}
	w, h := float64(across-1)*step.X+l.W, float64(rows-1)*step.Y+l.H
	c.tray = c.roomForTray(min(l.Area.W, max(w+2*margin, 220)), h+margin+TrayHeading)
	for i := range places {
		places[i].Rect.X = c.tray.Centre().X - w/2 + float64(i%across)*step.X
		places[i].Rect.Y = c.tray.Y + TrayHeading + float64(i/across)*step.Y
	}
}

// stopLooking ends any peek, spread or mark on twins, and reports whether a pile was spread.
func (c *Cards) stopLooking() bool {
	was := c.Spreading()
	c.looking = looking{}
	if was {
		c.spread(0)
	}
	return was
}

// look shows a covered card whole until a moment, or spreads out a pile some of
// whose cards are hard to read or to hit. It reports whether there was anything to show.
func (c *Cards) look(h Hold, until time.Duration) bool {
	if card := h.Card(&c.state); card == 0 || !card.FaceUp() {
		return false
	}
	// Of the squared piles, only one that the hand is drawn to may be looked through.
	open := c.layout.Slot(h.Spot).Room != Point{} || h.Pile == c.state.Game().Traits().DrawTo
	switch {
	case open && c.layout.Hidden(&c.state, h.Spot) > 0, c.thin(h):
		c.spread(h.Pile)
	case h != TopOf(&c.state, h.Spot) || c.state.Covered(h.Pile):
		c.peek, c.peekEnd = c.flightAt(h.Pile, h.Depth), until
	default:
		return false
	}
	return true
}

// pointAt marks the twin of a card, and reports whether that changed the picture.
func (c *Cards) pointAt(h Hold) bool {
	was := c.pointed
	c.pointed = c.flightAt(h.Pile, h.Depth)
	if c.pointed != nil && (!c.pointed.Card.FaceUp() || c.state.Game().Packs() == 1 || c.Spreading()) {
		c.pointed = nil
	}
	return c.pointed != was
}

// under returns what the player sees at a point. A near miss counts, since a finger is not precise.
func (c *Cards) under(p Point) Hold {
	for _, margin := range [...]float64{0, geom.Slop / 4, geom.Slop} {
		for _, place := range slices.Backward(c.placements) {
			switch {
			case !place.Rect.Inset(-margin, -margin).Has(p):
			case c.layout.Slot(place.Spot).Room == Point{} || place.Pile == hand:
				return TopOf(&c.shown, place.Spot)
			default:
				return Hold{place.Spot, place.Depth}
			}
		}
		for _, slot := range c.layout.Slots {
			area := slot.Rect
			if isChosenWaste(slot.Pile) { // It takes a tap anywhere in its room, since a tap on its top card may play that card.
				area = slot.Reach()
			}
			if area.Inset(-margin, -margin).Has(p) && c.layout.Shows(&c.shown, slot) {
				return Hold{slot.Spot, -1}
			}
		}
	}
	return Hold{}
}

// thinStrip is the height below which a finger cannot be sure of hitting one card of a column.
const thinStrip = 20

// thin reports whether a card of a column shows only a thin strip of its face.
func (c *Cards) thin(h Hold) bool {
	return h.Pile.Kind() == rules.Tableau && h.Card(&c.state).FaceUp() && h != TopOf(&c.state, h.Spot) &&
		c.layout.fanAt(&c.state, h.Spot).up < thinStrip
}

// meant returns the card that a press on h is for. On a thin strip whose card has
// no move, that is the nearer neighbour that has one, if it was nearly hit. It is never
// the first face-up card, since a guess must not show a new card, which undo cannot hide again.
func (c *Cards) meant(h Hold, at Point) Hold {
	if h.Pile == 0 || !c.thin(h) || c.hasMove(h) {
		return h
	}
	best, nearest := h, float64(geom.Slop)
	for _, depth := range [...]int{h.Depth - 1, h.Depth + 1} {
		edge := c.flightAt(h.Pile, max(depth, h.Depth)).Rect.Y
		other, uncovers := Hold{h.Spot, depth}, Hold{h.Spot, depth - 1}.Card(&c.state)
		if miss := math.Abs(at.Y - edge); miss <= nearest && uncovers.FaceUp() && c.hasMove(other) {
			best, nearest = other, miss
		}
	}
	return best
}

// hasMove reports whether a card of a column can go anywhere, with those that lie on it.
func (c *Cards) hasMove(h Hold) bool {
	count := len(c.state.Cards(h.Pile)) - h.Depth
	return h.Depth >= 0 && slices.ContainsFunc(c.layout.Slots, func(to Slot) bool {
		_, err := c.state.Steps(rules.Move{From: h.Pile, To: to.Pile, Count: uint8(count)})
		return err == nil
	})
}

// countAt returns the column whose count of squared cards is at a point, or 0. The
// count is small, so a near miss counts unless it is on the face of a card.
func (c *Cards) countAt(p Point) rules.Pile {
	onFace := slices.ContainsFunc(c.placements, func(place Placement) bool { return place.Card.FaceUp() && place.Rect.Has(p) })
	for _, tag := range c.Tags() {
		if tag.Kind == CardsHidden && tag.Rect.Inset(-2*geom.Slop, -geom.Slop).Has(p) && !onFace {
			return tag.Spot.Pile
		}
	}
	return 0
}

// onTray returns the card of a spread column that is at a point, or else the zero Hold.
// A card that is squared up in its column can be lifted only from here.
func (c *Cards) onTray(p Point) Hold {
	for _, place := range slices.Backward(c.placements) {
		if place.Pile == c.spreadOf && place.Pile.Kind() == rules.Tableau && place.Rect.Has(p) {
			return Hold{place.Spot, place.Depth}
		}
	}
	return Hold{}
}
