package record

import (
	"slices"
	"strconv"
	"strings"
)

// moveList finds the moves in the lines of a list, among its numbers and remarks.
type moveList struct {
	count    int  // This counts the moves so far.
	numbered bool // The list has bare numbers, which from 12 on look like standard moves.
}

var (
	ownMove    = pattern(`^[tfchwsp]\d*(-[tfchwsp]\d*(x[1-9]\d?)?|\+[tfchwsp]\d*)$`)
	spacedPair = pattern(`\b([tfchwsp]\d*) *\+ *([tfchwsp]\d*)\b`)
	itemNumber = pattern(`^#?(\d+(?:-\d+)?)[.):](.*)`) // 12. or 12) or 11-20:
	moveRemark = pattern(`\([^)]*\)|\{[^}]*\}|//.*|\b - .*\pL{3}.*`)
)

func readMoves(lines []string) (moves []string) {
	var list moveList
	for _, line := range lines {
		moves = append(moves, list.read(line)...)
	}
	return moves
}

// read returns the words of a line that should be moves.
func (l *moveList) read(line string) (moves []string) {
	if move := fcSolveMove(line); move != "" {
		l.count++
		return []string{move}
	}
	if strings.Contains(line, "+") {
		line = spacedPair().ReplaceAllString(line, "$1+$2")
	}
	items := words(strings.ReplaceAll(withoutRemarks(line), "|", " "))
	moves = items[:0]
	for i, word := range items {
		if word[0] < 'a' || !isNumber(word[len(word)-1:]) { // A word such as t1-c1 is a move as it stands.
			word = strings.TrimRight(l.withoutNumber(strings.Trim(word, `[]"'‘’`), i == 0, i+1 < len(items)), ".!?")
			if (token{text: word}).isGap() {
				continue
			}
		}
		moves, l.count = append(moves, word), l.count+1
	}
	return moves
}

// withoutNumber drops the number of an item in the list, which may be the whole word.
// "12." numbers a move if one follows it, but may itself be a sentence's last move.
func (l *moveList) withoutNumber(word string, first, followed bool) string {
	next := strconv.Itoa(l.count + 1)
	switch m := itemNumber().FindStringSubmatch(word); {
	case word == next && followed && (l.numbered || l.count == 0):
		l.numbered = true
		return ""
	case m == nil:
	case m[2] == "" && followed && (first || m[1] == next || !isMove(m[1])), isMove(m[2]) && (first || m[1] == next):
		return m[2]
	}
	return word
}

// withoutRemarks drops what is in brackets, or follows // or a dash. A remark that
// could be meant as moves stays, so that it is refused.
func withoutRemarks(line string) string {
	if !strings.ContainsAny(line, "({/") && !strings.Contains(line, " - ") {
		return line
	}
	return moveRemark().ReplaceAllStringFunc(line, func(remark string) string {
		inside := words(strings.Trim(remark, "(){}"))
		if slices.ContainsFunc(inside, isSureMove) && (remark[0] == ' ' || all(inside, isMove)) {
			return remark
		}
		return " "
	})
}

// isMove reports whether a word has the shape of a move, in either notation.
func isMove(word string) bool { return isStandard(word) || isOwnMove(word) }

func isOwnMove(word string) bool { return ownMove().MatchString(word) }

// isSureMove tells a move from a number such as 52, a word such as "ah", and a card such as 4H.
func isSureMove(word string) bool {
	return isMove(word) && !onlyLetters().MatchString(word) && strings.Trim(word, digits+"-") != "" &&
		(readCard(word) == 0 || word == strings.ToLower(word))
}
