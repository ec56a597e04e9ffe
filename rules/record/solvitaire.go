package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"solitaire/rules/play"
)

const solvitaireKey = `"tableau piles"`

// readSolvitaire reads a FreeCell position as the solver Solvitaire writes it, by
// way of the board that says the same.
func readSolvitaire(text string) (play.Seen, error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &keys); err != nil {
		return play.Seen{}, fmt.Errorf("the position is not valid JSON: %w", err)
	}
	var board strings.Builder
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		value := strings.Join(strings.Fields(string(keys[key])), " ")
		switch key {
		case "tableau piles":
			var columns [][]string
			if json.Unmarshal(keys[key], &columns) != nil {
				return play.Seen{}, fmt.Errorf("%s must be lists of cards", solvitaireKey)
			}
			for _, cards := range columns {
				fmt.Fprintln(&board, ":", strings.Join(cards, " "))
			}
		case "cells":
			fmt.Fprintln(&board, "Freecells:", strings.NewReplacer(`""`, "-", "null", "-", "[]", "-").Replace(value))
		case "foundations":
			tops := map[string]string{} // a suit's last card is its highest
			for _, name := range Notation(cardsOf(tokens(value))) {
				tops[name[1:]] = name
			}
			fmt.Fprintln(&board, "Foundations:", tops["H"], tops["C"], tops["D"], tops["S"])
		default:
			if cardsOf(tokens(value)) != nil || holdsPlay(value) {
				return play.Seen{}, fmt.Errorf("of Solvitaire's games only FreeCell is read, which has no %.20q", key)
			}
		}
	}
	g, err := readBoard(freeCell, board.String())
	if err != nil {
		return play.Seen{}, err
	}
	return play.Known(*g.State()), nil
}
