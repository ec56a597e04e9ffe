package review

import (
	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/play"
)

// Weigh puts one possible move on trial, as a review does while some cards are unseen. It says what the hint's line
// does better, and reports whether that leads by the margin. Both must be thrown away once goOn has returned false.
func Weigh(seen play.Seen, m rules.Move, goOn func() bool) (contrast fair.Reason, costly bool) {
	view := fair.ViewOf(seen)
	advice := view.Advise(goOn)
	tried, err := view.Weigh(m, advice, goOn)
	if err != nil || len(advice.Moves) == 0 || !goOn() || startsWith(advice.Moves, tried.Moves) {
		return fair.Reason{}, false
	}
	r := newReviewer(goOn)
	r.estimator = fair.NewEstimator(seen.Rules, goOn)
	_, costly = r.trial(view, advice.Moves, tried.Moves, margin(advice.Chance))
	return view.Contrast(advice.Moves, tried.Moves), costly
}
