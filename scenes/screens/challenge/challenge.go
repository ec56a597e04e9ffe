// Package challenge has the dialog that sends a game to a friend, the dialog that
// invites the friend to play it, and the screen that compares the two games.
package challenge

import (
	"solitaire/assets/msg"
	"solitaire/rules/challenge"
	"solitaire/rules/coach"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
)

// Context is what the two dialogs and the screen need. Its methods open them.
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
