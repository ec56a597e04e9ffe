package solver

import "solitaire/rules"

// Counts of moves stop at these. Without a limit, new stages could keep the first
// from being served again.
const (
	lastStage      = 48
	lastStageOfRow = 20 // while there is another row to deal
)

// stageOf says how far into the game a candidate is, which reaches s. Scores are
// compared only within a stage, so that a move that must make the score worse,
// such as dealing a row, still gets tried.
func (t *tree) stageOf(s *rules.State, c candidate, detours int32) int {
	switch {
	case t.rows:
		dealt, steps := t.draws(t.handProgress(s)), int(t.stepsAfter(c))
		if s.Top(hand) != 0 {
			steps = min(steps, lastStageOfRow)
		}
		return dealt*(lastStageOfRow+1) + steps
	case t.endless():
		return int(t.stepsAfter(c))
	case t.start.Top(hand) != 0 || t.start.Redeals() > 0:
		return t.handProgress(s)
	}
	return int(min(detours, lastStage))
}

// stepsAfter counts the steps to a candidate from the start or the last row dealt.
func (t *tree) stepsAfter(c candidate) uint8 {
	if c.parent == noNode || c.step.move == dealRow {
		return 0
	}
	return min(t.nodes.at(c.parent).steps+1, lastStage)
}
