package deals

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func TestEachKeptLineWinsAListedDeal(t *testing.T) {
	for text := range strings.Lines(lines) {
		words := strings.Fields(text)
		deal := rules.Deal(rulestest.Must(strconv.Atoi(words[1])))
		s := rulestest.Deal(words[0], deal)
		line := Line(s)
		for i, m := range line {
			if err := s.Check(m); err != nil || i == 9 && !slices.Equal(Line(s), line[i:]) {
				t.Fatalf("%s %d, move %d: %v, and the line goes on %v", words[0], deal, i+1, err, Line(s))
			}
			s.Apply(m)
		}
		if s.Status() != rules.Won || !Solved(s.Game(), deal) {
			t.Errorf("%s %d is not won, or not listed", words[0], deal)
		}
		if other := Line(rulestest.Deal(words[0], rules.MaxDeal)); other != nil {
			t.Errorf("%s: another deal has the line %v", words[0], other)
		}
	}
}
