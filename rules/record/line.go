package record

import (
	"slices"
	"strconv"
	"strings"

	"solitaire/rules"
)

// line is a line of a post, or one of the parts that a long line falls into.
type line struct {
	number       int
	text         string // without its comment
	comment      string
	label, value string // the label is in lower case
	labelled     bool
	tokens       []token // of the value
}

func splitLines(text string) []line {
	var lines []line
	n := 0
	for whole := range strings.Lines(text) {
		n++
		plain, comment := cutComment(strings.TrimSuffix(whole, "\n"))
		for _, part := range lineParts(plain) {
			part = colonAfterDeal(part)
			l := line{number: n, text: part, comment: comment, value: part}
			if label, value, ok := strings.Cut(part, ":"); ok && !strings.HasPrefix(value, "//") {
				l.label, l.value, l.labelled = strings.ToLower(strings.TrimSpace(label)), value, true
			}
			l.tokens = tokens(strings.Replace(l.value, "|", firstBar(l.value), 1))
			lines = append(lines, l)
		}
	}
	return lines
}

// colonAfterDeal makes a label of the title in "FreeCell #617 3a 32".
func colonAfterDeal(text string) string {
	name, rest, _ := strings.Cut(text, "#")
	number, moves, _ := strings.Cut(rest, " ")
	moves = strings.TrimLeft(moves, "- ")
	if w := words(moves); isNumber(number) && all(w, isMove) && slices.ContainsFunc(w, isSureMove) && !strings.Contains(name, ":") {
		return name + "#" + number + ": " + moves
	}
	return text
}

// firstBar returns what a line's first bar stands for: at the left edge of a table, nothing.
func firstBar(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "|") {
		return " "
	}
	return "|"
}

// cutComment splits a line at its #, unless that is a link's or a number's.
func cutComment(text string) (plain, comment string) {
	for at, r := range text {
		if r != '#' {
			continue
		}
		before, after := text[:at], text[at+1:]
		w := tokens(before[max(0, at-40):])
		afterPlay := len(w) > 0 && (w[len(w)-1].isSureCard() || w[len(w)-1].isGap() || isSureMove(w[len(w)-1].text))
		if len(w) > 0 {
			after = strings.TrimPrefix(after, " ")
		}
		next, _, _ := strings.Cut(text[at:min(len(text), at+80)], " ")
		if _, link := linkIn(next, false); !link && (after == "" || !isNumber(after[:1]) || afterPlay) {
			return before, text[at:]
		}
	}
	return text, ""
}

// lineParts splits a line that holds two headers, or a board whose columns have
// some mark between them.
func lineParts(text string) []string {
	const longestColumn, mostParts = 19, 12
	parts := []string{text}
	if len(text) < 1000 && len(cardsOf(tokens(strings.ReplaceAll(text, "/", " ")))) > longestColumn {
		for _, mark := range []string{"/", " :", "]", "|", ";", ",", "\t", "  "} {
			if split := strings.Split(strings.TrimSpace(text), mark); len(split) > 1 && len(split) <= mostParts {
				for i := 1; mark == " :" && i < len(split); i++ {
					split[i] = ":" + split[i]
				}
				parts = split
				break
			}
		}
	}
	if label, value, _ := strings.Cut(parts[0], ":"); headerKind(strings.ToLower(label)) != 0 {
		second, _, _ := strings.Cut(value, ":")
		for at := range second[:min(len(second), 100)] {
			if second != value && at > 0 && second[at-1] == ' ' && second[at] != ' ' && headerKind(strings.ToLower(second[at:])) != 0 {
				return slices.Replace(parts, 0, 1, label+":"+value[:at], value[at:])
			}
		}
	}
	return parts
}

// asCards returns the line as one of a tableau, whatever its tokens are. ok is
// false if its label is not for that.
func (l line) asCards() (cards cardLine, ok bool) {
	cards.tokens = l.tokens
	name := strings.TrimRight(l.label, digits+" #")
	cards.number = strings.TrimLeft(l.label[len(name):], " #")
	if w := l.tokens; !l.labelled {
		if len(w) > 1 && kindOfLabel(strings.ToLower(w[0].text)) != unlabelled {
			name, w = strings.ToLower(w[0].text), w[1:]
		}
		if len(w) == 0 || !isNumber(strings.TrimRight(w[0].text, ".)")) || len(l.tokens) == 1 && isNumber(w[0].text) {
			return cards, true
		}
		cards.number, cards.tokens = strings.TrimRight(w[0].text, ".)"), w[1:]
	}
	switch cards.is = kindOfLabel(name); {
	case name == "" && cards.number == "":
		cards.is = column
	case name == "":
		cards.is = numberedLine
	case cards.is == unlabelled:
		return cardLine{tokens: l.tokens}, len(l.tokens) > 0 && slices.Contains([]string{"board", "cards", "deal", "layout"}, name)
	}
	return cards, cards.number != "" || name == "" || len(l.tokens) > 0
}

func kindOfLabel(name string) lineKind {
	switch name {
	case "column", "col", "col.", "stack", "pile", "cascade", "tableau", "t":
		return column
	case "row":
		return row
	}
	return unlabelled
}

// isRuler reports whether the line numbers the columns, or underlines each.
func (l line) isRuler() bool {
	w := l.tokens
	if len(w) < 7 || len(w) > 8 || l.labelled {
		return false
	}
	numbered := true
	for i, t := range w {
		numbered = numbered && t.text == strconv.Itoa(i+1)
	}
	return numbered || w[len(w)-1].cell == 0 && all(w, func(t token) bool { return strings.Trim(t.text, "-") == "" })
}

// headers returns the piles that the line lists, if it is a header. In Freecell
// Solver's picture one line has the cells and then the foundations, with no label.
func (l line) headers() map[rules.Kind][]token {
	kind, w := headerKind(l.label), l.tokens
	isTop := func(t token) bool {
		_, ok := foundationTop(t)
		return ok && t.card == 0 && !t.isGap() && !isNumber(t.text[:1])
	}
	switch cells := len(w) - 4; {
	case cardsOf(w) == nil && (kind == rules.Hand || len(w) > 0 && !w[0].isGap() && !slices.ContainsFunc(w, isTop)):
		return nil // only words: "FreeCell: #617"
	case kind == rules.Cell:
		return map[rules.Kind][]token{kind: spacedCells(w, 4)}
	case kind != 0:
		return map[rules.Kind][]token{kind: w}
	case !l.labelled && cells >= 0 && all(w[cells:], isTop) && len(strangers(w[:cells])) == 0 && !all(words(l.text), isMove):
		return map[rules.Kind][]token{rules.Cell: spacedCells(w[:cells], 3), rules.Foundation: w[cells:]}
	}
	return nil
}
