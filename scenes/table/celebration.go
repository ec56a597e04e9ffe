package table

import (
	"math"
	"time"
)

// celebration is the dance of a won game: the cards stream out into a turning
// rosette, ripple and flip in waves, and wind back home.
type celebration struct{ start, end time.Duration }

const celebrationTime = 7 * time.Second

// Celebrate starts the dance, unless animation is off.
func (t *Table) Celebrate() {
	if t.Pace > 0 {
		t.party = celebration{t.now, t.now + celebrationTime}
	}
}

// Celebrating reports whether the cards are dancing.
func (t *Table) Celebrating() bool { return t.now < t.party.end }

// Celebration returns how many seconds the dance has run, and its strength,
// which swells from 0 to 1 and dies away.
func (t *Table) Celebration() (seconds, strength float64) {
	seconds = (t.now - t.party.start).Seconds()
	return seconds, easeInOut(seconds-0.4) * easeInOut((t.party.end-t.now).Seconds()-0.3)
}

// Skip ends the dance.
func (t *Table) Skip() { t.party = celebration{} }

// dance moves the i-th lowest card from its place to its part in the rosette.
func (c celebration) dance(t *Table, s *Sprite, i int) {
	l, seconds := t.layout, (t.now - c.start).Seconds()
	share := float64(i) / float64(len(t.order))
	out := easeInOut((seconds-1.1*(1-share))/0.7) * easeInOut(((c.end-t.now).Seconds()-0.8*(1-share))/0.6)

	reach := min(l.Area.W, l.Area.H) / 2
	size := min(1, 0.4*reach/l.H)
	angle := 2*math.Pi*share + 0.9*seconds
	ripple := easeInOut(seconds-1.5) * math.Sin(10*math.Pi*share-3*seconds)
	radius := reach - size*l.H/2 - 0.09*reach*(1-ripple)
	oval := 1 + min(0.55, l.Area.W/l.Area.H-1)*easeInOut(seconds-1)
	at := l.Area.Centre().Add(Point{max(1, oval)*radius*math.Sin(angle) - l.W/2, -radius*math.Cos(angle) - l.H/2})

	s.At = s.At.towards(at, out)
	s.Angle = out * (2*math.Pi*(share-0.5) + 0.9*(seconds-3.5) + 0.25*ripple)
	s.Size, s.Lift, s.Shadow, s.Raised = mix(1, size, out), out/2, out > 0, true
	wave := seconds - 2.6 - 1.4*share
	s.Up = mix(s.Up, 1-easeInOut(wave/0.3)+easeInOut((wave-0.7)/0.3), out)
}
