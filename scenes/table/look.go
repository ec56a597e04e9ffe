package table

import (
	"slices"
	"time"

	"solitaire/rules"
	"solitaire/scenes/geom"
)

const glanceTime = 1500 * time.Millisecond

// looking is how the player is reading the cards. It changes nothing in the game.
type looking struct {
	spreadOf rules.Pile // laid out over the table
	peek     *flight    // a covered card, shown whole
	peekEnd  time.Duration
	pointed  *flight // whose twin is marked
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

// stopLooking reports whether a pile was spread.
func (c *Cards) stopLooking() bool {
	was := c.Spreading()
	c.looking = looking{}
	if was {
		c.spread(0)
	}
	return was
}

// look shows a covered card whole until a moment, or spreads out a pile that is
// squared up or too tight to read. It reports whether there was anything to show.
func (c *Cards) look(h Hold, until time.Duration) bool {
	cards, kind := c.state.Cards(h.Pile), h.Pile.Kind()
	if card := h.Card(&c.state); card == 0 || !card.FaceUp() || len(cards) < 2 || kind != rules.Tableau && kind != rules.Waste {
		return false
	}
	switch {
	case c.showing(h.Spot) < geom.Slop:
		c.spread(h.Pile)
	case h.Depth < len(cards)-1:
		c.peek, c.peekEnd = c.flightAt(h.Pile, h.Depth), until
	default:
		return false
	}
	return true
}

// showing returns how much shows of each covered face-up card at a spot.
func (c *Cards) showing(spot Spot) float64 {
	_, up := c.layout.steps(c.state.Cards(spot.Pile), c.layout.Slot(spot).room)
	return up
}

// glancing ends a peek whose time is up, and reports whether one soon will.
func (c *Cards) glancing() bool {
	if c.now >= c.peekEnd {
		c.peek = nil
	}
	return c.peek != nil && c.peekEnd != Never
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

// under returns what the player sees at a point. Thumbs are forgiven a near miss.
func (c *Cards) under(p Point) Hold {
	for _, margin := range [...]float64{0, geom.Slop} {
		for _, place := range slices.Backward(c.places) {
			switch {
			case !place.Rect.Inset(-margin, -margin).Has(p):
			case c.layout.Slot(place.Spot).room == 0:
				return TopOf(&c.shown, place.Spot)
			default:
				return Hold{place.Spot, place.Depth}
			}
		}
		for _, slot := range c.layout.Slots {
			if slot.Inset(-margin, -margin).Has(p) {
				return Hold{slot.Spot, -1}
			}
		}
	}
	return Hold{}
}
