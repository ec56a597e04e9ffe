package review

import (
	"solitaire/rules/fair"
	"solitaire/rules/play"
)

// advise returns the full advice after so many moves of a stretch. It is slow, so it is remembered.
func (r *reviewer) advise(s stretch, moves int) fair.Advice {
	cursor := s.cursor + moves
	if _, ok := r.advice[cursor]; !ok {
		r.advice[cursor] = s.start.After(s.moves[:moves]).Advise(r.goOn)
	}
	return r.advice[cursor]
}

// keptToAdvice reports whether a choice kept to the hints from the start of its stretch, each followed to
// its end, whether or not the player asked for them. It compares positions, since auto-play may change the order of moves.
func (r *reviewer) keptToAdvice(s stretch, c choice) bool {
	target := *play.After(s.position.State, s.moves[:c.to]...)
	for at := 0; at < c.to && r.goOn(); {
		state, line := *play.After(s.position.State, s.moves[:at]...), r.advise(s, at).Moves
		for _, m := range line {
			if state.Apply(m); state == target {
				return true
			}
		}
		if at += len(line); len(line) == 0 || at > c.to || state != *play.After(s.position.State, s.moves[:at]...) {
			break
		}
	}
	return false
}
