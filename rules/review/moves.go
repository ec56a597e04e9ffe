package review

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/internal/background"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// This file judges single moves outside a review, by the review's own measure: for puzzles, and for challenges.

// JudgeMove puts one possible move on trial, as a review does while some cards are unseen. It says what the hint's line
// does better, and reports whether that leads by the margin. Both must be thrown away once goOn has returned false.
func JudgeMove(seen play.Seen, m rules.Move, goOn func() bool) (contrast fair.Reason, costly bool) {
	view := fair.ViewOf(seen)
	advice := view.Advise(goOn)
	tried, err := view.Weigh(m, advice, goOn)
	if err != nil || len(advice.Moves) == 0 || !goOn() || startsWith(advice.Moves, tried.Moves) {
		return fair.Reason{}, false
	}
	_, costly = trial(fair.NewEstimator(seen.Rules, goOn), view, advice.Moves, tried.Moves, margin(advice.Chance))
	return view.Contrast(advice.Moves, tried.Moves), costly
}

// Candidate is one of two moves that are compared. It must be possible, but may take a run that goes a card at a time.
type Candidate struct {
	Move rules.Move
	Wins bool // Someone won after it. That counts only where every card has been seen, and then it is a proof.
}

// Finding is what the comparison of two moves shows.
type Finding uint8

// The findings.
const (
	AboutTheSame Finding = iota // Neither leads by the margin that makes a mistake.
	Leads                       // One does.
	OnlyOneWins                 // This and the next two are proved.
	BothWin
	BothLose
	NotDecided // Every card has been seen, and the solver gave up.
)

// Preference says which of two moves is the better. Its other fields are set only with [Leads] and [OnlyOneWins].
type Preference struct {
	Finding Finding
	Better  int         // the index of that move
	Gain    fair.Chance // over the other
	Reason  msg.Message // what its line does better, as a sentence about that line
}

// Prefer compares two moves in one position as a review does: from the cards that have
// been seen or, once that is all of them, by proof. It calls goOn as [Run] does.
func Prefer(seen play.Seen, moves [2]Candidate, goOn func() bool) Preference {
	if len(seen.Missing()) == 0 {
		return preferByProof(seen, moves, goOn)
	}
	view := fair.ViewOf(seen)
	if !view.Loss().IsZero() {
		return Preference{Finding: BothLose}
	}
	var lines [2][]rules.Move
	var chance fair.Chance
	for i, c := range moves {
		advice, _ := view.Weigh(c.Move, fair.Advice{}, goOn) // The move is possible.
		if lines[i], chance = advice.Moves, max(chance, advice.Chance); len(lines[i]) == 0 {
			position := seen.WithStandIns()
			lines[i], _ = position.State.Steps(c.Move)
		}
	}
	estimator := fair.NewEstimator(seen.Rules, goOn)
	for i := range lines {
		if gain, ok := trial(estimator, view, lines[i], lines[1-i], margin(chance)); ok {
			return Preference{Leads, i, gain, view.Contrast(lines[i], lines[1-i]).Message()}
		}
	}
	return Preference{}
}

func preferByProof(seen play.Seen, moves [2]Candidate, goOn func() bool) Preference {
	s, _ := seen.Suppose(nil) // The cards of a real game add up.
	var verdicts [2]solver.Verdict
	for i, c := range moves {
		if verdicts[i] = solver.Won; !c.Wins {
			steps, _ := s.Steps(c.Move) // The move is possible.
			verdicts[i] = background.Solve(*play.After(s, steps...), budget/len(moves), goOn).Result().Verdict
		}
	}
	switch verdicts {
	case [...]solver.Verdict{solver.Won, solver.Won}:
		return Preference{Finding: BothWin}
	case [...]solver.Verdict{solver.Lost, solver.Lost}:
		return Preference{Finding: BothLose}
	case [...]solver.Verdict{solver.Won, solver.Lost}:
		return Preference{Finding: OnlyOneWins, Better: 0, Gain: fair.Certain}
	case [...]solver.Verdict{solver.Lost, solver.Won}:
		return Preference{Finding: OnlyOneWins, Better: 1, Gain: fair.Certain}
	}
	return Preference{Finding: NotDecided}
}
