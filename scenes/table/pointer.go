package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"solitaire/rules"
	"solitaire/scenes/geom"
)

const holdTime = 400 * time.Millisecond // before a press is a look at the card

// Pointer reads the mouse, or the one finger that plays.
type Pointer struct {
	cards *Cards

	phase      pressPhase
	held       Hold
	carried    Run
	origin, at Point
	pressedAt  time.Duration // by the frames' clock

	sinceTap time.Duration // from the last tap to this press, if they were on one point
	lastTap  Point
	tappedAt time.Duration // by the events' clock
}

// pressPhase is what a press has turned out to be.
type pressPhase uint8

const (
	released pressPhase = iota
	pressed             // a tap, so far
	looked              // held down until it showed a card
	dragged
)

// Press starts a tap, a drag or a look.
func (p *Pointer) Press(at Point, when time.Duration) {
	c := p.cards
	p.cancel()
	gathered := c.stopLooking()
	h := c.under(at)
	seen := h.Card(&c.shown)
	c.catchUp()
	// A press that gathers a spread pile, or is on a card that auto-play was about
	// to take, holds nothing. It is still the first half of any double click.
	if gathered || !h.OnHand() && seen != h.Card(&c.state) {
		h = Hold{}
	}
	p.phase, p.held, p.origin, p.at, p.pressedAt = pressed, h, at, at, c.now
	p.sinceTap = Never
	if p.tappedAt > 0 && at.Dist(p.lastTap) <= geom.Slop {
		p.sinceTap = when - p.tappedAt
	}
	c.pointAt(h)
}

// Move follows the pointer, pressed or not, and reports whether that changed the
// picture. A [Lift] is answered by [Pointer.Carry], or else by [Table.Cancel].
func (p *Pointer) Move(at Point) (Intent, bool) {
	p.at = at
	switch c := p.cards; {
	case p.phase == dragged:
		return Intent{}, true
	case p.phase != released && at.Dist(p.origin) > geom.Slop && p.held.Card(&c.state) != 0:
		c.stopLooking()
		p.phase = dragged
		return Intent{Gesture: Lift, Hold: p.held}, true
	default:
		return Intent{}, c.pointAt(c.under(at))
	}
}

// Carry has cards follow the pointer, and lights where they can go.
func (p *Pointer) Carry(r Run, targets []rules.Pile) {
	p.carried, p.cards.targets = r, targets
	for _, f := range p.cards.flights {
		f.carried = p.cards.inRun(f, r)
	}
}

// Dragging reports whether a drag is under way.
func (p *Pointer) Dragging() bool { return p.phase == dragged }

// Release ends what Press began, where the last Move left the pointer.
func (p *Pointer) Release(when time.Duration) Intent {
	var intent Intent
	sameSpot := p.cards.under(p.at).Spot == p.held.Spot
	switch {
	case p.phase == dragged && (!sameSpot || !p.held.OnHand()): // on the hand, a sloppy tap is still a tap
		intent = p.drop()
	case p.phase == released || p.phase == looked:
	case sameSpot || p.at.Dist(p.origin) <= geom.Slop:
		intent = Intent{Gesture: Tap, Hold: p.held, Since: p.sinceTap}
		p.lastTap, p.tappedAt = p.at, when
	}
	p.cancel()
	p.cards.peek = nil
	return intent
}

// drop lists the piles beneath: the one under the pointer, then by how much of
// the lowest card lies over them, then by how much of the rest of the run.
func (p *Pointer) drop() Intent {
	c, by := p.cards, p.at.Sub(p.origin)
	card := Rect{W: c.layout.W, H: c.layout.H}
	if p.carried.Count > 0 && card.Overlap(card.Moved(by)) > card.W*card.H/2 {
		return Intent{} // put back, though an edge may lie over the next pile
	}
	intent, weight := Intent{Gesture: Drop, Hold: p.held}, map[rules.Pile]float64{}
	for _, slot := range c.layout.Slots {
		if slot.Spot != p.held.Spot && (slot.Pile != p.held.Pile || p.held.OnHand()) {
			weight[slot.Pile] = max(weight[slot.Pile], p.weigh(c.layout.Bounds(&c.state, slot.Spot).Union(slot.ground())))
		}
		if weight[slot.Pile] > 0 && !slices.Contains(intent.Over, slot.Pile) {
			intent.Over = append(intent.Over, slot.Pile)
		}
	}
	slices.SortStableFunc(intent.Over, func(a, b rules.Pile) int { return cmp.Compare(weight[b], weight[a]) })
	if len(intent.Over) > 0 && weight[intent.Over[0]] > 1.0/8 {
		intent.Aimed = intent.Over[0]
	}
	return intent
}

// weigh says how surely a drop is on a pile: 0 if not at all, 1 for a whole card.
func (p *Pointer) weigh(pile Rect) float64 {
	if pile.Has(p.at) {
		return 2
	}
	weight, share := 0.0, 1.0
	for _, f := range p.cards.flights {
		if f.carried {
			weight = max(weight, share*f.Rect.Moved(p.at.Sub(p.origin)).Overlap(pile)/(f.Rect.W*f.Rect.H))
			share = 0.5
		}
	}
	return weight
}

// RightClick shows a covered card for a moment.
func (p *Pointer) RightClick(at Point) Intent {
	c := p.cards
	c.catchUp()
	h := c.under(at)
	if h.Pile == 0 {
		return Intent{Gesture: Sweep}
	}
	if c.look(h, c.now+glanceTime) && c.Spreading() {
		return Intent{Gesture: Spread, Hold: h}
	}
	return Intent{}
}

// cancel lets go, and reports whether there was a drag. Its cards glide back.
func (p *Pointer) cancel() bool {
	was := p.phase == dragged
	if was {
		p.cards.targets = nil
		p.cards.show(p.cards.shown)
	}
	p.phase, p.carried = released, Run{}
	return was
}

// update reports whether the picture will go on changing with no more input.
func (p *Pointer) update(elapsed time.Duration) bool {
	c := p.cards
	switch {
	case p.phase == dragged:
		return p.pull(elapsed)
	case p.phase != pressed:
		return false
	case c.now-p.pressedAt < holdTime:
		return true
	case c.look(p.held, Never):
		p.phase = looked
		return true
	}
	return false
}

// pull brings the carried cards after the pointer, each a little later than the
// last, and reports whether they have further to go.
func (p *Pointer) pull(elapsed time.Duration) (moving bool) {
	closing := func(lag float64) float64 { // the share of a gap that closes in this frame
		if lag*p.cards.Pace == 0 {
			return 1
		}
		return 1 - math.Exp(-min(elapsed.Seconds(), 0.05)/(lag*p.cards.Pace))
	}
	for _, f := range p.cards.flights {
		if f.carried {
			to := f.Rect.Corner().Add(p.at.Sub(p.origin))
			f.at = f.at.Towards(to, closing(0.022*math.Sqrt(math.Abs(float64(f.Depth-p.held.Depth)))))
			f.up, f.lift = f.rest().up, geom.Mix(f.lift, 1, closing(0.04))
			moving = moving || f.at.Dist(to) > 0.1 || f.lift < 0.99
		}
	}
	return moving
}
