package scenes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
	"solitaire/scenes/profile"
	"solitaire/scenes/profile/profiletest"
	"solitaire/scenes/table/tabletest"
	"solitaire/scenes/ui"
)

// rig is the whole game with no display, played through its events on a clock
// that the test turns.
type rig struct {
	*App
	tb     testing.TB
	store  *profiletest.Memory
	date   time.Time
	woken  chan struct{}
	said   []string
	copied string
	where  string
	sounds []assets.Sound
	calm   bool
}

const frameTime = 16 * time.Millisecond

func newRig(tb testing.TB) *rig {
	tb.Helper()
	r := &rig{
		tb: tb, store: &profiletest.Memory{Files: map[string]string{}}, woken: make(chan struct{}, 1),
		date: time.Date(2030, 5, 6, 12, 0, 0, 0, time.UTC),
	}
	return r.reopen()
}

// reopen starts the program again on what it has stored, without closing it first.
func (r *rig) reopen() *rig {
	if r.App != nil {
		r.profile.Flush()
	}
	r.App = New(Platform{
		Storage: r.store, Random: rand.New(rand.NewPCG(1, 2)), Breathe: func() {},
		Now: func() time.Time { r.date = r.date.Add(time.Second); return r.date },
		Wake: func() {
			select {
			case r.woken <- struct{}{}:
			default:
			}
		},
		Copy: func(text string) { r.copied = text }, Share: func(link string) { r.copied = link },
		Paste:  func() { r.Post(ui.Event{Kind: ui.Open, Text: r.copied}) },
		Locate: func(_, address string) { r.where = address }, Say: func(text string) { r.said = append(r.said, text) },
		Sound: func(s assets.Sound) { r.sounds = append(r.sounds, s) }, FullScreen: func() {}, Calm: func() bool { return r.calm },
	})
	r.wait(0)
	return r
}

func (r *rig) wait(d time.Duration) time.Duration { return r.Update(r.now + d) }

// rest runs frames until nothing moves.
func (r *rig) rest() {
	for i := 0; r.wait(4*frameTime) == 0; i++ {
		if i > 1000 {
			r.tb.Fatal("the picture never comes to rest")
		}
	}
}

// await runs frames, and waits for the coach, until done.
func (r *rig) await(done func() bool) {
	for r.wait(frameTime); !done(); r.wait(frameTime) {
		select {
		case <-r.woken:
		case <-time.After(time.Minute):
			r.tb.Fatal("nothing more is coming")
		}
	}
}

// send posts events, all within one frame.
func (r *rig) send(events ...ui.Event) *rig {
	for _, e := range events {
		e.At = ui.Point{X: e.At.X * r.canvas.Scale, Y: e.At.Y * r.canvas.Scale}
		r.Post(e)
	}
	r.wait(frameTime)
	return r
}

func at(kind ui.EventKind, p ui.Point) ui.Event { return ui.Event{Kind: kind, At: p} }

func (r *rig) click(p ui.Point) *rig { return r.send(at(ui.Press, p), at(ui.Release, p)) }

func (r *rig) keys(keys ...ui.Key) *rig {
	for _, k := range keys {
		name, ctrl := strings.CutPrefix(string(k), "Ctrl+")
		r.send(ui.Event{Kind: ui.KeyDown, Key: ui.Key(name), Ctrl: ctrl})
	}
	return r
}

func (r *rig) control(name string) (ui.Item, bool) {
	controls := r.top().Controls()
	i := slices.IndexFunc(controls, func(c ui.Item) bool { return strings.HasPrefix(c.Name, name) })
	if i < 0 {
		return ui.Item{}, false
	}
	return controls[i], true
}

// press clicks buttons by the start of their names, scrolling to each.
func (r *rig) press(names ...string) *rig {
	r.tb.Helper()
	for _, name := range names {
		c, ok := r.control(name)
		if !ok || c.Do == nil {
			r.tb.Fatalf("there is no button %q to press", name)
		}
		r.send(at(ui.Wheel, ui.Point{Y: c.Rect.Centre().Y - r.screen.H/2}))
		c, _ = r.control(name)
		r.click(c.Rect.Centre())
	}
	return r
}

func (r *rig) set(o profile.Option, choice int) *rig {
	r.settings.Choice[o], r.stale = choice, true
	r.wait(0)
	return r
}

