package solver

import "math"

// Where a stage is a count of moves, there is a last stage. Without one, new stages
// could keep the first from ever being served again. The limit grows with the tree,
// since a hard deal may need a long line.
const (
	firstLastStage, finalLastStage = 48, 120
	nodesToAStage                  = 512
	lastStageOfRow                 = 20 // while there is another row to deal
)

// stageOf says how far into the game a candidate is, given its hand's progress.
// Scores are compared only within a stage, so that a move that must make the
// score worse, such as dealing a row, still gets tried.
func (t *tree) stageOf(c candidate, progress int, detours int32) int {
	last := min(firstLastStage+int(t.nodes.len)/nodesToAStage, finalLastStage)
	switch {
	case t.rows:
		if progress < t.talonSize {
			last = lastStageOfRow
		}
		return (progress+t.traits.Draw-1)/t.traits.Draw*(lastStageOfRow+1) + min(int(t.stepsAfter(c)), last)
	case t.endless():
		return min(int(t.stepsAfter(c)), last)
	case t.hasHand:
		return progress
	}
	return min(int(detours), last)
}

// stepsAfter counts the steps to a candidate from the start or the last row dealt.
func (t *tree) stepsAfter(c candidate) uint8 {
	if c.parent == noNode || c.step.move == dealRow {
		return 0
	}
	return min(t.nodes.at(c.parent).steps, math.MaxUint8-1) + 1
}
