package review

import "solitaire/rules/fair"

// How a suspected move is tried.
const (
	turnsAhead     = 4
	fewestWorlds   = 12
	mostWorlds     = 48
	standardErrors = 3 // by which the better move must lead
)

// sample is what the better move gained in each of some worlds. Its sums are in
// integers, so that a review is the same on every platform.
type sample struct{ n, sum, squares int64 }

func (s *sample) add(gain fair.Chance) {
	s.n, s.sum, s.squares = s.n+1, s.sum+int64(gain), s.squares+int64(gain*gain)
}

func (s *sample) mean() fair.Chance { return fair.Chance(s.sum / max(1, s.n)) }

// beyond reports whether the mean is more than so many standard errors from a value.
func (s *sample) beyond(value fair.Chance, errors int64) bool {
	distance := s.sum - s.n*int64(value)
	return distance*distance*(s.n-1) > errors*errors*(s.n*s.squares-s.sum*s.sum)
}

// settles reports whether there are enough worlds to say if the mean reaches a margin.
func (s *sample) settles(margin fair.Chance) bool {
	switch {
	case s.n < fewestWorlds:
		return false
	case s.mean() < margin && s.beyond(margin, 1):
		return true
	}
	return s.n >= mostWorlds || s.n >= 2*fewestWorlds && s.beyond(margin, standardErrors)
}
