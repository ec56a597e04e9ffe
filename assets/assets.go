// Package assets holds what the game shows and plays: card faces and backs,
// table themes, icons, fonts, sounds and licences.
//
// Pictures are drawn from paths at the exact size asked for, and sounds are
// synthesised. Every call makes a new result, so callers cache what they reuse.
package assets

import _ "embed"

//go:generate go run ../game/cmd/pack licences licences.txt

// Licences has the licences of all that the releases include. It is built into the
// desktop program, so that it goes wherever that is copied.
//
//go:embed licences.txt
var Licences []byte
