package rules_test

import (
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/rulestest"
)

func TestGamesKeepTheirOrderAndNames(t *testing.T) {
	var got []string
	for _, g := range rules.Games() {
		got = append(got, g.Name()+": "+g.Traits().RuleSet)
	}
	want := []string{
		"Fortress: Standard", "Fortune's Favor: Standard", "Forty Thieves: Standard", "Four Kings: Standard",
		"Four Seasons: Standard", "FreeCell: Standard", "Frog: Standard", "Gargantua: Standard", "Golf: Standard",
		"Good Measure: Standard", "Harp: Standard", "Baker's Dozen: Standard", "Beleaguered Castle: Standard",
		"Calculation: Standard", "Klondike: Draw one", "Spider: Four suits",
		"Pyramid: Standard", "TriPeaks: Standard", "Yukon: Standard",
		"FreeCell (Kings only): Kings only", "Gargantua (Classic): Classic", "Golf (Queens on kings): Queens on kings",
		"Golf (Wrap-around): Wrap-around", "Klondike (Draw three): Draw three", "Spider (Two suits): Two suits",
		"Spider (One suit): One suit", "Klondike (Vegas): Vegas", "Klondike (Vegas, draw three): Vegas, draw three",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the games are %q", got)
	}
}

func TestEachFamilyHasOneRuleSetForNewcomers(t *testing.T) {
	for _, g := range rules.Games() {
		want := g.Family() == g && g.ID() != "spider" || g.ID() == "spider-one"
		if g.Traits().ForNewcomers != want {
			t.Errorf("%s is for newcomers: %t", g.ID(), !want)
		}
	}
}

func TestTraits(t *testing.T) {
	const parents, counts = " bakers-dozen beleaguered-castle ", " four-kings calculation "
	for name, c := range map[string]struct {
		holds func(rules.Traits) bool
		games string
	}{
		"two suits":      {func(t rules.Traits) bool { return t.Suits == 2 }, "spider-two"},
		"face-down hand": {func(t rules.Traits) bool { return t.HandFaceDown }, golfs + " tripeaks " + klondikes + " " + spiders},
		"no hand":        {func(t rules.Traits) bool { return t.Draw == 0 }, freeCells + parents + "fortress good-measure yukon"},
		"draws three":    {func(t rules.Traits) bool { return t.Draw == 3 }, "klondike-three klondike-three-vegas"},
		"no limit":       {func(t rules.Traits) bool { return t.Redeals == rules.NoLimit }, endless},
		"mixes suits":    {func(t rules.Traits) bool { return !t.BySuit }, golfs + counts + "frog pyramid tripeaks"},
		"counting":       {func(t rules.Traits) bool { return t.Counting }, counts},
		"like cards":     {func(t rules.Traits) bool { return t.Pruning.LikeCards }, endless},
		"free runs":      {func(t rules.Traits) bool { return t.Pruning.FreeRuns }, klondikes},
		"blocked cards":  {func(t rules.Traits) bool { return t.Pruning.BlockedCards }, klondikes + " yukon"},
		"spare draws":    {func(t rules.Traits) bool { return t.Pruning.SpareDraws }, golfs + " tripeaks"},
		"take down":      {func(t rules.Traits) bool { return t.TakeDown }, klondikes},
		"whole suits":    {func(t rules.Traits) bool { return t.WholeSuits }, spiders},
		"pairs":          {func(t rules.Traits) bool { return t.Pairs }, "pyramid"},
		"groups":         {func(t rules.Traits) bool { return t.Groups }, "yukon"},
		"clears":         {func(t rules.Traits) bool { return t.Clears }, golfs + " pyramid tripeaks"},
		"strokes":        {func(t rules.Traits) bool { return t.Strokes }, golfs},
		"by hand":        {func(t rules.Traits) bool { return t.Finish == rules.FinishByHand }, golfs + " pyramid tripeaks"},
		"on request":     {func(t rules.Traits) bool { return t.Finish == rules.FinishOnRequest }, counts + "frog"},
		"no pruning":     {func(t rules.Traits) bool { return t.Pruning == rules.Pruning{} }, spiders + " calculation"},
		"hand turns":     {func(t rules.Traits) bool { return t.Pruning.HandTurns }, withWaste + " four-kings four-seasons klondike klondike-vegas pyramid"},
	} {
		for _, g := range rules.Games() {
			if want := slices.Contains(strings.Fields(c.games), g.ID()); c.holds(g.Traits()) != want {
				t.Errorf("%s: %s is %t", g.ID(), name, !want)
			}
		}
	}
}

