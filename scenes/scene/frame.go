package scene

import (
	"time"

	"solitaire/rules/record"
	"solitaire/scenes/ui"
)

// Frame is the present moment, and what is asked of the frames to come.
type Frame struct {
	Now, Elapsed time.Duration
	LastInput    time.Duration
	Date         time.Time // by the player's own clock, in their time zone
	Today        record.Day
	Pace         float64 // stretches every animation; 0 is none
	Screen       ui.Rect
	Scale        float64 // device pixels to a logical one
	Hidden       bool    // or out of focus

	Stale  bool          // the pages need building again
	Moving bool          // another frame should follow at once
	Damage ui.Rect       // what needs drawing again
	Alarm  time.Duration // until the next frame, if nothing moves

	HoldUntil time.Duration // a picture at rest is kept until then, since a better one is on its way
}

// SetDate keeps Today up with the clock, and has the pages built again at midnight.
func (f *Frame) SetDate(now time.Time) {
	today := record.DayOf(now)
	f.Date, f.Today, f.Stale = now, today, f.Stale || today != f.Today
	// The wait goes by the clock's face, since midnight does not exist where summer time starts at that hour.
	_, offset := now.Zone()
	f.WakeIn((today + 1).Date().Sub(now) - time.Duration(offset)*time.Second)
}

// WakeIn asks for a frame after a while.
func (f *Frame) WakeIn(d time.Duration) { f.Alarm = min(f.Alarm, max(d, time.Millisecond)) }

// Held reports whether drawing is to wait.
func (f *Frame) Held() bool { return f.Now < f.HoldUntil && !f.Moving }

// Repaint asks for a small part of the screen to be drawn again.
func (f *Frame) Repaint(r ui.Rect) {
	if f.Damage.W > 0 && f.Damage != r {
		r = f.Screen
	}
	f.Damage = r
}

// Transition is how long a scene or a toast takes to come or go.
const Transition = 200 * time.Millisecond

// Eased returns how far a transition that began at a moment has got, from 0 to 1.
func (f *Frame) Eased(since time.Duration) float64 {
	if f.Now-since >= Transition || f.Pace == 0 {
		return 1
	}
	left := 1 - float64(f.Now-since)/float64(Transition)
	return 1 - left*left
}
