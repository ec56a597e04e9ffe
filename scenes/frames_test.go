package scenes

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

func TestLeftAloneOnlyTheClockIsDrawn(t *testing.T) {
	r := newRig(t).visit("harp/1")
	r.picture()
	var idle, tick drawing
	if r.rest(); r.Draw(&drawing{}) || r.wait(time.Second) != time.Hour || r.Draw(&idle) || len(idle.quads) > 0 {
		t.Errorf("before the first move, %d parts are drawn", len(idle.quads))
	}
	r.keys("d").rest()
	r.picture()
	quiet := r.wait(r.wait(0))
	if r.Draw(&tick); quiet != time.Second || len(tick.quads) == 0 || len(tick.quads) > 8 || tick.area.W*tick.area.H > 2000 {
		t.Errorf("a tick draws %d parts of up to %v, then sleeps %v", len(tick.quads), tick.area, quiet)
	}
}

type nowhere struct{}

func (nowhere) DrawTriangles([]ebiten.Vertex, []uint16, *ebiten.Image, *ebiten.DrawTrianglesOptions) {
}

// inFlight returns a function that runs one frame with all 104 cards moving.
func inFlight(tb testing.TB) func() {
	tb.Helper()
	r := newRig(tb).set(profile.AutoPlay, 0).win("harp")
	for !r.table().Celebrating() {
		r.wait(frameTime)
	}
	r.wait(2500 * time.Millisecond)
	r.picture()
	if n := len(r.table().Sprites()); n != 104 {
		tb.Fatalf("%d cards are in flight", n)
	}
	var surface ui.Surface = nowhere{}
	return func() {
		r.wait(time.Nanosecond)
		r.Draw(surface)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(100, inFlight(t)); n > 0 {
		t.Errorf("the dance allocates %v times a frame", n)
	}
	r := newRig(t).visit("forty-thieves/1")
	r.picture()
	r.keys("d").picture()
	if n := testing.AllocsPerRun(100, func() { r.wait(time.Nanosecond); r.Draw(nowhere{}) }); n > 0 {
		t.Errorf("a move allocates %v times a frame", n)
	}
}

// BenchmarkFrame is our own update and drawing, without the engine's.
func BenchmarkFrame(b *testing.B) {
	frame := inFlight(b)
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
}
