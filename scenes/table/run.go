package table

import (
	"math"
	"time"

	"solitaire/assets"
)

// Golf's run is counted on the pile that it grows on.

const leapTime = 420 * time.Millisecond

// CountRun greets the n-th card of a run, which has just been played.
func (c *Cards) CountRun(n int) { c.sound, c.runEnd = assets.SoundOfRun(n), c.now+c.paced(leapTime) }

// RunCount returns the length of the run, the card that its count lies on, and
// how high the count has leapt, from 0 to 1. One card is no run.
func (c *Cards) RunCount() (n int, on Rect, leap float64) {
	if c.Marks.Run < 2 || c.Spreading() || c.Celebrating() {
		return 0, on, 0
	}
	if c.now < c.runEnd {
		leap = math.Sin(math.Pi * float64(c.runEnd-c.now) / float64(max(c.runEnd-c.now, c.paced(leapTime))))
	}
	return c.Marks.Run, c.layout.Top(&c.shown, c.layout.Slot(Spot{Pile: c.shown.Game().Traits().DrawTo})), leap
}
