package table

import (
	"slices"

	"solitaire/rules"
)

// Mark is a reason to pick a card or a slot out.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Twin
	Target
	Hinted
	Mistaken
	Selected
)

// Sprite is a card to draw.
type Sprite struct {
	Card       rules.Card
	At         Point   // the top left corner, before any turning
	Up         float64 // 0 face down, 1 face up
	Lift       float64 // 0 to 1
	Angle      float64 // radians, about the middle
	Size       float64 // 1 is the layout's
	LargeIndex bool
	Shadow     bool
	Raised     bool // above the labels of the piles
	Mark       Mark
}

// Cards lie in layers, and within a layer by depth.
const (
	resting = iota << 8
	inPack
	flying
	spreadOut
	peeked
	carried
)

// Sprites returns the cards that show, lowest first. The next call reuses the slice.
func (t *Table) Sprites() []Sprite {
	for _, m := range t.order {
		m.layer = t.layer(m) + m.Depth
	}
	slices.SortStableFunc(t.order, func(a, b *motion) int { return a.layer - b.layer })
	t.sprites = t.sprites[:0]
	for i, m := range t.order {
		s := Sprite{
			Card: m.Card, At: m.at, Up: m.up, Lift: m.lift, Size: 1 + 0.05*m.lift, LargeIndex: m.LargeIndex,
			Shadow: true, Raised: m.layer >= flying, Mark: t.cardMark(m),
		}
		s.At.X += m.shake(t.now) * t.layout.W
		switch atRest := m.layer < inPack; {
		case t.Celebrating():
			t.party.dance(t, &s, i)
		case atRest && t.buried(m):
			continue
		case !atRest && i+1 < len(t.order) && t.order[i+1].layer < flying:
			continue // under the next card of the pack
		case atRest && t.layout.Slot(m.Spot).room == 0 && !m.Turned:
			s.Shadow = m.Depth <= 5 // one shadow serves a squared pile
		}
		t.sprites = append(t.sprites, s)
	}
	return t.sprites
}

func (t *Table) layer(m *motion) int {
	switch {
	case m.carried:
		return carried
	case m.Card == t.peek:
		return peeked
	case m.Pile == t.spreadOf:
		return spreadOut
	case t.now < m.start:
		return inPack
	case t.now < m.end && m.airborne:
		return flying
	}
	return resting
}

// buried reports whether the next card of the pile lies still, exactly on m.
func (t *Table) buried(m *motion) bool {
	cards := t.shown.Cards(m.Pile)
	if m.Depth+1 >= len(cards) {
		return false
	}
	next := t.motion(cards[m.Depth+1])
	return next.pose == next.rest() && next.at == m.at && t.now >= next.shakeEnd
}

func (t *Table) cardMark(m *motion) Mark {
	left := len(t.shown.Cards(m.Pile)) - m.Depth
	switch {
	case t.selected.Pile == m.Pile && left <= t.selected.count(&t.state):
		return Selected
	case t.hint.From == m.Pile && left <= int(t.hint.Count) && len(t.queue) == 0:
		return t.hintMark
	case left == 1 && m.Pile != hand && t.SlotMark(m.Spot) != Unmarked:
		return t.SlotMark(m.Spot)
	case t.pointed != 0 && m.Card != t.pointed && m.Card.FaceUp() && m.Card.Face() == t.pointed.Face():
		return Twin
	}
	return Unmarked
}

// SlotMark returns how a pile is picked out as a place to move to.
func (t *Table) SlotMark(s Spot) Mark {
	switch {
	case s.Turned:
	case slices.Contains(t.targets, s.Pile):
		return Target
	case t.hint.To == s.Pile && len(t.targets) == 0 && len(t.queue) == 0:
		return t.hintMark
	}
	return Unmarked
}

// ShownMove returns the ends of the arrow for the marked move, and its mark.
func (t *Table) ShownMove() (from, to Point, as Mark) {
	if t.hint.Count == 0 || t.dragging || len(t.queue) > 0 {
		return from, to, Unmarked
	}
	cards := t.state.Cards(t.hint.From)
	from = t.motion(cards[len(cards)-int(t.hint.Count)]).Rect.Centre()
	if t.hint.Count > 1 {
		from.Y -= t.layout.H * 0.4
	}
	to = t.layout.Slot(Spot{Pile: t.hint.To}).Centre()
	if top := t.state.Top(t.hint.To); top != 0 {
		to = t.motion(top).Rect.Centre()
	}
	return from, to, t.hintMark
}

// Takes returns the one rank that fits a pile as it lies, or else 0; and
// whether any card fits.
func Takes(s *rules.State, p rules.Pile) (only rules.Rank, some bool) {
	for r := rules.Ace; r <= rules.King; r++ {
		if s.Fits(p, rules.NewCard(r, rules.Spades)) {
			if some {
				return 0, true
			}
			only, some = r, true
		}
	}
	return only, some
}
