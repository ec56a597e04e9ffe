package main

import (
	"bytes"
	"io"
	"iter"
	"os"

	"solitaire/rules/record"
)

// entriesAsSaved is [entries], but reads a saved game whole. That also says which moves
// were hinted and which were taken back, so its accuracy is the one that the window shows.
func entriesAsSaved(args []string, std streams) iter.Seq[entry] {
	var input bytes.Buffer
	std.in = io.TeeReader(std.in, &input)
	return func(yield func(entry) bool) {
		for e := range entries(args, std) {
			text := input.String()
			input.Reset()
			if text == "" && e.err == nil {
				text = readAgain(e.file)
			}
			if saved, err := record.Restore(text); err == nil && e.err == nil && (saved.ID != "" || saved.Assisted) {
				e.Entry = record.EntryOf(saved.Game)
			}
			if !yield(e) {
				return
			}
		}
	}
}

// readAgain returns the text of a file, or none if it is a pipe or too large for a saved game.
func readAgain(name string) string {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > record.MaxBytes {
		return ""
	}
	data, _ := os.ReadFile(name) // The game that has been read stands.
	return string(data)
}
