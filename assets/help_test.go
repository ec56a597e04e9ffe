package assets

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
)

// ruleSets counts those of each family, by its id.
func ruleSets() map[string]int {
	sets := map[string]int{}
	for _, g := range rules.Games() {
		sets[g.Family().ID()]++
	}
	return sets
}

func TestEveryHelpPageIsOfAGame(t *testing.T) {
	pages, err := helpPages.ReadDir("help")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		if ruleSets()[strings.TrimSuffix(page.Name(), ".md")] == 0 {
			t.Errorf("%s is the page of no game", page.Name())
		}
	}
}

func TestEveryHelpPageHasTheSameShape(t *testing.T) {
	for id, sets := range ruleSets() {
		t.Run(id, func(t *testing.T) {
			h, ok := HelpFor(id)
			if !ok {
				t.Fatal("no page")
			}
			checkLine(t, h.Title, 20)
			checkLine(t, h.Blurb, 55)
			checkLine(t, h.Goal, 120)
			for _, line := range h.Brief {
				checkLine(t, line, 60)
			}
			var headings []string
			for _, s := range h.Sections {
				headings = append(headings, s.Heading)
				for _, item := range s.Items {
					checkLine(t, item, 240)
				}
			}
			want := []string{"Rules", "Tips"}
			if sets > 1 {
				want = []string{"Rules", "Other rules", "Tips"}
			}
			if !slices.Equal(headings, want) {
				t.Fatalf("headings %q, want %q", headings, want)
			}
			if tips := len(h.Sections[len(want)-1].Items); tips < 3 || tips > 4 {
				t.Errorf("%d tips", tips)
			}
			if page, _ := helpPages.ReadFile("help/" + id + ".md"); markdown(h) != strings.ReplaceAll(string(page), "\r", "") {
				t.Errorf("the parser lost part of the page, leaving:\n%s", markdown(h))
			}
		})
	}
}

func TestEveryGameHasItsOwnPlaceInTheMenu(t *testing.T) {
	taken := map[Listing]string{}
	for id, sets := range ruleSets() {
		h, _ := HelpFor(id)
		if !slices.Contains([]Kind{Classic, Small, Open, Long}, h.Kind) || h.Minutes < 1 || h.Skill < MostlyLuck || h.Skill > AllSkill {
			t.Errorf("%s is listed as %+v", id, h.Listing)
		}
		place := Listing{Kind: h.Kind, Place: h.Place}
		if other := taken[place]; other != "" {
			t.Errorf("%s has the place of %s", id, other)
		}
		taken[place] = id
		if len(h.OtherRules()) != sets-1 {
			t.Errorf("%s has %d rule sets, and describes %q", id, sets, h.OtherRules())
		}
	}
}

func checkLine(t *testing.T, line string, limit int) {
	t.Helper()
	if line == "" || len(line) > limit || strings.ContainsAny(line, "\n*_`[#<") {
		t.Errorf("%q is not a plain line of 1 to %d characters", line, limit)
	}
}

func markdown(h Help) string {
	page := fmt.Appendf(nil, listingFormat, h.Kind, h.Place, h.Minutes, h.Skill)
	page = fmt.Appendf(page, "# %s\n\n%s\n\n## Goal\n\n%s\n", h.Title, h.Blurb, h.Goal)
	for _, s := range append([]Section{{"In brief", h.Brief[:]}}, h.Sections...) {
		page = fmt.Appendf(page, "\n## %s\n\n- %s\n", s.Heading, strings.Join(s.Items, "\n- "))
	}
	return string(page)
}

func TestNoHelpForAnUnknownGame(t *testing.T) {
	for _, id := range []string{"", "no-such-game", "../help/golf"} {
		if _, ok := HelpFor(id); ok {
			t.Errorf("found a page for %q", id)
		}
	}
}
