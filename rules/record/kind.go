package record

import (
	"slices"

	"solitaire/rules"
)

// Kind says how an attempt came about, which decides how it counts.
type Kind string

// The kinds, as a saved game writes them.
const (
	Counted  Kind = "counted"  // The player dealt it, so it is a win or a loss.
	Round    Kind = "round"    // It is nine holes of Golf, whose total is kept.
	Lesson   Kind = "lesson"   // It began as a game's lesson.
	Practice Kind = "practice" // The player went on from a review or from a solution.
	Shared   Kind = "shared"   // It came from outside, with moves or as a board.
	Watched  Kind = "watched"  // It is a solution that came from outside.
	Puzzle   Kind = "puzzle"   // It is a try at a puzzle, which begins some moves into its deal.
)

// Counts reports whether the game's result goes into the statistics.
func (s Saved) Counts() bool { return (s.Kind == Counted || s.Kind == Round) && !s.Dealt.IsZero() }

// HasSolution reports whether the game's moves, undone ones included, end in a win.
func (s Saved) HasSolution() bool {
	end := s.At(len(s.History()))
	return end.Status() == rules.Won
}

// storedKind gives the kind of a game that has just been read. Storage formats 1 and 2
// did not state it, and a stated kind must agree with the keys that belong to it.
func (s Saved) storedKind(stated Kind, lesson bool) Kind {
	switch {
	case s.Round != nil:
		return Round
	case !s.Dealt.IsZero():
		return Counted
	case s.PuzzleID != "":
		return Puzzle
	case lesson:
		return Lesson
	case slices.Contains([]Kind{Practice, Shared, Watched}, stated):
		return stated
	case s.Reviewed:
		return Practice
	case s.Elapsed == 0 && s.HasSolution(): // The clock stands while a solution is watched.
		return Watched
	}
	return Shared
}
