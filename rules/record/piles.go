package record

import (
	"fmt"
	"strconv"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
)

// A game with no boards of its own saves its first position in their place: a
// line for the redeals, and then one for each pile.
const redealsKey = "redeals:"

func pileLines(s *rules.State) []string {
	lines := []string{fmt.Sprint(redealsKey, " ", s.Redeals())}
	for _, p := range s.Game().Piles() {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(p, ": ", strings.Join(Notation(s.Cards(p)), " "))))
	}
	return lines
}

func readPileLines(game *rules.Game, text string) (*play.Game, error) {
	first, rest, _ := strings.Cut(strings.TrimPrefix(text, redealsKey), "\n")
	redeals, err := strconv.Atoi(strings.TrimSpace(first))
	if err != nil {
		return nil, fmt.Errorf("%.20q is not a number of redeals", strings.TrimSpace(first))
	}
	p := position{game.ID(), &redeals, map[string][]string{}}
	for line := range strings.Lines(rest) {
		name, cards, _ := strings.Cut(line, ":")
		p.Piles[name] = words(cards)
	}
	seen, err := p.seen()
	if err != nil {
		return nil, err
	}
	return Entry{Seen: seen}.Game()
}
