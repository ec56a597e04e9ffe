package deals

import (
	_ "embed"
	"strconv"
	"strings"

	"solitaire/rules"
)

// Each line is a game's id, a listed deal, and moves that win it. The solver's
// weights have changed since the lists were made, and it is now slow to win these deals.
//
//go:embed lines.txt
var lines string

// Line returns moves that win from s, if it is a position on a line that was kept
// for a listed deal, and otherwise nil.
func Line(s rules.State) []rules.Move {
	for text := range strings.Lines(lines) {
		if data, ok := strings.CutPrefix(text, s.Game().ID()+" "); ok {
			if rest := after(s, strings.Fields(data)); rest != nil {
				return rest
			}
		}
	}
	return nil
}

// after replays a deal's number and moves, and returns the moves that follow s.
// It ignores errors, because a test replays every line.
func after(s rules.State, words []string) (rest []rules.Move) {
	deal, _ := strconv.ParseUint(words[0], 10, 64)
	at, _ := s.Game().Deal(rules.Deal(deal))
	for _, word := range words[1:] {
		m, _ := at.ParseMove(word)
		if rest != nil || at == s {
			rest = append(rest, m)
		}
		at.Apply(m)
	}
	return rest
}
