package table

import (
	"math"
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
)

const (
	slop       = 8                      // how far a tap may wander, in logical pixels
	holdTime   = 400 * time.Millisecond // before a press is a look at the card
	doubleTime = 450 * time.Millisecond // within which a second click is part of the first
	glanceTime = 1500 * time.Millisecond
)

// pointer is the state of the mouse or the one finger that plays.
type pointer struct {
	down, dragging bool
	looked         bool // the press has become a look, so it is no tap
	held           hold
	origin, at     Point
	pressedAt      time.Duration

	pointed rules.Card // whose twin is marked
	peek    rules.Card // shown whole
	peekEnd time.Duration

	sentFrom  Point // the last tap that sent a card away
	sentUntil time.Duration
}

// under returns what the player sees at a point. Thumbs are forgiven a near miss.
func (t *Table) under(p Point) hold {
	for _, margin := range [...]float64{0, slop} {
		for _, place := range slices.Backward(t.places) {
			if place.Rect.Inset(-margin, -margin).Has(p) {
				if t.layout.Slot(place.Spot).room == 0 {
					cards, first := cardsAt(&t.shown, place.Spot)
					return hold{place.Spot, first + len(cards) - 1}
				}
				return hold{place.Spot, place.Depth}
			}
		}
		for _, slot := range t.layout.Slots {
			if slot.Inset(-margin, -margin).Has(p) {
				return hold{slot.Spot, -1}
			}
		}
	}
	return hold{}
}

// Press starts a tap, a drag or a look.
func (t *Table) Press(p Point) {
	t.Blur()
	if t.Spreading() {
		t.spread(0)
		return
	}
	h := t.under(p)
	seen := h.card(&t.shown)
	t.catchUp()
	if h.Spot != (Spot{Pile: hand}) && seen != h.card(&t.state) {
		return // auto-play was about to take that card
	}
	t.down, t.looked, t.held, t.origin, t.at, t.pressedAt = true, false, h, p, p, t.now
	t.Point(p)
}

// Point follows the pointer, pressed or not, and reports whether that changed the picture.
func (t *Table) Point(p Point) bool {
	t.at = p
	if t.down && !t.dragging && p.Dist(t.origin) > slop {
		t.lift()
	}
	was := t.pointed
	if t.dragging {
		return true
	}
	if t.pointed = t.under(p).card(&t.shown); !t.pointed.FaceUp() || t.state.Game().Packs() == 1 || t.Spreading() {
		t.pointed = 0
	}
	return t.pointed != was
}

func (t *Table) lift() {
	if t.held.Spot == (Spot{Pile: hand}) || t.held.card(&t.state) == 0 {
		return // a sloppy tap is still a tap
	}
	t.peek = 0
	if t.Spreading() {
		t.spread(0)
	}
	if t.stuckFast(t.held) {
		t.down = false
		return
	}
	t.dragging, t.selected = true, hold{}
	t.aim(t.held)
	for _, c := range t.lifted() {
		t.motion(c).carried = true
	}
	t.listener.Sound(assets.SoundLift)
}

func (t *Table) lifted() []rules.Card {
	cards := t.state.Cards(t.held.Pile)
	return cards[len(cards)-t.held.count(&t.state):]
}

// carry brings the dragged cards after the pointer, each a little later than
// the last, and reports whether they have further to go.
func (t *Table) carry(elapsed time.Duration) (moving bool) {
	if !t.dragging {
		return false
	}
	closing := func(lag float64) float64 { // the share of a gap that closes in this frame
		if lag*t.Pace == 0 {
			return 1
		}
		return 1 - math.Exp(-min(elapsed.Seconds(), 0.05)/(lag*t.Pace))
	}
	cards := t.lifted()
	grabbed := len(cards) - len(t.state.Cards(t.held.Pile)) + t.held.depth
	for i, c := range cards {
		m := t.motion(c)
		to := m.Rect.Corner().Add(t.at.Sub(t.origin))
		m.at = m.at.towards(to, closing(0.022*math.Sqrt(math.Abs(float64(i-grabbed)))))
		m.up, m.lift = 1, mix(m.lift, 1, closing(0.04))
		moving = moving || m.at.Dist(to) > 0.1 || m.lift < 0.99
	}
	return moving
}

