package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"solitaire/rules"
)

// placeRows returns a game's places in their rows, from the top.
func placeRows(game *rules.Game) (rows [][]rules.Pile) {
	for _, p := range game.Piles(rules.Place) {
		if last := len(rows) - 1; last < 0 || slices.Contains(game.Covering(rows[last][0]), p) {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], p)
	}
	return rows
}

// asPlaces reads lines that are the rows of a game's places, with a gap for each empty one.
// Any other lines give nil.
func (t *tableau) asPlaces(game *rules.Game) (places [][]rules.Card) {
	lines := slices.DeleteFunc(slices.Clone(t.lines), func(l tableauLine) bool { return l.tokens == nil })
	rows := placeRows(game)
	if len(lines) > len(rows) {
		return nil
	}
	for i, row := range rows {
		entries := make([]token, len(row)) // Rows that have been cleared may be left out.
		if i < len(lines) {
			entries = lines[i].tokens
		}
		if len(entries) != len(row) {
			return nil
		}
		places = append(places, cardEach(entries)...)
	}
	return places
}

// DrawPlaces draws a game's places as they lie, with -- for an empty one. Each row
// starts with the name of its first place. piles is as [Piles] returns it.
func DrawPlaces(game *rules.Game, piles map[string][]string) string {
	const emptyPlace = "--"
	width := len(emptyPlace)
	for _, p := range game.Piles(rules.Place) {
		width = max(width, len(strings.Join(piles[p.String()], "")))
	}
	var picture string
	middles := map[rules.Pile]int{}
	for _, row := range slices.Backward(placeRows(game)) {
		line := fmt.Sprintf("%-4s", row[0].String()+":")
		start := len(line) + 1 + width/2
		for i, p := range row {
			middles[p] = start + i*(width+2)
			if covering := game.Covering(p); len(covering) > 0 {
				middles[p] = (middles[covering[0]] + middles[covering[len(covering)-1]]) / 2
			}
			card := cmp.Or(strings.Join(piles[p.String()], ""), emptyPlace)
			line += fmt.Sprintf("%*s", middles[p]+len(card)/2-len(line), card)
		}
		picture = line + "\n" + picture
	}
	return picture
}
