package assets

import "embed"

//go:embed lessons/*.txt
var lessons embed.FS

// LessonFor returns the script of a game's guided first deal, or "" if it has none.
// Package session reads it, and describes its form.
func LessonFor(id string) string {
	script, _ := lessons.ReadFile("lessons/" + id + ".txt") // what is missing is empty
	return string(script)
}