func (r *rig) size(w, h, scale float64) *rig {
	r.Resize(w*scale, h*scale, scale)
	r.rest()
	return r
}

// visit follows a link, and puts away the first-time rules.
func (r *rig) visit(link string) *rig {
	r.send(ui.Event{Kind: ui.Visit, Text: link})
	r.play.intro, r.stale = false, true
	r.rest()
	return r
}

// board opens a FreeCell position in the notation of [rulestest.Position].
func (r *rig) board(layout string) *rig {
	s := rulestest.Position(r.tb, "freecell", layout)
	return r.visit(rulestest.Must(play.Read(strings.NewReader(play.Board(&s)))).Link())
}

func (r *rig) state() *rules.State { return r.play.game.State() }

func (r *rig) parse(text string) rules.Move { return rulestest.Must(r.state().ParseMove(text)) }

// on returns a point on the n-th card from the top of a pile.
func (r *rig) on(pile string, n int) ui.Point {
	return tabletest.On(r.play.table.Layout(), r.state(), r.parse(pile+"-f1").From, n)
}

func (r *rig) gesture(m rules.Move) (from, to ui.Point) {
	return tabletest.Gesture(r.play.table.Layout(), r.state(), m)
}

// drag makes moves with the pointer, and fails if one is not made.
func (r *rig) drag(moves ...rules.Move) *rig {
	r.tb.Helper()
	for _, m := range moves {
		r.wait(5 * time.Second)
		if r.play.bannerRect.W > 0 && r.play.hinted() == nil {
			r.press("Dismiss")
		}
		from, to := r.gesture(m)
		cursor := r.play.game.Cursor()
		r.send(at(ui.Press, from)).send(at(ui.Move, to)).send(at(ui.Release, to))
		if line := r.play.game.Line(); len(line) <= cursor || line[cursor] != m {
			r.tb.Fatalf("%s: dragging %v made %v (%s)", r.play.game.Title(), m, line[cursor:], r.toast.text)
		}
	}
	return r
}

// win plays the game out with the pointer. Auto-play must be off, or have no part.
func (r *rig) win() *rig {
	r.tb.Helper()
	return r.drag(r.winningLine()...)
}

// line returns the moves so far, automatic ones too.
func (r *rig) line() string { return strings.Join(play.Notation(r.play.game.Line()), " ") }

func (r *rig) expect(what, got, want string) {
	r.tb.Helper()
	if got != want {
		r.tb.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

func (r *rig) heard(text string) bool {
	return slices.ContainsFunc(r.said, func(s string) bool { return strings.Contains(s, text) })
}

// drawing is a surface that notes what is drawn on it.
type drawing struct {
	quads []string
	area  ui.Rect // that holds them all
}

func (d *drawing) DrawTriangles(v []ebiten.Vertex, _ []uint16, img *ebiten.Image, o *ebiten.DrawTrianglesOptions) {
	d.quads = append(d.quads, fmt.Sprintf("%v %p %v", v, img, o.Filter))
	d.area.W, d.area.H = max(d.area.W, float64(v[3].DstX-v[0].DstX)), max(d.area.H, float64(v[3].DstY-v[0].DstY))
}

// picture draws the whole screen, once every card has been painted.
func (r *rig) picture() []string {
	for {
		var d drawing
		if r.Expose(); !r.Draw(&d) {
			return d.quads
		}
	}
}

// expectFreshPicture checks that, at rest, the screen shows just what sitting
// down to the position would.
func (r *rig) expectFreshPicture() {
	r.tb.Helper()
	settled := func() []string {
		r.send(ui.Event{Kind: ui.Blur}) // stops the clock
		r.dismissToast()
		r.play.quiet, r.stale = true, true
		r.rest()
		return slices.Sorted(slices.Values(r.picture()))
	}
	got := settled()
	r.sit(r.play.game)
	if want := settled(); !slices.Equal(got, want) {
		r.tb.Errorf("%s: the picture (%d parts) is not that of the position (%d parts)", r.play.game.Title(), len(got), len(want))
	}
	r.send(ui.Event{Kind: ui.Focus})
}

// randomMove makes a legal move with the pointer, if there is one.
func (r *rig) randomMove(random *rand.Rand) {
	if legal := r.state().Legal(nil); len(legal) > 0 {
		r.drag(legal[random.IntN(len(legal))])
	}
}

func (r *rig) winningLine() []rules.Move { return rulestest.Line(r.tb, *r.state()) }
