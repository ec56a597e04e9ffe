package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"solitaire/rules"
)

// layout is the lines of a board's tableau. Each is a column, or each is a row as
// the table looks on screen, and the evidence must say which.
type layout struct {
	lines []cardLine
	ruler []token // numbers or dashes, one to a column
}

// cardLine has no tokens and no label if it is blank, which may be an empty column.
type cardLine struct {
	tokens []token
	is     lineKind // by its label
	number string   // in its label
}

type lineKind uint8

const (
	unlabelled lineKind = iota
	numberedLine
	column
	row
)

func (l cardLine) blank() bool { return l.is == unlabelled && l.tokens == nil }

func (l *layout) has(kind lineKind) bool {
	return slices.ContainsFunc(l.lines, func(line cardLine) bool { return line.is == kind })
}

func (l *layout) written() []cardLine {
	return slices.DeleteFunc(slices.Clone(l.lines), cardLine.blank)
}

func cardLines(lines []cardLine) [][]rules.Card {
	cards := make([][]rules.Card, len(lines))
	for i, line := range lines {
		cards[i] = cardsOf(line.tokens)
	}
	return cards
}

var (
	errRowsOrColumns = errors.New("the lines could be columns, or rows as on screen; " +
		"put a colon before each column, or write -- for each gap in a row")
	errWhichColumn = errors.New("the lines look like rows, but do not show which column each card is in; write -- for each gap in a row")
)

// columns works out the tableau. elsewhere counts the cards that are not in it.
func (l *layout) columns(game *rules.Game, elsewhere int) ([][]rules.Card, error) {
	shape, lines := shapeOf(game), cardLines(l.written())
	n := len(shape.heights)
	if len(slices.Concat(lines...)) == 0 {
		return nil, nil
	}
	columns, notColumns := l.asColumns(n)
	fits := notColumns == nil
	if fits && (l.has(column) || shape.isDeal(columns)) {
		return columns, nil
	}
	rows, drawn := l.asRows(n)
	switch dealt := elsewhere == shape.elsewhere && shape.isDealInRows(lines); {
	case dealt && !drawn:
		return across(slices.Concat(lines...), n), nil
	case l.has(column) && !dealt:
		return nil, notColumns
	case drawn && (shape.couldArise(rows) || !dealt && !fits):
		return rows, nil
	case dealt, l.has(row), !fits && tapers(lines, n) && len(lines[0]) == n:
		return nil, errWhichColumn
	case fits && tapers(lines, n) && l.couldBeRows(n) && (shape.rowsCouldArise(lines) || !shape.couldArise(columns)):
		return nil, errRowsOrColumns
	}
	return columns, notColumns
}

func across(cards []rules.Card, n int) [][]rules.Card {
	columns := make([][]rules.Card, n)
	for i, c := range cards {
		columns[i%n] = append(columns[i%n], c)
	}
	return columns
}

// tapers reports whether no line is longer than the one above, as is so of rows.
func tapers(lines [][]rules.Card, n int) bool {
	for _, line := range lines {
		if len(line) > n || len(line) == 0 {
			return false
		}
		n = len(line)
	}
	return len(lines) > 0
}

// couldBeRows is false where blank lines can only be empty columns: between the
// lines, or several at the end.
func (l *layout) couldBeRows(n int) bool {
	written := len(l.written())
	first := slices.IndexFunc(l.lines, func(line cardLine) bool { return !line.blank() })
	return written >= n || written == n-1 && !slices.ContainsFunc(l.lines[first:first+written], cardLine.blank)
}

// asColumns takes each line for a column.
func (l *layout) asColumns(n int) ([][]rules.Card, error) {
	lines := l.written()
	if l.has(row) {
		return nil, errWhichColumn
	}
	if len(lines) > 0 && all(lines, func(line cardLine) bool { return line.number != "" }) {
		return byNumber(lines, n)
	}
	if len(lines) < n {
		lines = l.withEmptyColumns(n)
	}
	if len(lines) != n {
		return nil, fmt.Errorf("the board has %s; %s are needed", countColumns(len(lines)), strings.TrimSuffix(countColumns(n), " columns"))
	}
	return cardLines(lines), nil
}

// withEmptyColumns keeps blank lines at the ends only as far as they are needed,
// and in a whole deal, which has no empty column, not at all.
func (l *layout) withEmptyColumns(n int) []cardLine {
	lines, whole := l.lines, len(slices.Concat(cardLines(l.lines)...)) == packSize
	for len(lines) > 0 && (len(lines) > n || whole) {
		if last := len(lines) - 1; lines[last].blank() {
			lines = lines[:last]
		} else if lines[0].blank() {
			lines = lines[1:]
		} else {
			break
		}
	}
	if len(lines) > n {
		return l.written()
	}
	return lines
}

func countColumns(n int) string {
	switch names := strings.Fields("no one two three four five six seven eight nine ten"); {
	case n == 1:
		return "one column"
	case n < len(names):
		return names[n] + " columns"
	}
	return fmt.Sprint(n, " columns")
}

// byNumber puts each line where its label says, counting from 0 if one does.
func byNumber(lines []cardLine, n int) ([][]rules.Card, error) {
	first := 1
	if slices.ContainsFunc(lines, func(line cardLine) bool { return line.number == "0" }) {
		first = 0
	}
	columns, placed := make([][]rules.Card, n), make([]bool, n)
	for _, line := range lines {
		i := int(line.number[0]-'0') - first
		if len(line.number) > 1 || i >= n || placed[i] {
			return nil, fmt.Errorf("the board has %s, so it has no room for this column %.5s", countColumns(n), line.number)
		}
		columns[i], placed[i] = cardsOf(line.tokens), true
	}
	if len(lines) < n && tapers(cardLines(lines), n) && !slices.Contains(placed[:len(lines)], false) && lines[0].is != column {
		return nil, errRowsOrColumns
	}
	return columns, nil
}
