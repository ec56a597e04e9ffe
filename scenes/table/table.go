// Package table knows where piles and cards lie, what a gesture means and how
// cards move from one position to the next. It draws nothing and needs no display.
//
// The picture follows the state: a move applies at once, and each card then
// eases to where the layout wants it, so input never waits for an animation.
//
// It is internal to the program and may change in any release.
package table

import (
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
)

// Listener hears what the player does at the table.
type Listener interface {
	// Move asks for a legal move. The table learns the outcome through [Table.Follow].
	Move(m rules.Move)
	// SendHome asks for every card that fits to go to the foundations.
	SendHome()
	Refuse(why string)
	Sound(s assets.Sound)
	// Say gives what a player who cannot see the table needs to hear.
	Say(text string)
}

// Table is a position on screen.
type Table struct {
	Pace       float64 // stretches every animation; 0 is none
	TapSelects bool

	listener Listener
	layout   *Layout
	now      time.Duration

	state  rules.State   // the true position
	shown  rules.State   // the one that the cards are heading for
	queue  []rules.State // those still to show, one a beat
	beat   time.Duration
	nextAt time.Duration
	places []Place // of shown

	motions [2 * 64]motion
	order   []*motion // as last drawn, lowest first
	sprites []Sprite

	pointer
	selected hold         // by a tap or a key
	targets  []rules.Pile // where the selected or dragged cards can go
	focus    hold
	focused  bool
	spreadOf rules.Pile
	hint     rules.Move
	hintMark Mark
	party    celebration
}

// New lays a position on the table, at rest.
func New(s *rules.State, v View, listener Listener) *Table {
	t := &Table{listener: listener, layout: NewLayout(s.Game(), v), state: *s, shown: *s}
	t.focus = t.topOf(t.layout.Slots[0].Spot)
	t.show(*s)
	for _, p := range t.places {
		t.order = append(t.order, t.motion(p.Card))
	}
	t.sprites = make([]Sprite, 0, len(t.order))
	return t
}

// Layout returns the layout in use.
func (t *Table) Layout() *Layout { return t.layout }

// Shown returns the position that the picture has got to.
func (t *Table) Shown() *rules.State { return &t.shown }

// Resize fits the table to a view.
func (t *Table) Resize(v View) {
	if v != t.layout.View {
		t.Cancel()
		t.layout = NewLayout(t.state.Game(), v)
		t.show(t.shown)
	}
}

// Deal flies the cards of the position on the table out from the pack.
func (t *Table) Deal() {
	pack := Point{t.layout.Area.Centre().X - t.layout.W/2, t.layout.Area.Y + t.layout.Area.H - t.layout.H}
	if len(t.state.Game().Piles(rules.Hand)) > 0 {
		pack = t.layout.Slot(Spot{Pile: hand}).Corner()
	}
	dealt := slices.DeleteFunc(slices.Clone(t.places), func(p Place) bool { return p.Spot == Spot{Pile: hand} })
	slices.SortStableFunc(dealt, func(a, b Place) int { return a.Depth - b.Depth })
	gap := t.paced(min(35*time.Millisecond, 800*time.Millisecond/time.Duration(len(dealt))))
	for i, p := range dealt {
		t.motion(p.Card).dealFrom(pack, t.now+gap*time.Duration(i), t.paced(320*time.Millisecond))
	}
	t.nextAt = t.now + gap*time.Duration(len(dealt)) + t.paced(320*time.Millisecond)
	t.listener.Sound(assets.SoundShuffle)
}

// Follow takes the table through positions, the first at once.
func (t *Table) Follow(trail []rules.State, hurry bool) {
	t.Cancel()
	t.party, t.queue = celebration{}, nil
	t.advance(trail[0])
	t.nextAt = t.now + t.paced(190*time.Millisecond)
	t.Then(trail[1:])
	if hurry {
		t.beat /= 5
		t.nextAt = t.now + t.beat
	}
}

// Then adds positions to those still to be shown.
func (t *Table) Then(trail []rules.State) {
	t.queue, t.state = append(t.queue, trail...), t.shown
	if len(t.queue) > 0 {
		t.state = t.queue[len(t.queue)-1]
		t.beat = t.paced(min(130*time.Millisecond, 3500*time.Millisecond/time.Duration(len(t.queue))))
	}
	t.hint, t.focus = rules.Move{}, t.topOf(t.focus.Spot)
}

// catchUp shows the true position now.
func (t *Table) catchUp() {
	if len(t.queue) > 0 {
		t.queue = nil
		t.advance(t.state)
	}
}

// advance shows the next position, with the sound of what changed.
func (t *Table) advance(s rules.State) {
	sound := assets.SoundNone
	for _, slot := range t.layout.Slots {
		switch more := len(s.Cards(slot.Pile)) - len(t.shown.Cards(slot.Pile)); {
		case slot.Pile.Kind() == rules.Foundation && more > 0:
			sound = assets.SoundHome
		case slot.Pile.Kind() == rules.Foundation && more < 0:
			sound = assets.SoundUndo
		case slot.Pile == waste && more > 0:
			sound = assets.SoundFlip
		case slot.Pile == hand && more > 1:
			sound = assets.SoundShuffle
		case more != 0 && sound == assets.SoundNone:
			sound = assets.SoundPlace
		}
	}
	t.listener.Sound(sound)
	t.show(s)
}

// show sends every card towards its place in s.
func (t *Table) show(s rules.State) {
	t.shown = s
	t.places = t.layout.Places(&t.shown, t.places[:0])
	if first := slices.IndexFunc(t.places, func(p Place) bool { return p.Pile == t.spreadOf }); first >= 0 {
		t.layout.spread(t.places[first : first+len(s.Cards(t.spreadOf))])
	}
	for _, p := range t.places {
		t.motion(p.Card).head(p, t.now, t.Pace, t.layout.W)
	}
}

func (t *Table) motion(c rules.Card) *motion { return &t.motions[int(c.Face())+64*c.Pack()] }

func (t *Table) paced(d time.Duration) time.Duration { return time.Duration(float64(d) * t.Pace) }

// Update brings the table to a moment, and reports whether it is still moving.
func (t *Table) Update(now time.Duration) bool {
	elapsed := now - t.now
	t.now = now
	due := 0
	for ; due < len(t.queue) && now >= t.nextAt; due++ {
		t.nextAt += t.beat
	}
	if due > 0 { // only the latest, or their sounds would all play at once
		t.advance(t.queue[due-1])
		t.queue = t.queue[due:]
	}
	t.watchHold()
	moving := len(t.queue) > 0
	for _, m := range t.order {
		moving = m.update(now) || moving
	}
	return t.carry(elapsed) || t.Celebrating() || t.waiting() || moving
}

// Settled reports whether the picture has caught up with the position.
func (t *Table) Settled() bool {
	return len(t.queue) == 0 && !slices.ContainsFunc(t.order, func(m *motion) bool { return t.now < m.end })
}

// Show marks a move's cards and where they go, until the position changes.
func (t *Table) Show(m rules.Move, as Mark) { t.hint, t.hintMark = m, as }

// spread lays a pile out to be read; 0 gathers it up again.
func (t *Table) spread(p rules.Pile) {
	t.catchUp()
	t.spreadOf = p
	t.show(t.shown)
	if p != 0 {
		t.listener.Say(PileName(p) + ", from the bottom: " + cardNames(t.state.Cards(p)))
	}
}

// Spreading reports whether a pile is spread over the table.
func (t *Table) Spreading() bool { return t.spreadOf != 0 }
