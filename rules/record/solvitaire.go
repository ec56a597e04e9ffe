package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
)

const solvitaireKey = `"tableau piles"`

var emptyJSON = strings.NewReplacer(`""`, "-", "null", "-", "[]", "-")

// readSolvitaire reads a position of FreeCell as the solver Solvitaire writes it.
func readSolvitaire(text string, above *title) (play.Seen, error) {
	var keys map[string]json.RawMessage
	var columns [][]string
	if err := cmp.Or(json.Unmarshal([]byte(text), &keys), json.Unmarshal(keys["tableau piles"], &columns)); err != nil {
		return play.Seen{}, jsonError(text, err)
	}
	var lines []string // These are the board that says the same.
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		value := strings.Join(strings.Fields(string(keys[key])), " ")
		switch cards := cardsOf(tokens(value)); {
		case key == "cells":
			lines = append(lines, "Freecells: "+emptyJSON.Replace(value))
		case key == "foundations":
			tops := map[rules.Suit]string{} // A suit's last card is its highest.
			for _, c := range cards {
				tops[c.Suit()] = c.String()
			}
			lines = append(lines, fmt.Sprintf("Foundations: %s %s %s %s", tops[rules.Hearts], tops[rules.Clubs], tops[rules.Diamonds], tops[rules.Spades]))
		case key != "tableau piles" && (cards != nil || holdsPlay(value)):
			return play.Seen{}, withFormats(quoting("solvitaire.otherGame", key).Err())
		}
	}
	for _, cards := range columns {
		lines = append(lines, ": "+strings.Join(cards, " "))
	}
	game, err := above.game(freeCell)
	if err != nil {
		return play.Seen{}, err
	}
	s, err := readBoard(game, lines)
	if err != nil {
		return play.Seen{}, err
	}
	return play.Known(s), nil
}