// Release ends what Press began.
func (t *Table) Release(p Point) {
	t.Point(p)
	down, dragging, h := t.down, t.dragging, t.held
	t.drop()
	t.peekEnd = min(t.peekEnd, t.now)
	// The second half of a double click must not play the card beneath.
	double := t.pressedAt < t.sentUntil && p.Dist(t.sentFrom) <= slop
	switch {
	case dragging:
		t.land(h, p.Sub(t.origin))
	case !down || t.looked || double || t.under(p).Spot != h.Spot && p.Dist(t.origin) > slop:
	case t.tap(h, t.TapSelects) && !play.IsGolf(t.state.Game()):
		t.sentFrom, t.sentUntil = p, t.now+doubleTime
	}
}

// land drops cards, carried by so much, on the legal pile that they overlap most.
func (t *Table) land(h hold, by Point) {
	card := Rect{W: t.layout.W, H: t.layout.H}
	if card.Overlap(Rect{by.X, by.Y, card.W, card.H}) > card.W*card.H/2 {
		return // put back, though an edge may lie over the next pile
	}
	var best rules.Move
	var refusal error
	var mostLegal, mostRefused float64
	cards := t.state.Cards(h.Pile)
	for _, slot := range t.layout.Slots {
		if slot.Pile == h.Pile || slot.Pile == hand {
			continue
		}
		m := h.to(&t.state, slot.Pile)
		lead := t.motion(cards[len(cards)-int(m.Count)]).Rect
		lead.X, lead.Y = lead.X+by.X, lead.Y+by.Y
		overlap := lead.Overlap(t.layout.Bounds(&t.state, slot.Spot))
		if err := t.state.Check(m); err == nil && overlap > mostLegal {
			best, mostLegal = m, overlap
		} else if err != nil && overlap > max(mostRefused, lead.W*lead.H/8) {
			refusal, mostRefused = err, overlap
		}
	}
	if mostLegal > 0 {
		t.listener.Move(best)
	} else if refusal != nil {
		t.refuse(h, refusal.Error())
	}
}

// drop lets go of the pointer. Dragged cards glide back.
func (t *Table) drop() {
	if t.dragging {
		t.aim(hold{})
		t.show(t.shown)
	}
	t.down, t.dragging = false, false
}

// Cancel gives up any drag, selection or look, and reports whether there was one.
func (t *Table) Cancel() bool {
	busy := t.dragging || t.selected.Pile != 0 || t.Spreading()
	t.drop()
	t.choose(hold{})
	t.peek, t.pointed = 0, 0
	if t.Spreading() {
		t.spread(0)
	}
	return busy
}

// RightClick shows a covered card or, on bare felt, sends cards home.
func (t *Table) RightClick(p Point) {
	if t.Cancel() {
		return
	}
	t.catchUp()
	if h := t.under(p); h.Pile == 0 {
		t.listener.SendHome()
	} else {
		t.look(h)
		t.peekEnd = t.now + glanceTime
	}
}

// look shows a covered card whole, or spreads out a pile that is squared up or
// too tight to read. It reports whether there was anything to show.
func (t *Table) look(h hold) bool {
	cards, kind := t.state.Cards(h.Pile), h.Pile.Kind()
	if c := h.card(&t.state); c == 0 || !c.FaceUp() || len(cards) < 2 || kind != rules.Tableau && kind != rules.Waste {
		return false
	}
	switch _, up := t.layout.steps(cards, t.layout.Slot(h.Spot).room); {
	case up < slop:
		t.spread(h.Pile)
	case h.depth < len(cards)-1:
		t.peek, t.peekEnd = cards[h.depth], math.MaxInt64
	default:
		return false
	}
	return true
}

func (t *Table) watchHold() {
	if t.down && !t.dragging && !t.looked && t.now-t.pressedAt >= holdTime {
		t.looked = t.look(t.held)
	}
	if t.now >= t.peekEnd {
		t.peek = 0
	}
}

// waiting reports whether the picture may change with time alone.
func (t *Table) waiting() bool {
	return t.down && !t.dragging && t.now-t.pressedAt < holdTime || t.peek != 0 && t.peekEnd-t.now <= glanceTime
}
