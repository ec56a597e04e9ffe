package table

import (
	"math"
	"time"

	"solitaire/scenes/geom"
)

// pose is how a card looks at one moment.
type pose struct {
	at   Point
	up   float64 // 0 face down, 1 face up, edge on between
	lift float64 // 0 on the felt, 1 fully lifted
}

// flight takes a card from where it was to its place.
type flight struct {
	Placement
	pose
	from       pose
	start, end time.Duration
	airborne   bool // passes over other piles on the way
	carried    bool // follows the pointer instead
	paired     bool // meets its partner on the way
	meetAt     Point
	shakeEnd   time.Duration
	layer      int
	buried     bool // exactly under another card, so it is not drawn
}

const shakeTime = 360 * time.Millisecond

// flyTo starts the flight to a place, unless that is where the card is already going.
func (f *flight) flyTo(p Placement, now time.Duration, pace, cardWidth float64) {
	same := p.Rect == f.Rect && p.Card == f.Card
	flying := f.airborne && now < f.end || f.carried || p.Spot != f.Spot
	f.Placement = p
	if same && !f.carried {
		return
	}
	milliseconds := 190 + 55*math.Sqrt(f.at.Dist(p.Rect.Corner())/cardWidth)
	if !flying && f.up != f.rest().up {
		milliseconds = 300
	}
	f.from, f.airborne, f.carried, f.paired = f.pose, flying, false, false
	f.start, f.end = now, now+time.Duration(milliseconds*pace*float64(time.Millisecond))
	f.update(now)
}

func (f *flight) rest() pose {
	if f.Card.FaceUp() {
		return pose{at: f.Rect.Corner(), up: 1}
	}
	return pose{at: f.Rect.Corner()}
}

// update reports whether the card has further to go.
func (f *flight) update(now time.Duration) bool {
	switch to := f.rest(); {
	case f.carried:
	case now >= f.end:
		f.pose = to
	case f.paired:
		f.pose = f.pairPose(f.share(now))
	default:
		share := f.share(now)
		eased := easeOut(share)
		f.pose = pose{f.from.at.Towards(to.at, eased), geom.Mix(f.from.up, to.up, easeInOut(share)), f.from.lift * (1 - eased)}
		if f.airborne {
			f.lift = max(f.lift, 0.7*math.Sin(math.Pi*eased))
		}
	}
	return now < f.end || now < f.shakeEnd
}

// share returns how much of the flight's time has passed.
func (f *flight) share(now time.Duration) float64 {
	return max(0, float64(now-f.start)/float64(f.end-f.start))
}

// shake returns how far a refused card is off its place, in card widths.
func (f *flight) shake(now time.Duration) float64 {
	left := float64(f.shakeEnd-now) / float64(shakeTime)
	if left <= 0 {
		return 0
	}
	return 0.09 * left * math.Sin(left*6*math.Pi)
}

// easeOut starts fast and slows down.
func easeOut(x float64) float64 { return 1 - (1-x)*(1-x)*(1-x) }

func easeInOut(x float64) float64 {
	x = min(1, max(0, x))
	return x * x * (3 - 2*x)
}
