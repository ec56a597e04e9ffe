package challenge

import (
	"solitaire/assets/msg"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/review"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
)

// accuracy is that of one game, which is worked out in the background.
type accuracy struct {
	job        coach.Job[review.Assessment]
	assessment review.Assessment
	known      bool
}

// accuracyOf starts no work if the player has chosen not to see accuracies.
func (x Context) accuracyOf(g *play.Game) (a accuracy) {
	if x.showsAccuracy() {
		a.job = x.Coach.Assess(g)
	}
	return a
}

func (x Context) showsAccuracy() bool { return x.Profile.Settings().On(profile.Improving) }

// poll reports whether the accuracy has just come.
func (a *accuracy) poll() bool {
	assessment, ready := a.job.Take()
	if ready {
		a.assessment, a.known = assessment, true
	}
	return ready
}

// percent reports false until the accuracy is known, and if too few moves were the player's own.
func (a *accuracy) percent() (int, bool) {
	return a.assessment.Accuracy.Percent(), a.known && a.assessment.Weight > 0
}

func (a *accuracy) figure() msg.Message {
	switch percent, ok := a.percent(); {
	case ok:
		return msg.Count("number.percent", percent)
	case a.known:
		return scene.NoFigure
	}
	return msg.Of("challenge.waiting")
}
