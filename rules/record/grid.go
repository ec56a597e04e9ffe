package record

import (
	"math"

	"solitaire/rules"
)

// asRows takes each line for a row. drawn reports whether the lines show which
// column each card is in; short rows with no gaps may have lost their spaces.
func (l *layout) asRows(n int) (columns [][]rules.Card, drawn bool) {
	lines := l.written()
	if len(lines) == 0 {
		return nil, false
	}
	g := gridOf(lines, l.ruler)
	columns, drawn, full := make([][]rules.Card, n), g.ruled, true
	for depth, line := range lines {
		places := g.places(line.tokens, n)
		for i, t := range line.tokens {
			at := places[i]
			if drawn = drawn || at != i || t.card == 0; t.card == 0 {
				continue
			}
			if at >= n || len(columns[at]) != depth { // no card hangs in the air
				return nil, false
			}
			columns[at] = append(columns[at], t.card)
		}
		full = full && len(line.tokens) == n
	}
	// With empty columns and no ruler, the pitch may be wrong, and an indent may be a column.
	if !g.ruled && len(lines[0].tokens) < n && (g.guessed || g.indented && columns[n-1] == nil) {
		return nil, false
	}
	return columns, drawn || full
}

// grid is how rows are spaced.
type grid struct {
	table         bool // by tabs, commas or bars, and else by spaces
	origin, pitch int
	ruled         bool // by a ruler that is spaced like the cards
	indented      bool
	guessed       bool // no two cards are sure to be neighbours
}

func gridOf(lines []cardLine, ruler []token) grid {
	var rows [][]token
	g, width := grid{origin: math.MaxInt, pitch: math.MaxInt}, math.MaxInt
	for _, line := range lines {
		if t := line.tokens; len(t) > 0 {
			rows, g.table = append(rows, t), g.table || t[0].cell != t[len(t)-1].cell
			width = min(width, t[0].end-t[0].start)
		}
	}
	g.table = g.table || ruler != nil && ruler[0].cell != ruler[1].cell
	if g.ruled = ruler != nil && (g.table || ruler[1].start-ruler[0].start > width); g.ruled {
		rows = append(rows, ruler)
	}
	even := math.MaxInt // the pitch between cards of one width
	for _, t := range rows {
		if g.table {
			g.origin, g.pitch = min(g.origin, t[0].cell), 1
			continue
		}
		g.origin = min(g.origin, t[0].start)
		for i := 1; i < len(t); i++ {
			g.pitch = min(g.pitch, max(t[i].start-t[i-1].start, t[i].end-t[i-1].end)) // a 10 may stick out on either side
			if t[i].start-t[i-1].start == t[i].end-t[i-1].end {
				even = min(even, t[i].start-t[i-1].start)
			}
		}
	}
	g.indented, g.guessed = g.origin >= g.pitch, !g.table && (g.pitch != even || g.pitch >= 2*(width+1))
	return g
}

// places returns the column of each token.
func (g grid) places(tokens []token, n int) []int {
	places := make([]int, len(tokens))
	for i, t := range tokens {
		switch {
		case len(tokens) == n:
			places[i] = i
		case g.table:
			places[i] = t.cell - g.origin
		case i == 0:
			places[i] = (t.start - g.origin + 1) / max(2, g.pitch)
		default:
			places[i] = places[i-1] + 1 + (t.start-tokens[i-1].end)/g.pitch
		}
	}
	return places
}
