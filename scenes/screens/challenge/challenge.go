// Package challenge has the dialog that sends a game to a friend, the dialog that
// invites the friend to play it, and the screen that compares the two games.
package challenge

import (
	"solitaire/assets/msg"
	"solitaire/rules/challenge"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/review"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
)

// Context is what the three need. Its methods open them.
type Context struct {
	scene.Context
	Lobby   *lobby.Lobby
	Profile *profile.Profile
	Coach   *coach.Coach
	Outlet  Outlet
}

// Outlet is the platform's means of sending a challenge. Only Copy is always there.
type Outlet struct {
	Site    string
	Copy    func(text string)
	Send    func(line, address string)
	AskName func(name string)
}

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

// friendOf names the sender, for the argument "name" of a sentence.
func friendOf(c challenge.Challenge) msg.Message {
	if c.Name == "" {
		return msg.Of("challenge.friend")
	}
	return msg.Literal(c.Name)
}

// byOutcome chooses among the keys for a win, a win with help, a loss and a loss with help.
func byOutcome(r challenge.Result, won, wonWithHelp, lost, lostWithHelp msg.Key) msg.Key {
	switch {
	case r.Won && r.Assisted:
		return wonWithHelp
	case r.Won:
		return won
	case r.Assisted:
		return lostWithHelp
	}
	return lost
}
