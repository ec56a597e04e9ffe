package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// field is the value of a key, with the lines that it goes on over.
type field struct {
	line  int
	parts []string
}

func (f field) text() string { return strings.TrimSpace(strings.Join(f.parts, " ")) }

// fields is a record, split by key.
type fields map[string]field

var (
	recordKeys = []string{"game", "deal", "board", "moves"}
	savedKeys  = []string{"format", "undone", "auto", "milliseconds", "dealt", "assisted", "hole", "strokes"}
)

var errLoose = errors.New(`cards must follow "board:", and moves "moves:"`)

// readFields splits a record. Lines before its first key are a title, and other
// keys are notes of one line, unless they hold cards or moves that would be lost.
func readFields(text string) (fields, error) {
	found, last, n := fields{}, "", 0
	var stray error
	for line := range strings.Lines(text) {
		n++
		key, value, isKey := splitKey(line)
		known := isKey && (slices.Contains(recordKeys, key) || slices.Contains(savedKeys, key))
		_, again := found[key]
		switch {
		case known && again && key != "moves":
			return found, atLine(n, fmt.Errorf("a second %q line: a record holds one game", key+":"))
		case known || !isKey && (last == "moves" || last == "undone"):
			if known {
				last = key
			}
			found[last] = field{n, append(found[last].parts, value)}
		case errors.Is(stray, errLoose) || len(words(value)) == 0:
		case isOwnMove(words(value)[0]), found["format"].line == 0 && noteHoldsPlay(key, value):
			stray = atLine(n, errLoose) // a saved game's keys, known or not, may hold moves
		case stray != nil:
		case isKey:
			found[key] = field{n, []string{value}}
		case last != "":
			stray = atLine(n, fmt.Errorf(`%.30q is not a line like "deal: 1"`, strings.TrimSpace(value)))
		}
	}
	return found, stray
}

func (f fields) isRecord() bool {
	return slices.ContainsFunc(recordKeys, func(key string) bool { return f[key].line > 0 })
}

// isWhole reports whether the fields say what is played, and from where.
func (f fields) isWhole() bool {
	return f["game"].line > 0 && (f["deal"].line > 0 || f["board"].text() != "")
}

// steps returns the moves under a key.
func (f fields) steps(key string) []step {
	var steps []step
	var moves []string
	var list moveList
	for _, line := range f[key].parts {
		moves, list = list.read(line)
		steps = appendSteps(steps, moves)
	}
	return steps
}

// splitKey splits a line at its colon and drops its comment.
func splitKey(line string) (key, value string, ok bool) {
	plain, comment, _ := strings.Cut(line, "#")
	if w := words(comment); strings.TrimSpace(plain) == "" && len(w) > 1 && isNumber(comment[:1]) && all(w[1:], isMove) {
		return "", strings.TrimRight(w[0], ".):") + ". " + strings.Join(w[1:], " "), false // "#2 t6-c2" numbers a move
	}
	key, value, ok = strings.Cut(plain, ":")
	if !ok {
		return "", plain, false
	}
	key = strings.ToLower(strings.TrimSpace(key))
	if key == "deal" && strings.TrimSpace(value) == "" {
		value, _, _ = strings.Cut(comment, "#") // that was the # of #11,982
	}
	return key, value, true
}

// each hands over the numbers of a key, which must lie from least to most.
func (f fields) each(key string, least, most int64, use func(int64)) error {
	for _, word := range words(f[key].text()) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || n < least || n > most {
			return f.refuse(key, word)
		}
		use(n)
	}
	return nil
}

func (f fields) refuse(key, value string) error {
	return atLine(f[key].line, fmt.Errorf("%.20q is no value for %q", value, key+":"))
}
