package games

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/scenes/geom"
)

var update = flag.Bool("update", false, "write the manual's help pages from the catalogue")

func TestEveryGameIsListedOnce(t *testing.T) {
	want := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Family() != g })
	if len(Families()) != len(want) || slices.ContainsFunc(want, func(g *rules.Game) bool { return !slices.Contains(Families(), g) }) {
		t.Errorf("%d games are listed, of %d", len(Families()), len(want))
	}
	for _, group := range Groups {
		for _, l := range group.Games {
			if l.Minutes < 1 || !msg.English().Has(l.SkillName().Key()) || !msg.English().Has(group.Title().Key()) {
				t.Errorf("%+v in %s", l, group.ID)
			}
		}
	}
}

func TestEveryEmblemIsOfCardsAndFitsItsRoom(t *testing.T) {
	room, seen := geom.Rect{X: 10, Y: 20, W: 180, H: 120}, map[Emblem]bool{}
	for _, l := range Listings(Groups) {
		backs := 0
		for _, c := range l.Emblem.Fit(room) {
			if c.Card == 0 {
				backs++
			}
			if b := c.bounds(); c.Rect.W < 30 || b.Overlap(room.Inset(-1, -1)) < b.W*b.H-0.01 {
				t.Errorf("%s has a card at %v", l.ID, b)
			}
		}
		if backs != strings.Count(string(l.Emblem), "#") || seen[l.Emblem] {
			t.Errorf("the emblem of %s names a card wrongly, or is another game's too", l.ID)
		}
		seen[l.Emblem] = true
	}
}

func TestEveryHelpPageHasTheSameShape(t *testing.T) {
	for _, g := range Families() {
		check := func(limit int, lines ...msg.Message) {
			for _, line := range lines {
				if text := line.String(); !msg.English().Has(line.Key()) || len(text) > limit || strings.ContainsAny(text, "\n*_`[#<") {
					t.Errorf("%q is not a plain line of at most %d characters", text, limit)
				}
			}
		}
		check(28, Blurb.Of(g))
		check(120, Goal.Of(g))
		check(60, Brief.Items(g)...)
		check(240, slices.Concat(Rules.Items(g), OtherRules.Items(g), Tips.Items(g))...)
		tips := len(Tips.Items(g))
		if len(Brief.Items(g)) != 3 || Rules.Items(g) == nil || tips < 3 || tips > 4 || len(OtherRules.Items(g)) != len(RuleSets(g))-1 {
			t.Errorf("the page of %s has the wrong number of items", g.ID())
		}
	}
}

func TestEachOtherRuleSetIsDescribedUnderItsOwnName(t *testing.T) {
	for _, g := range rules.Games() {
		if text := Difference(g).String(); strings.HasPrefix(text, g.Traits().RuleSet+": ") == (g == g.Family()) {
			t.Errorf("%s: %q", g.ID(), text)
		}
	}
}

func TestTheManualHasEachHelpPage(t *testing.T) {
	for _, g := range Families() {
		page := fmt.Appendf(nil, "<!-- `go generate ./scenes/games` writes this page from assets/msg/en/help.json. -->\n\n# %s\n\n%s\n\n## %s\n\n%s\n",
			g.Name(), Blurb.Of(g), Goal.Heading(), Goal.Of(g))
		for _, part := range []Part{Brief, Rules, OtherRules, Tips} {
			for i, item := range part.Items(g) {
				if i == 0 {
					page = fmt.Appendf(page, "\n## %s\n\n", part.Heading())
				}
				page = fmt.Appendf(page, "- %s\n", item)
			}
		}
		name := "../../assets/help/" + g.ID() + ".md"
		if *update {
			if err := os.WriteFile(name, page, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if text, err := os.ReadFile(name); strings.ReplaceAll(string(text), "\r", "") != string(page) {
			t.Errorf("%s is out of date (%v): run go generate ./scenes/games", name, err)
		}
	}
}

func TestTheRulesInBriefCountTheRedealsOfEachRuleSet(t *testing.T) {
	phrases := map[int]string{rules.NoLimit: "as often as you like", 0: "no redeal", 1: "one redeal", 2: "two redeals", 3: "three redeals"}
	for _, g := range rules.Games() {
		for _, line := range Brief.Items(g) {
			if text := line.String(); len(text) > 60 || strings.Contains(text, "redeal") && !strings.Contains(text, phrases[g.Traits().Redeals]) {
				t.Errorf("%s: %q", g.ID(), text)
			}
		}
	}
}
