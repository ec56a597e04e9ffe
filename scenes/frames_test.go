package scenes

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/rules/record"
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

func TestTheFirstFrameIsTheMenuLessItsMiniatures(t *testing.T) {
	r := newRig(t)
	var first drawing
	more := r.Draw(&first)
	r.wait(time.Second)
	whole := r.picture()
	for _, q := range first.quads {
		if !slices.Contains(whole, q) {
			t.Fatalf("the first frame has %v, which is gone at rest", q.corners)
		}
	}
	if last := len(first.quads) - 1; !more || first.quads[last] != whole[len(whole)-1] || last > len(whole)*3/4 {
		t.Errorf("it has %d parts of %d, and asks for more: %v", len(first.quads), len(whole), more)
	}
}

type nowhere struct{}

func (nowhere) DrawTriangles([]ebiten.Vertex, []uint16, *ebiten.Image, *ebiten.DrawTrianglesOptions) {
}

// allocationsWhile runs frames for as long as something goes on. It leaves out
// the frame that ends it, which may build a page or paint a dialog.
func (r *rig) allocationsWhile(goingOn func() bool) (allocations uint64, frames int) {
	var before, after runtime.MemStats
	for r.wait(0); goingOn(); frames++ {
		allocations += after.Mallocs - before.Mallocs
		r.wait(0) // The rig waits for the coach and the writer here, which no real frame does.
		runtime.ReadMemStats(&before)
		r.Update(r.frame.Now + frameTime)
		for r.Draw(nowhere{}) {
			r.Expose()
		}
		runtime.ReadMemStats(&after)
	}
	return allocations, frames
}

// expectNoAllocations does something three times over. The first rounds paint
// its pictures, and make room for its cards.
func (r *rig) expectNoAllocations(what string, start func(), goingOn func() bool) {
	r.tb.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // as testing.AllocsPerRun does
	var allocations uint64
	var frames int
	for range 3 {
		start()
		r.picture()
		allocations, frames = r.allocationsWhile(goingOn)
	}
	if allocations > 0 || frames < 10 {
		r.tb.Errorf("%s allocates %d times in %d frames", what, allocations, frames)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	r := newRig(t).visit("freecell/1/t6-c1")
	again := func() {
		r.keys("u").rest()
		r.keys("y")
	}
	flying := func() bool { return !r.table().Settled() }

	// The clock goes first, so that all of its digits are painted.
	var until time.Duration
	r.expectNoAllocations("the clock", func() { until = r.frame.Now + 6*time.Second }, func() bool { return r.frame.Now < until })
	r.drag(r.parse("t6-c2")).expectNoAllocations("a move and its auto-play", again, flying)
	r.visit("forty-thieves/1").keys("d").expectNoAllocations("turning the hand", again, flying)

	r.visit(record.Link(r.wonGame("harp"))).expectNoAllocations("the dance", func() {
		again()
		r.await(r.table().Celebrating)
	}, func() bool { return r.table().Celebrating() })
}

// BenchmarkFrame is our own update and drawing, without the engine's, with all
// 104 cards moving.
func BenchmarkFrame(b *testing.B) {
	r := newRig(b)
	r.visit(record.Link(r.wonGame("harp"))).keys("u", "y").await(r.table().Celebrating)
	r.wait(2500 * time.Millisecond)
	r.picture()
	if n := len(r.table().Sprites()); n != 104 {
		b.Fatalf("%d cards are in flight", n)
	}
	b.ReportAllocs()
	for b.Loop() {
		r.Update(r.frame.Now + time.Nanosecond) // so that the dance never ends
		r.Draw(nowhere{})
	}
}
