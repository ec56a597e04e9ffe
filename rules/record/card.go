package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"solitaire/rules"
)

var cardSpelling = strings.NewReplacer("10", "T", "11", "J", "12", "Q", "13", "K", "1", "A",
	"♣", "C", "♦", "D", "♥", "H", "♠", "S", "♧", "C", "♢", "D", "♡", "H", "♤", "S", "❤", "H")

// readCard reads a face-up card however it is spelled: TD, 10d, ♦10, 1S or 🃊.
func readCard(word string) (rules.Card, bool) {
	if r, size := utf8.DecodeRuneInString(word); size == len(word) {
		return glyphCard(r)
	}
	name := strings.ToUpper(cardSpelling.Replace(word))
	if len(name) != 2 {
		return 0, false
	}
	if strings.ContainsAny(name[:1], "CDHS") {
		name = name[1:] + name[:1]
	}
	if !strings.ContainsAny(name[1:], "CDHS") {
		return 0, false // which spares most words the search of a pack
	}
	c, err := rules.ParseCard(name)
	return c, err == nil
}

// glyphCard reads Unicode's playing cards: sixteen places to a suit, with a
// knight between the jack and the queen.
func glyphCard(r rune) (rules.Card, bool) {
	const first, knight = 0x1f0a0, 12
	suits := [...]rules.Suit{rules.Spades, rules.Hearts, rules.Diamonds, rules.Clubs}
	suit, rank := int(r-first)/16, rules.Rank(r%16)
	if r < first || suit >= len(suits) || rank == 0 || rank == knight || rank > rules.King+1 {
		return 0, false
	}
	if rank > knight {
		rank--
	}
	return rules.NewCard(rank, suits[suit]), true
}

// token is a word of a line, and where it stands.
type token struct {
	text       string
	card       rules.Card // or 0
	start, end int        // in characters
	cell       int        // the tabs, commas, semicolons and bars before it
}

// isGap reports whether a token stands for no card.
func (t token) isGap() bool {
	return strings.Trim(t.text, "-*._·•") == "" || strings.EqualFold(strings.Trim(t.text, "()"), "empty")
}

// isSureCard tells a card from a word such as "as" or "Ah".
func (t token) isSureCard() bool {
	return t.card != 0 && (!isWord(t.text) || t.text == strings.ToUpper(t.text))
}

const cellEnds, wrappers = "\t,;|", `[]"'“”‘’`

// tokens splits a line as a table would. A suit sign that stands apart joins its
// rank, and cards with nothing between them come apart.
func tokens(line string) []token {
	var found []token
	runes, start, cell := []rune(line+" "), 0, 0
	for i, r := range runes {
		if !unicode.IsSpace(r) && !strings.ContainsRune(cellEnds+wrappers, r) {
			continue
		}
		if start < i {
			found = appendWord(found, token{text: string(runes[start:i]), start: start, end: i, cell: cell})
		}
		if start = i + 1; strings.ContainsRune(cellEnds, r) {
			cell++
		}
	}
	return found
}

func appendWord(found []token, t token) []token {
	var ok bool
	if t.card, ok = readCard(strings.TrimSuffix(t.text, ".")); ok {
		return append(found, t)
	}
	if last := len(found) - 1; last >= 0 && found[last].card == 0 && strings.ContainsAny(t.text, "♣♦♥♠♧♢♡♤❤") {
		if c, ok := readCard(found[last].text + t.text); ok {
			found[last].text, found[last].card, found[last].end = found[last].text+t.text, c, t.end
			return found
		}
	}
	// Two cards could be a word: "sack" is the ace of spades and the king of clubs.
	if cards := gluedCards(t); len(cards) > 2 || len(cards) == 2 && (!isWord(t.text) || t.text == strings.ToUpper(t.text)) {
		return append(found, cards...)
	}
	return append(found, t)
}

// gluedCards splits a word that is nothing but cards.
func gluedCards(t token) []token {
	var cards []token
	runes := []rune(t.text)
	for at := 0; at < len(runes); {
		next := token{start: t.start + at, cell: t.cell}
		for n := min(3, len(runes)-at); n > 0 && next.card == 0; n-- {
			next.text, next.end = string(runes[at:at+n]), next.start+n
			next.card, _ = readCard(next.text)
		}
		if next.card == 0 {
			return nil
		}
		cards, at = append(cards, next), next.end-t.start
	}
	return cards
}

func cardsOf(tokens []token) []rules.Card {
	var cards []rules.Card
	for _, t := range tokens {
		if t.card != 0 {
			cards = append(cards, t.card)
		}
	}
	return cards
}

// strangers returns the tokens that are neither cards nor gaps.
func strangers(tokens []token) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.card != 0 || t.isGap() })
}
