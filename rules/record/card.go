package record

import (
	"strings"
	"unicode/utf8"

	"solitaire/rules"
	"solitaire/rules/play"
)

var cardSpelling = strings.NewReplacer("10", "T", "11", "J", "12", "Q", "13", "K", "1", "A", " ", "",
	"♣", "C", "♦", "D", "♥", "H", "♠", "S", "♧", "C", "♢", "D", "♡", "H", "♤", "S", "❤", "H")

// readCard reads a face-up card however it is spelled: TD, 10d, ♦10, 1S or 🃊. Any other word gives 0.
func readCard(word string) rules.Card {
	// Unicode's playing cards have sixteen places to a suit, with a knight before the queen.
	if r, size := utf8.DecodeRuneInString(word); size == len(word) && r >= '🂠' && r < '🂠'+4*16 {
		word = string([]byte{"-A23456789TJ-QK-"[r%16], "SHDC"[(r-'🂠')/16]})
	}
	name := strings.ToUpper(cardSpelling.Replace(word))
	if len(name) != 2 {
		return 0
	}
	if strings.ContainsAny(name[:1], "CDHS") {
		name = name[1:] + name[:1]
	}
	c, _ := rules.ParseCard(name)
	return c
}

// readMarkedCard also reads a face-down card as other programs mark it: <7H>.
func readMarkedCard(word string) rules.Card {
	if len(word) > 2 && word[0] == '<' && word[len(word)-1] == '>' {
		return play.FaceDown(readCard(word[1 : len(word)-1]))
	}
	return readCard(word)
}

// notACard refuses a word. A card in round brackets is meant to be face down, so the refusal says how to mark one.
func notACard(word string) error {
	if c, err := rules.ParseCard(word); err == nil && !c.FaceUp() {
		return quoting("text.notACardsMark", word).Err()
	}
	return quoting("text.notACard", word).Err()
}

// token is a word of a line, and where it stands.
type token struct {
	text       string
	card       rules.Card // It is 0 if the word is not a card.
	start, end int        // These count characters.
	cell       int        // This counts the tabs, commas, semicolons and bars before the word.
}

func (t token) isCard() bool { return t.card != 0 }

// isSureCard tells a card from a word such as "as" or "Ah".
func (t token) isSureCard() bool {
	return t.isCard() && (t.text == strings.ToUpper(t.text) || !onlyLetters().MatchString(t.text))
}

// isGap reports whether a token stands for a place with no card.
func (t token) isGap() bool {
	return strings.Trim(t.text, "-*._·•") == "" || strings.EqualFold(strings.Trim(t.text, "()"), "empty")
}

func (t token) isCardOrGap() bool { return t.isCard() || t.isGap() }

const (
	rankPattern, signPattern = `(?:1[0-3]|[1-9ATJQK])`, `[♣♦♥♠♧♢♡♤❤]`
	signedCardPattern        = rankPattern + ` ?` + signPattern + `|` + signPattern + rankPattern + `|[🂡-🃞]`
)

var (
	onlyLetters = pattern(`^\pL+$`)
	// A token is a card with a sign or a mark, which needs no space after it; a separator; or a word.
	tokenPattern = pattern(signedCardPattern + `|<` + rankPattern + `(?:[CDHS]| ?` + signPattern + `)>|[\t,;|]|[^\s,;|\[\]"'‘’]+`)
	letterCard   = pattern(rankPattern + `[CDHS]`)
)

// tokens splits a line as a table would.
func tokens(line string) (found []token) {
	var t token
	done := 0 // in bytes
	for _, at := range tokenPattern().FindAllStringIndex(line, -1) {
		t.text, t.start = line[at[0]:at[1]], t.end+utf8.RuneCountInString(line[done:at[0]])
		t.card, t.end, done = readMarkedCard(strings.TrimSuffix(t.text, ".")), t.start+utf8.RuneCountInString(t.text), at[1]
		switch {
		case strings.ContainsAny(t.text, "\t,;|"):
			t.cell++
		// Cards may have no spaces between them, but "sack" is a word.
		case len(t.text) > 3 && (len(t.text) > 6 || t.text == strings.ToUpper(t.text)) && letterCard().ReplaceAllString(t.text, "") == "":
			for i, name := range letterCard().FindAllString(t.text, -1) {
				found = append(found, token{name, readCard(name), t.start + 2*i, t.start + 2*i + 2, t.cell})
			}
		default:
			found = append(found, t)
		}
	}
	return found
}

func cardsOf(tokens []token) (cards []rules.Card) {
	for _, t := range tokens {
		if t.isCard() {
			cards = append(cards, t.card)
		}
	}
	return cards
}

// cardEach returns a pile for each token: its card, or none.
func cardEach(tokens []token) (piles [][]rules.Card) {
	for _, t := range tokens {
		piles = append(piles, cardsOf([]token{t}))
	}
	return piles
}
