package scenes

import (
	"math/rand/v2"
	"time"

	"solitaire/assets"
	"solitaire/scenes/profile"
)

// Platform is what the desktop and the browser each hand in. What they find out
// later, such as the text of the clipboard, comes back through [App.Post].
type Platform struct {
	Storage profile.Storage
	Now     func() time.Time
	Random  *rand.Rand

	Wake    func() // asks for a frame, from any goroutine
	Breathe func() // lets the main loop in during a search

	Copy       func(text string)
	Paste      func()
	Share      func(link string) // nil where there is no address to share
	Locate     func(title, address string)
	Say        func(text string) // to a screen reader
	Sound      func(assets.Sound)
	FullScreen func()
	Calm       func() bool // the player's system asks for less motion
}
