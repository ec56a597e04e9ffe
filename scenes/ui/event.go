package ui

import (
	"slices"

	"time"

	"solitaire/assets/msg"
	"solitaire/scenes/geom"
)

// Point is a place or a distance.
type Point = geom.Point

// Rect is a rectangle.
type Rect = geom.Rect

// EventKind says what happened.
type EventKind uint8

// The kinds of event. A mouse and a finger are both the pointer.
const (
	Press EventKind = iota + 1
	Move
	Release
	RightClick
	Cancel // the pointer is lost: a second finger, a cancelled touch
	Wheel  // At is how far to scroll
	KeyDown
	Blur // the window is hidden or has lost focus
	Focus
	Open    // Text is a record, a board or an export, pasted or dropped
	Import  // Text is a file that the player wants imported
	Visit   // Text is what follows the # of the address; with none, the browser went back
	Notice  // Body is for the player, in a toast
	Message // Title and Body are for the player, in a dialog
)

// Key is a key as the browser names it: a character, or one of the constants.
// A letter is in lower case.
type Key string

// The keys that type nothing.
const (
	Left      Key = "ArrowLeft"
	Right     Key = "ArrowRight"
	Up        Key = "ArrowUp"
	Down      Key = "ArrowDown"
	PageUp    Key = "PageUp"
	PageDown  Key = "PageDown"
	Enter     Key = "Enter"
	Space     Key = " "
	Tab       Key = "Tab"
	Escape    Key = "Escape"
	Backspace Key = "Backspace"
	F1        Key = "F1"
	F11       Key = "F11"
)

// Way returns the direction of an arrow key.
func (k Key) Way() (Point, bool) {
	way, ok := ways[k]
	return way, ok
}

var ways = map[Key]Point{Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}, Down: {Y: 1}}

// Event is one piece of input.
type Event struct {
	Kind        EventKind
	At          Point // in device pixels from the platform, logical ones within the scenes
	Key         Key
	Ctrl, Shift bool // Cmd counts as Ctrl
	Text        string
	Title, Body msg.Message
	Source      string // of an Import: the path of a file that was chosen for the player
	Attempt     string // of a Visit: the attempt that this entry of the browser's history held, if any
	// When it happened, on any steady clock; 0 stands for the frame's time. A slow
	// frame must not make two clicks of a double click.
	When time.Duration
}

// Repeats reports whether a key should act again while it is held: moving about
// and going through the history do, and nothing that deals or plays.
func (e Event) Repeats() bool {
	_, arrow := e.Key.Way()
	return arrow || slices.Contains([]Key{PageUp, PageDown, Tab, Backspace, "u", "y", "z"}, e.Key)
}
