package record

import (
	"strings"

	"solitaire/rules"
)

// A FreeCell board is written as Freecell Solver reads it. board.go has the reader.

var freeCell, _ = rules.Find("freecell")

// HasBoard reports whether a game's positions can be written as FreeCell boards.
func HasBoard(g *rules.Game) bool { return g.Family() == freeCell }

// Board returns a FreeCell position as Freecell Solver reads it. Another rule set
// is named below the columns, where that program does not look.
func Board(s *rules.State) string {
	text := strings.Join(boardLines(s), "\n") + "\n"
	if s.Game() != freeCell {
		text += "# " + s.Game().Name() + "\n"
	}
	return text
}

func freeCellLines(s *rules.State) []string {
	homes := s.Game().Piles(rules.Foundation)
	unstarted := "HCDS"
	for _, p := range homes {
		unstarted = strings.Replace(unstarted, s.Top(p).String()[1:], "", 1)
	}
	lines := []string{"Foundations:", "Freecells:"}
	for _, p := range homes {
		if top := s.Top(p); top != 0 {
			lines[0] += " " + top.String()[1:] + "-" + top.String()[:1]
		} else {
			lines[0] += " " + unstarted[:1] + "-0"
			unstarted = unstarted[1:]
		}
	}
	for _, p := range s.Game().Piles(rules.Cell) {
		lines[1] += " " + strings.Replace(s.Top(p).String(), "--", "-", 1)
	}
	for _, p := range s.Game().Piles(rules.Tableau) {
		lines = append(lines, strings.TrimSpace(": "+strings.Join(Notation(s.Cards(p)), " ")))
	}
	return lines
}

var suitAndRank = strings.NewReplacer("-", "", ":", "", "=", "")

// readFoundation returns the top card of a foundation, which is written H-5, H:5 or 5H.
// An empty one is H-0 or a gap.
func readFoundation(t token) (top rules.Card, ok bool) {
	name := suitAndRank.Replace(t.text)
	top = max(t.card, readCard(name))
	return top, top != 0 || t.isGap() || strings.HasSuffix(name, "0") && readCard(strings.TrimSuffix(name, "0")+"A") != 0
}
