package scenes

import (
	"time"

	"solitaire/scenes/ui"
)

// frame is the present moment, and what is asked of the frames to come.
type frame struct {
	now, elapsed time.Duration
	lastInput    time.Duration
	pace         float64 // stretches every animation; 0 is none
	screen       ui.Rect
	scale        float64 // device pixels to a logical one
	hidden       bool    // or out of focus

	stale  bool          // the pages need building again
	moving bool          // another frame should follow at once
	damage ui.Rect       // what needs drawing again
	alarm  time.Duration // until the next frame, if nothing moves

	holdUntil time.Duration // a picture at rest is kept until then, since a better one is on its way
}

// wakeIn asks for a frame after a while.
func (f *frame) wakeIn(d time.Duration) { f.alarm = min(f.alarm, max(d, time.Millisecond)) }

// held reports whether drawing is to wait.
func (f *frame) held() bool { return f.now < f.holdUntil && !f.moving }

// repaint asks for a small part of the screen to be drawn again.
func (f *frame) repaint(r ui.Rect) {
	if f.damage.W > 0 && f.damage != r {
		r = f.screen
	}
	f.damage = r
}

const transition = 200 * time.Millisecond

// eased returns how far a transition that began at a moment has got, from 0 to 1.
func (f *frame) eased(since time.Duration) float64 {
	if f.now-since >= transition || f.pace == 0 {
		return 1
	}
	left := 1 - float64(f.now-since)/float64(transition)
	return 1 - left*left
}
