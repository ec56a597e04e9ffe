package scene

import (
	"solitaire/assets/msg"
	"solitaire/scenes/ui"
)

// Challenger is a [Navigator] through which a game can be sent to a friend.
type Challenger interface {
	// CanChallenge reports whether [ShareGame] now does that, and does not give a link to the position.
	CanChallenge() bool
}

// ChallengeButton returns the button that sends the game on the table to a friend, if it can be sent.
func (x Context) ChallengeButton() (ui.Button, bool) {
	if c, ok := x.Navigator.(Challenger); !ok || !c.CanChallenge() {
		return ui.Button{}, false
	}
	b := x.Button(ShareGame)
	b.Label = msg.Of("challenge.send")
	return b, true
}