func TestSeries(t *testing.T) {
	for id, want := range map[string]string{
		"four-kings":  "23456789TJQK 468TQA3579JK 69Q258JA47TK 8Q37J26TA59K",
		"calculation": "A23456789TJQK 2468TQA3579JK 369Q258JA47TK 48Q37J26TA59K",
		"frog":        "",
	} {
		g, got := rulestest.Game(t, id), ""
		for _, p := range append(g.Piles(), 0) {
			for _, r := range g.Series(p) {
				got += rules.NewCard(r, rules.Clubs).String()[:1]
			}
			got += " "
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s counts %s", id, got)
		}
	}
}

func TestHandMove(t *testing.T) {
	for _, c := range []struct{ games, layout, want string }{
		{withWaste + " " + klondikes, "t1 *, h 9C", "h-w"},
		{withWaste + " " + klondikes, "t1 *, w 9C", "w-h"},
		{golfs, "t1 *, h 9C", "h-f1"},
		{golfs, "t1 *", "h-f1"},
		{spiders, "t1 *, h 9S", "h-t"},
		{"frog calculation", "h *", ""},
		{freeCells, "t1 *", ""},
	} {
		for id := range strings.FieldsSeq(c.games) {
			s := rulestest.Position(t, id, c.layout)
			if m, ok := s.HandMove(); ok != (c.want != "") || ok && m.String() != c.want {
				t.Errorf("%s: %s: %v, %t", id, c.layout, m, ok)
			}
		}
	}
}

func TestLiftable(t *testing.T) {
	t1, f1, hand := rules.Tableau.Pile(1), rules.Foundation.Pile(1), rules.Hand.Pile(0)
	for _, c := range []struct {
		games, layout string
		pile          rules.Pile
		want          int
	}{
		{"spider spider-two", "t1 9S 8H 7S 6S, h *", t1, 2},
		{spiders, "t1 (9S) 8S 7S 6S, h *", t1, 3},
		{spiders, "t1 9S 7S 6S, h *", t1, 2},
		{spiders, "h *", t1, 0},
		{spiders + " " + klondikes + " " + golfs, "t1 9S, h *", hand, 0},
		{withWaste, "h *", hand, 1},
		{klondikes + " gargantua gargantua-classic", "t1 (9S) 8H 7S 6H, h *", t1, 3},
		{"yukon", "t1 (9S) 8H 2S KH, t2 *", t1, 3},
		{"pyramid", "p1 8H, p2 9H, h *", rules.Place.Pile(1), 0},
		{"pyramid tripeaks", "p1 8H, h *", rules.Place.Pile(1), 1},
		{"harp", "t1 8H 7S 6H, h *", t1, 1},
		{"harp", "t1 KH QS JH, h *", t1, 3},
		{"freecell-kings", "t1 8H 7S 6H, c1 2C, c2 3C, c3 4C, t2 *", t1, 2},
		{"fortress bakers-dozen", "t1 8H 7H 6H, t2 *", t1, 1},
		{klondikes, "f1 A-3H, h *", f1, 1},
		{bySuit, "f1 A-3H, t1 *", f1, 0},
		{freeCells, "t1 *", hand, 0},
	} {
		for id := range strings.FieldsSeq(c.games) {
			if s := rulestest.Position(t, id, c.layout); s.Liftable(c.pile) != c.want {
				t.Errorf("%s: %s: %d lift from %v, want %d", id, c.layout, s.Liftable(c.pile), c.pile, c.want)
			}
		}
	}
}

func TestColumnsThatAreDealtRowsAreNotAlike(t *testing.T) {
	t1, t2, f1, f2 := rules.Tableau.Pile(1), rules.Tableau.Pile(2), rules.Foundation.Pile(1), rules.Foundation.Pile(2)
	spider, klondike := rulestest.Game(t, "spider"), rulestest.Game(t, "klondike")
	if spider.Alike(t1, t2) || !spider.Alike(t1, t1) || !spider.Alike(f1, f2) || !klondike.Alike(t1, t2) {
		t.Error("only Spider's columns should differ from one another")
	}
}
