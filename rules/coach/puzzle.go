package coach

import "solitaire/rules/puzzle"

// Judge returns the ruling on a move in a puzzle, if it is ready. Most moves take the solver a
// fraction of a frame. They are answered at once, so that the card goes straight to its place.
func (c *Coach) Judge(q puzzle.Question) (puzzle.Ruling, bool) {
	if !c.ruling.about(q) {
		if ruling, ok := q.JudgeQuickly(); ok {
			return ruling, true
		}
	}
	c.ruling.start(&c.worker, q, puzzle.Question.Judge)
	return c.ruling.answer()
}
