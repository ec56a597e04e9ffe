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
	run, sure := 0, false
	for _, t := range tokens(line) {
		word := strings.Trim(t.text, "().!?")
		if t.card == 0 && !isMove(word) {
			run, sure = 0, false
			continue
		}
		run, sure = run+1, sure || t.isSureCard() || isSureMove(word)
		if run >= 3 && sure || run >= 5 {
			return true
		}
	}
	return false
}

// tellsMove reports whether a line may give a move, in any notation or in words.
// It is asked below the start of a game, where moves are to be expected.
func tellsMove(line string) bool {
	found := tokens(line)
	inWords := slices.ContainsFunc(found, func(t token) bool { return isLongWord(strings.Trim(t.text, "().:!?")) })
	numbers := 0
	for i, t := range found {
		word := strings.Trim(t.text, "().:!?")
		from, to, dashed := strings.Cut(word, "-")
		_, fromCard := readCard(from)
		if numbers++; !isMove(word) {
			numbers = 0
		}
		suit := slices.Contains([]string{"clubs", "diamonds", "hearts", "spades"}, strings.ToLower(word))
		source := t.isSureCard() || suit || len(word) == 1 && isNumber(word)
		goes := i+1 < len(found) && slices.Contains([]string{"to", "onto", "on", "home", "-", ">", "=>"}, strings.ToLower(found[i+1].text))
		code := !inWords && strings.ContainsAny(word, digits) && strings.ContainsAny(word, "abcdfhtABCDFHT") && !strings.Contains(word, "#")
		if isSureMove(word) || numbers >= 3 || numbers == len(found) && i > 0 || source && goes || code || dashed && to != "" && (fromCard || len(from) == 1 && isNumber(from)) {
			return true
		}
	}
	return false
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
		announcesMoves(key) && !count && (all(w, isMove) || tellsMove(value))
}

func unread(line string) error {
	return fmt.Errorf("%.40q seems to hold cards or moves, but cannot be read; if it is a remark, put # before it", strings.TrimSpace(line))
}
