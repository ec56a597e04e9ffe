// Trim writes the game's two fonts into a folder: Roboto, less what is never drawn.
//
//	go generate ./assets
package main

import (
	"log"
	"os"
	"path/filepath"
	"unicode"

	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotomedium"
)

// fonts says what each file is made from.
var fonts = map[string]struct {
	source     []byte
	characters []rune
}{
	"text.ttf":  {robotomedium.TTF, everyCharacter()}, // for a player's own text may hold any
	"index.ttf": {robotocondensedbold.TTF, []rune("A0123456789JQK")},
}

func everyCharacter() (all []rune) {
	for r := range unicode.MaxRune + 1 {
		all = append(all, r)
	}
	return all
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: trim FOLDER")
	}
	for name, font := range fonts {
		trimmed, err := trim(font.source, font.characters)
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], name), trimmed, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}
