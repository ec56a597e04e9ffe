// Package scenes is the game as the player sees it: a stack of scenes, with a
// full screen at the bottom and any dialogs on top. Only [App.Draw] needs a display.
//
// Each screen is a type in a file named scene_…, and holds just what it needs.
// To add one, write that file, and push it from a button or in routes.go.
//
// It is internal to the program and may change in any release.
package scenes

import (
	"solitaire/rules"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// Scene is one screen. The stack keeps a page for it.
type Scene interface {
	// Build fills the page, after any event. A frame only draws what was built.
	Build(page *ui.Page)
	// Handle has the first look at an event, and reports whether it used it.
	Handle(page *ui.Page, e ui.Event) bool
	// Update runs every frame.
	Update(page *ui.Page)
}

// navigator is all that a scene may ask of the app.
type navigator interface {
	// push opens a dialog, and pop closes the one on top.
	push(s Scene)
	pop()
	// play replaces every scene with a game's table.
	play(s *session.Session)
	// teach does the same with a game's lesson.
	teach(g *rules.Game)
	// action returns what a command does now.
	action(c command) action
	// byTouch reports whether the player is using a finger.
	byTouch() bool
}

// still is for embedding in a scene that needs only its page.
type still struct{}

func (still) Handle(*ui.Page, ui.Event) bool { return false }
func (still) Update(*ui.Page)                {}
