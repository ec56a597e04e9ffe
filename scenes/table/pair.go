package table

import (
	"time"

	"solitaire/rules"
)

// The cards of a pair first meet side by side, and then fly to the foundation together.
const (
	pairTime     = 560 * time.Millisecond
	meetingShare = 0.45 // of that time
)

// joinPair routes the top two cards of a foundation, which have just started for it, through a meeting.
func (c *Cards) joinPair(home rules.Pile) {
	top := len(c.shown.Cards(home)) - 1
	a, b := c.flightAt(home, top-1), c.flightAt(home, top)
	middle, apart := a.from.at.Towards(b.from.at, 0.5), Point{X: 0.3 * c.layout.W}
	if a.from.at.X > b.from.at.X {
		apart.X = -apart.X
	}
	a.meetAt, b.meetAt = middle.Sub(apart), middle.Add(apart)
	a.paired, b.paired = true, true
	a.end = c.now + c.paced(pairTime)
	b.end = a.end
	c.nextAt = c.now + c.paced(pairTime*2/3) // so that the next card lands after them
}

// pairPose returns the pose of a paired card once a share of its time has passed.
func (f *flight) pairPose(share float64) pose {
	if share < meetingShare {
		eased := easeOut(share / meetingShare)
		return pose{f.from.at.Towards(f.meetAt, eased), 1, max(f.from.lift, eased)}
	}
	eased := easeInOut((share - meetingShare) / (1 - meetingShare))
	return pose{f.meetAt.Towards(f.Rect.Corner(), eased), 1, 1 - eased}
}
