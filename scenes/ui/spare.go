package ui

import (
	"image"
	"iter"
	"slices"
	"strings"
	"unicode"

	"solitaire/assets"
)

// Font is one of the platform's.
type Font interface {
	// Width measures text, in ems.
	Width(text string) float64
	// Paint fills a picture with text, in white.
	Paint(text string, size float64, picture *image.NRGBA, baseline int)
}

// SpareFont sets what the game's own font lacks, as in a message that quotes the
// player. Where there is none, such characters are boxes.
var SpareFont Font

var lacking = map[rune]bool{}

func lacks(r rune) bool {
	if r <= unicode.MaxASCII || SpareFont == nil || slices.Contains(suitSigns, r) {
		return false
	}
	if _, known := lacking[r]; !known {
		glyph, _ := assets.TextFont().GlyphIndex(nil, r) // 0 is the box
		lacking[r] = glyph == 0
	}
	return lacking[r]
}

// stretches cuts text where the font changes, and says of each part whether it is
// the spare font's. That gets a phrase whole, to join its letters and order its words.
func stretches(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for {
			start := strings.IndexFunc(text, lacks)
			if start < 0 {
				yield(text, false)
				return
			}
			phrase := text[start:]
			if end := strings.IndexFunc(phrase, func(r rune) bool { return r != ' ' && !lacks(r) }); end >= 0 {
				phrase = phrase[:end]
			}
			phrase = strings.TrimRight(phrase, " ")
			if !yield(text[:start], false) || !yield(phrase, true) {
				return
			}
			text = text[start+len(phrase):]
		}
	}
}
