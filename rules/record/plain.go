package record

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

var typography = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\ufe0f", "",
	"–", "-", "—", "-", "−", "-", "×", "x", "：", ":", "\u0096", "-")

// Decode turns text as any editor saves it into plain UTF-8 lines.
func Decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	}
	if order == nil && utf8.Valid(data) {
		return typography.Replace(string(data))
	}
	units := make([]uint16, 0, len(data))
	for i, b := range data {
		if order == nil {
			units = append(units, uint16(b)) // an old Windows code page, near enough
		} else if i%2 == 1 {
			units = append(units, order.Uint16(data[i-1:]))
		}
	}
	return typography.Replace(string(utf16.Decode(units)))
}

// words splits at spaces, commas and semicolons.
func words(text string) []string { return strings.Fields(separators.Replace(text)) }

var separators = strings.NewReplacer(",", " ", ";", " ")

const digits = "0123456789"

func isNumber(word string) bool { return word != "" && strings.Trim(word, digits) == "" }

func isWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

// markup undoes what forums, chat programs and web pages do to a line.
var markup = strings.NewReplacer("`", "", "~~~", "", "[code]", "", "[/code]", "", "[CODE]", "", "[/CODE]", "",
	"[quote]", "", "[/quote]", "", "<pre>", "", "</pre>", "", "<code>", "", "</code>", "", "<br>", "",
	"&nbsp;", " ", "&gt;", ">", "&amp;", "&", "&clubs;", "♣", "&diams;", "♦", "&hearts;", "♥", "&spades;", "♠",
	":clubs:", "♣", ":diamonds:", "♦", ":hearts:", "♥", ":spades:", "♠",
	" -> ", "-", "->", "-", " → ", "-", "→", "-")

// unquote takes decoded text out of the quotation or code block that it was
// posted in. Every line keeps its number, and its cards their places.
func unquote(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		plain := strings.TrimSuffix(markup.Replace(strings.Map(plainRune, withoutColours(line))), "\n")
		if strings.TrimSpace(plain) == "" && strings.ContainsAny(line, "`~[<") {
			plain = "#" // a blank line could be an empty column
		}
		for strings.HasPrefix(strings.TrimLeft(plain, " "), ">") {
			plain = strings.TrimPrefix(strings.TrimLeft(plain, " ")[1:], " ")
		}
		if bold := strings.TrimSpace(plain); strings.HasPrefix(bold, "**") && !strings.HasPrefix(bold, "** ") {
			plain = strings.ReplaceAll(plain, "**", "")
		}
		b.WriteString(plain + "\n")
	}
	return b.String()
}

// withoutColours drops the codes that colour a terminal's text.
func withoutColours(line string) string {
	parts := strings.Split(line, "\x1b[")
	for i := 1; i < len(parts); i++ {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(parts[i], digits+";"), "m"); ok {
			parts[i] = rest
		} else {
			parts[i] = "\x1b[" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

func plainRune(r rune) rune {
	switch {
	case r == '\u00ad', r >= '\u200c' && r <= '\u200f', r >= '\u202a' && r <= '\u202e', r == '\u2060', r == '\ufe0e':
		return -1 // unseen
	case r >= '‐' && r <= '‒':
		return '-'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r > unicode.MaxASCII && unicode.IsSpace(r):
		return ' '
	}
	return r
}
