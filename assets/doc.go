// Package assets holds what the game shows and plays: card faces and backs,
// table themes, icons, fonts, sounds and help pages.
//
// Pictures are drawn from paths at the exact size asked for, and sounds are
// synthesised. Every call makes a new result, so callers cache what they reuse.
package assets
