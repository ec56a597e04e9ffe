package table

import (
	"math"
	"time"
)

// pose is how a card looks at one moment.
type pose struct {
	at   Point
	up   float64 // 0 face down, 1 face up, edge on between
	lift float64 // 0 on the felt, 1 in the hand
}

// motion takes a card from where it was to its place.
type motion struct {
	Place
	pose
	from       pose
	start, end time.Duration
	airborne   bool // passes over other piles on the way
	carried    bool // follows the pointer instead
	shakeEnd   time.Duration
	layer      int
}

const shakeTime = 360 * time.Millisecond

// head sets off for a place, unless that is where the card is already going.
func (m *motion) head(p Place, now time.Duration, pace, cardWidth float64) {
	same := p.Rect == m.Rect && p.Card == m.Card
	flying := m.airborne && now < m.end || m.carried || p.Spot != m.Spot
	if m.Place = p; same && !m.carried {
		return
	}
	milliseconds := 190 + 55*math.Sqrt(m.at.Dist(p.Rect.Corner())/cardWidth)
	if !flying && m.up != m.rest().up {
		milliseconds = 300
	}
	m.from, m.airborne, m.carried = m.pose, flying, false
	m.start, m.end = now, now+time.Duration(milliseconds*pace*float64(time.Millisecond))
	m.update(now)
}

func (m *motion) dealFrom(pack Point, start, length time.Duration) {
	m.from, m.airborne, m.start, m.end = pose{at: pack}, true, start, start+length
}

func (m *motion) rest() pose {
	if m.Card.FaceUp() {
		return pose{at: m.Rect.Corner(), up: 1}
	}
	return pose{at: m.Rect.Corner()}
}

// update reports whether the card has further to go.
func (m *motion) update(now time.Duration) bool {
	switch to := m.rest(); {
	case m.carried:
	case now >= m.end:
		m.pose = to
	default:
		share := max(0, float64(now-m.start)/float64(m.end-m.start))
		eased := easeOut(share)
		m.pose = pose{m.from.at.towards(to.at, eased), mix(m.from.up, to.up, easeInOut(share)), m.from.lift * (1 - eased)}
		if m.airborne {
			m.lift = max(m.lift, 0.7*math.Sin(math.Pi*eased))
		}
	}
	return now < m.end || now < m.shakeEnd
}

// shake returns how far a refused card is off its place, in card widths.
func (m *motion) shake(now time.Duration) float64 {
	left := float64(m.shakeEnd-now) / float64(shakeTime)
	if left <= 0 {
		return 0
	}
	return 0.09 * left * math.Sin(left*6*math.Pi)
}

func easeOut(x float64) float64 { return 1 - (1-x)*(1-x)*(1-x) }

func easeInOut(x float64) float64 {
	x = min(1, max(0, x))
	return x * x * (3 - 2*x)
}
