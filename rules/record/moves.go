package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"solitaire/rules"
)

// moveList finds the moves in the lines of a list, among its numbers and comments.
type moveList struct {
	count    int  // moves so far
	numbered bool // with bare numbers, which from 12 on could be moves
}

// read returns the words of a line that should be moves, and the list after them.
func (l moveList) read(line string) ([]string, moveList) {
	if move, ok := spokenMove(line); ok {
		l.count++
		return []string{move}, l
	}
	items := words(strings.ReplaceAll(withoutRemarks(line), "|", " "))
	moves := make([]string, 0, len(items))
	for i, word := range items {
		if word[0] >= 'a' && word[0] <= 'z' && isNumber(word[len(word)-1:]) { // as most of a saved game is
			moves, l.count = append(moves, word), l.count+1
			continue
		}
		word = strings.Trim(word, wrappers)
		number, rest := cutNumber(word)
		next := number == strconv.Itoa(l.count+1)
		switch bare, followed := number == word, i+1 < len(items); {
		case (token{text: word}).isGap():
			continue
		case bare && followed && next && (l.numbered || l.count == 0):
			l.numbered = true
			continue
		case !bare && number != "" && rest == "" && followed && (i == 0 || next || !isMove(number)):
			continue
		case rest != "" && (i == 0 || next) && isMove(rest):
			word = rest
		}
		moves, l.count = append(moves, strings.TrimRight(word, ".!?")), l.count+1
	}
	return moves, l
}

// cutNumber splits off the number of an item in a list: 12, 12., 12), 12: or 11-20:.
func cutNumber(word string) (number, rest string) {
	if isNumber(word) {
		return word, ""
	}
	word = strings.TrimPrefix(word, "#")
	if i := strings.IndexAny(word, ".):"); i > 0 && isNumber(strings.Replace(word[:i], "-", "", 1)) {
		return word[:i], word[i+1:]
	}
	return "", ""
}

// withoutRemarks drops what is in brackets, or follows // or a dash. A remark that
// could be meant as moves stays, to be refused.
func withoutRemarks(line string) string {
	line, _, _ = strings.Cut(line, "//")
	if moves, remark, ok := strings.Cut(line, " - "); ok && slices.ContainsFunc(words(moves), isMove) &&
		slices.ContainsFunc(words(remark), isLongWord) && !slices.ContainsFunc(words(remark), isSureMove) {
		line = moves
	}
	var kept strings.Builder
	for {
		before, rest, end := line, "", -1
		if i := strings.IndexAny(line, "({"); i >= 0 {
			before, rest, end = line[:i], line[i:], strings.IndexAny(line[i:], ")}")
		}
		if end < 0 {
			return kept.String() + line
		}
		kept.WriteString(before + " ")
		if inside := words(rest[1:end]); all(inside, isMove) && slices.ContainsFunc(inside, isSureMove) {
			kept.WriteString(rest[:end+1] + " ")
		}
		line = rest[end+1:]
	}
}

func all[T any](items []T, is func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !is(item) })
}

func isLongWord(word string) bool { return len(word) > 2 && isWord(word) }

// isMove reports whether a word has the shape of a move, in either notation.
func isMove(word string) bool {
	_, standard := parseStandard(word)
	return standard || isOwnMove(word)
}

func isOwnMove(word string) bool {
	from, to, ok := strings.Cut(strings.ToLower(word), "-")
	pile := func(name string) bool {
		name = strings.TrimRight(name, digits+"x")
		return len(name) == 1 && strings.ContainsAny(name, "tfchws")
	}
	return ok && pile(from) && pile(to)
}

// isSureMove tells a move from a number such as 52, a word such as "ah", and a card such as 4H.
func isSureMove(word string) bool {
	_, isCard := readCard(word)
	return isMove(word) && !isWord(word) && strings.Trim(word, digits+"-") != "" && (!isCard || word == strings.ToLower(word))
}

// spokenMove reads Freecell Solver's sentences, which count piles from 0:
// "Move 2 cards from stack 0 to stack 5".
func spokenMove(line string) (string, bool) {
	said, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(line)), "move ")
	w := strings.Fields(said)
	if !ok || len(w) != 8 || !strings.HasPrefix(w[1], "card") || w[2] != "from" || w[5] != "to" {
		return "", false
	}
	pile := func(kind, number string) string {
		n, err := strconv.ParseUint(number, 10, 3)
		switch {
		case kind == "the" && number == "foundations":
			return "f"
		case kind == "stack" && err == nil:
			return rules.Tableau.Pile(int(n) + 1).String()
		case kind == "freecell" && err == nil:
			return rules.Cell.Pile(int(n) + 1).String()
		}
		return ""
	}
	move := fmt.Sprint(pile(w[3], w[4]), "-", pile(w[6], w[7]))
	if w[0] != "a" {
		move += "x" + w[0]
	}
	return move, isOwnMove(move)
}

// announcesMoves reports whether a label is one such as "Solution (52 moves)" or "Move 3".
func announcesMoves(label string) bool {
	w := slices.DeleteFunc(words(withoutRemarks(label)), func(word string) bool { return !isWord(word) })
	return len(w) > 0 && slices.Contains([]string{"move", "play", "solution", "line", "answer", "step", "sequence", "notation"},
		strings.TrimSuffix(w[len(w)-1], "s"))
}
