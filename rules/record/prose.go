package record

import (
	"slices"
	"strings"
)

// A line that is no part of a game is passed over only if nothing is lost with it.
// The tests here never read a move or a card: they can only cause a refusal.

const (
	suitPattern = `(?:clubs|diamonds|hearts|spades)`
	cardMention = `(?:(?:10|[2-9])[CDHS]|(?-i:[ATJQK][CDHS])|` + signedCardPattern + `|` + suitPattern + `)`
)

var (
	movesLabel  = pattern(`\b(move|play|solution|line|answer|step|sequence|notation)s?[^\pL(]*(\(.*\)\W*)?$`)
	threeByName = pattern(`(of ` + suitPattern + `.*){3}`)
	moveInWords = pattern(`(^|\s)(` + cardMention + `|\d)\s*([-+]|=?>|\s(to|onto|into|on|home)\b)` + // "3D to a cell"
		`|\w-[tfcw]\d|\bp\d\d?\b.*\bp\d` + // "col3-f1", "p22 with p28"
		`|^\W*(move|put|play)\b.*\s` + cardMention + `(\W|$)`) // "Move the 3D away"
	unknownMoves = pattern(`^(\PL|\pL\pL?(\PL|$))*$`) // It has no word of three letters, as in "6f" or "6 a".
	punctuation  = strings.NewReplacer("\ufffd", " ", "(", " ", ")", " ", ".", " ", ":", " ", "!", " ", "?", " ")
)

// holdsPlay reports whether a line has a list of cards or moves in it, and does
// not merely mention one.
func holdsPlay(line string) bool {
	label, value, labelled := strings.Cut(line, ":")
	if !labelled {
		label, value = "", line
	}
	moves, announced := readMoves([]string{value}), movesLabel().MatchString(label)
	sure := slices.ContainsFunc(moves, isSureMove) && (len(moves) > 1 || readCard(moves[0]) == 0)
	if all(moves, isMove) && (sure || len(moves) > 2) || len(moves) > 1 && all(tokens(value), token.isCard) ||
		announced && tellsMove(value) || threeByName().MatchString(line) {
		return true
	}
	run, sure := 0, false
	for _, t := range tokens(punctuation.Replace(line)) {
		if !t.isCard() && !isMove(t.text) {
			run, sure = 0, false
		} else if run, sure = run+1, sure || t.isSureCard() || isSureMove(t.text); run >= 3 && sure || run >= 5 {
			return true
		}
	}
	return false
}

// tellsMove reports whether a line may give a move, in any notation or in words.
// It is asked below the start of a game, where moves are to be expected.
func tellsMove(line string) bool {
	w := words(punctuation.Replace(line))
	code := strings.ContainsAny(line, digits) && strings.ContainsAny(strings.ToLower(line), "abcdfht") && !strings.Contains(line, "#")
	return slices.ContainsFunc(w, isSureMove) || len(w) > 1 && all(w, isMove) ||
		moveInWords().MatchString(line) || code && unknownMoves().MatchString(line)
}

func unread(line string) error { return quoting("solution.unreadLine", line).Err() }
