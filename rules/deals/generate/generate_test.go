package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/rulestest"
)

// sample returns n deals from all along a list.
func sample(g *rules.Game, grade deals.Grade, n int) (some []rules.Deal) {
	list := deals.List(g, grade)
	for i := range n {
		some = append(some, list[(i+1)*len(list)/n-1])
	}
	return some
}

func TestListedDealsAreWon(t *testing.T) {
	for _, g := range rules.Games() {
		if _, err := winAgain(g, slices.Concat(sample(g, deals.Easy, 2), sample(g, deals.Medium, 2), sample(g, deals.Hard, 2)), slowWin); err != nil {
			t.Error(err)
		}
	}
	if _, err := winAgain(rules.Games()[0], []rules.Deal{2, 1}, slowWin); err == nil || err.Error() != "fortress 1 is lost" {
		t.Errorf("a lost deal gave %v", err)
	}
}

func TestASlowWinIsWrittenOutFromTheDeal(t *testing.T) {
	g := rulestest.Game(t, "freecell")
	listed := sample(g, deals.Easy, 10)
	slow, err := winAgain(g, listed, 0)
	if err != nil || len(slow) != len(listed) {
		t.Fatalf("%d lines, %v", len(slow), err)
	}
	for i, text := range slow {
		s, words := rulestest.Deal(g.ID(), listed[i]), strings.Fields(text)
		for _, word := range words[2:] {
			m := rulestest.Must(s.ParseMove(word))
			if err := s.Check(m); err != nil {
				t.Fatalf("%s: %s: %v", text, word, err)
			}
			s.Apply(m)
		}
		if s.Status() != rules.Won || words[0] != g.ID() || words[1] != fmt.Sprint(listed[i]) {
			t.Errorf("deal %d has the line %s", listed[i], text)
		}
	}
}

func TestASimplePlayerDoesBetterOnEasyDeals(t *testing.T) {
	for _, g := range rules.Games() {
		easy, err := trial(g, sample(g, deals.Easy, 50))
		if err != nil {
			t.Fatal(err)
		}
		hard, err := trial(g, sample(g, deals.Hard, 50))
		if err != nil {
			t.Fatal(err)
		}
		// The player wins next to no Fortress or four-suit Spider, and next to every Fortune's Favor.
		lopsided := g.ID() == "fortress" || g.ID() == "spider" || g.ID() == "fortunes-favor"
		if easier(easy, hard) >= 0 || easy.wins <= hard.wins && !lopsided {
			t.Errorf("%s: %+v on easy deals, %+v on hard ones", g.ID(), easy, hard)
		}
	}
}

func TestAListLeavesOutLostDealsAndGradesTheRestInThirds(t *testing.T) {
	fortress := rules.Games()[0]
	letters, err := list(fortress, 6)
	if err != nil || letters[0] != '.' || letters[1] == '.' {
		t.Fatalf("deal 1 is lost and deal 2 is not, but the list is %s, %v", letters, err)
	}
	for _, letter := range deals.Letters {
		if strings.Count(string(letters), string(letter)) != 2 {
			t.Errorf("%s should have %c twice", letters, letter)
		}
	}
}

func TestListsThatExistAreLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lists.txt")
	if err := os.WriteFile(path, []byte("frozen\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := addLists(path, rules.Games()); err != nil {
		t.Fatal(err)
	}
	if text, err := os.ReadFile(path); string(text) != "frozen\n" {
		t.Errorf("%.40q, %v", text, err)
	}
}

func TestMeasuringOneGameKeepsTheOtherRows(t *testing.T) {
	data, doc := filepath.Join(t.TempDir(), "rates.txt"), filepath.Join(t.TempDir(), "doc.md")
	if err := os.WriteFile(doc, []byte("before\n"+tableHead+"| stale |\n\nafter\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := writeRates(data, doc, rules.Games()[:1], 2); err != nil {
		t.Fatal(err)
	}
	_, others, _ := strings.Cut(string(rulestest.Must(os.ReadFile("../rates.txt"))), "\n")
	if got := string(rulestest.Must(os.ReadFile(data))); got != "fortress 3 7 0\n"+others {
		t.Errorf("the data is\n%s", got)
	}
	got := string(rulestest.Must(os.ReadFile(doc)))
	if !strings.HasPrefix(got, "before\n"+tableHead+"| Fortress | 10 | 3 | 7 | 0 | 30.0% |  |\n") ||
		!strings.HasSuffix(got, "|\n\nafter\n") || strings.Contains(got, "stale") {
		t.Errorf("the page is\n%s", got)
	}
}

func TestTheDocsShowTheRatesThatTheMenuDoes(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/solver.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := []string{tableHead}
	for _, g := range rules.Games() {
		r := deals.RateOf(g)
		rows = append(rows, row(g, r))
		if all := r.Won + r.Lost + r.Unknown; all == 0 || all%rateBatch != 0 {
			t.Errorf("%s: %+v", g.ID(), r)
		}
	}
	if table := strings.Join(rows, ""); !strings.Contains(string(doc), table) {
		t.Errorf("the docs lack this table:\n%s", table)
	}
}
