package challenge

import (
	"strings"
	"unicode"
)

// MaxName is the most characters in a name.
const MaxName = 20

// CleanName makes a name safe to show inside a sentence. It is one short line, with no
// character that is invisible, is a control, or changes the direction of the text after it.
func CleanName(name string) string {
	const nonJoiner, joiner = '\u200c', '\u200d' // Persian, Indic scripts and emoji are spelt with these.
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == nonJoiner || r == joiner:
		case r == unicode.ReplacementChar || !unicode.IsGraphic(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			return -1
		}
		return r
	}, name)
	letters := []rune(strings.Join(strings.Fields(name), " "))
	name = strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return ""
	}
	return name
}
