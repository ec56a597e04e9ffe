package coach

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// Turn returns what playing the hint makes of the line, which must not be
// empty: its first move, and then such of its own foundation moves as auto-play
// would make at this level.
func (a Answer) Turn(s rules.State, level play.Auto) []rules.Move {
	if level == play.Off {
		return a.Line[:1]
	}
	finishes := s.Game().Traits().Finish == rules.FinishByItself
	for n := 1; n < len(a.Line); n++ {
		s.Apply(a.Line[n-1])
		if finishes {
			if rest := play.Finish(&s); rest != nil {
				return append(a.Line[:n:n], rest...)
			}
		}
		if !s.Safe(a.Line[n]) {
			return a.Line[:n]
		}
	}
	return a.Line
}
