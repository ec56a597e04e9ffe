package record

import (
	"fmt"
	"slices"
	"strings"
)

// A line that is no part of a game is passed over only if nothing is lost with it.

// holdsPlay reports whether a line has a list of cards or moves in it, and does
// not merely mention one.
func holdsPlay(line string) bool {
	if _, spoken := spokenMove(line); spoken {
		return true
	}
	if moves, _ := (moveList{}).read(line); len(moves) > 1 && all(moves, isMove) && slices.ContainsFunc(moves, isSureMove) {
		return true
	}
	run, sure, named := 0, false, 0
	found := tokens(line)
	for i, t := range found {
		word := strings.Trim(t.text, "().!?")
		if i > 0 && isOneOf(found[i-1].text, "of") && isOneOf(word, suitNames...) {
			named++
		}
		if t.card == 0 && !isMove(word) {
			run, sure = 0, false
			continue
		}
		run, sure = run+1, sure || t.isSureCard() || isSureMove(word)
		if run >= 3 && sure || run >= 5 {
			return true
		}
	}
	return named >= 3
}

var suitNames = []string{"clubs", "diamonds", "hearts", "spades"}

// tellsMove reports whether a line may give a move, in any notation or in words.
// It is asked below the start of a game, where moves are to be expected.
func tellsMove(line string) bool {
	var w []string
	for _, t := range tokens(line) {
		w = append(w, strings.Trim(t.text, "().:!?"))
	}
	if slices.ContainsFunc(w, isSureMove) || len(w) > 1 && all(w, isMove) {
		return true
	}
	if !slices.ContainsFunc(w, isLongWord) && isCode(w) {
		return true
	}
	for i, word := range w {
		from, to, _ := strings.Cut(word, "-")
		goes := i+1 < len(w) && isOneOf(w[i+1], "to", "onto", "into", "on", "home", "-", ">", "=>")
		ordered := isOneOf(w[0], "move", "put", "play") && !isNumber(word)
		if isSource(word) && (goes || ordered) || isSource(from) && to != "" || i >= 2 && all(w[i-2:i+1], isMove) {
			return true
		}
	}
	return false
}

// isCode reports whether words could be moves in a notation that is not known here: "6f", "6 a".
func isCode(words []string) bool {
	text := strings.ToLower(strings.Join(words, ""))
	return strings.ContainsAny(text, digits) && strings.ContainsAny(text, "abcdfht") && !strings.Contains(text, "#")
}

// isSource reports whether a word is a card, the end of a card's name, or a column's number.
func isSource(word string) bool {
	c, _ := readCard(word)
	return token{text: word, card: c}.isSureCard() || isOneOf(word, suitNames...) || len(word) == 1 && isNumber(word)
}

func isOneOf(word string, options ...string) bool {
	return slices.Contains(options, strings.ToLower(word))
}

// noteHoldsPlay is holdsPlay for a line with a key, such as "solution: 3a".
func noteHoldsPlay(key, value string) bool {
	w := words(value)
	if len(w) == 0 {
		return false
	}
	_, isCard := readCard(w[0])
	count := len(w) == 1 && isNumber(w[0]) && key != "solution" && key != "move"
	return holdsPlay(key+" "+value) || isOwnMove(w[0]) ||
		all(w, isMove) && slices.ContainsFunc(w, isSureMove) && (len(w) > 1 || !isCard) ||
		len(w) > 2 && all(w, isMove) || len(w) > 1 && len(cardsOf(tokens(value))) == len(w) ||
		announcesMoves(key) && !count && (all(w, isMove) || tellsMove(value))
}

func unread(line string) error {
	return fmt.Errorf("%.40q seems to hold cards or moves, but cannot be read; if it is a remark, put # before it", strings.TrimSpace(line))
}
