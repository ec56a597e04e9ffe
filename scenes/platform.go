package scenes

import (
	"math/rand/v2"
	"time"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/scenes/profile"
)

// Platform is what the desktop and the browser each hand in. What they find out
// later, such as the text of the clipboard, comes back through [App.Post].
type Platform struct {
	Storage profile.Storage
	Now     func() time.Time
	Random  *rand.Rand
	Words   *msg.Catalogue
	Version string

	Wake  func() // asks for a frame, from any goroutine
	Yield func() // lets the main loop run during a search

	// Start is the link that a tab was opened with, and the attempt that it held before a reload.
	// It is nil if the game is to open where the player left off.
	Start   *Location
	Keeping func() Keeping // nil where nothing is ever erased

	Exchange
	Locate     func(Location)
	Say        func(text string) // to a screen reader
	Sound      func(assets.Sound)
	FullScreen func()
	Licences   func()      // shows the licences of all that the program includes
	Calm       func() bool // the player's system asks for less motion
	Touch      func() bool // the player is using a finger, and not a mouse
}

// Exchange is how text leaves the game and comes in.
type Exchange struct {
	Copy   func(text string)
	Paste  func()
	Share  func(link string) // nil where there is no address to share
	Export func(name, text string)
	Import func()
	// Refused gives the reason why pasted text was not opened, for a field in which it can be corrected. It may be nil.
	Refused func(why string)
}

// Keeping is how safe stored games are from the platform itself.
type Keeping uint8

// The levels.
const (
	KeptForGood      Keeping = iota
	ErasedWhenFull           // A browser may clear its storage to make room.
	ErasedWhenUnused         // Safari does so after a week without a visit.
)
