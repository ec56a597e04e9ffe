package assets

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed help/*.md
var helpPages embed.FS

// Help is a game's help page.
type Help struct {
	Listing
	Title    string
	Blurb    string    // one line for the menu
	Goal     string    // how the game is won
	Brief    [3]string // shown the first time the game is opened
	Sections []Section // Rules, perhaps Other rules, and Tips
}

// Listing is what the menu needs of a game. Its figures are estimates.
type Listing struct {
	Kind    Kind
	Place   int // among its kind, from 1: the familiar and gentle come first
	Minutes int // that a game takes
	Skill   Skill
}

// listingFormat is the front matter of a page.
const listingFormat = "---\nkind: %s\nplace: %d\nminutes: %d\nskill: %d\n---\n\n"

// Kind is a group of games in the menu.
type Kind string

// The kinds.
const (
	Classic Kind = "classic"
	Small   Kind = "small" // one pack, turned a card at a time
	Open    Kind = "open"  // every card is in view
	Long    Kind = "long"  // two packs
)

// Skill is how much of a game is up to the player.
type Skill uint8

// The levels of skill.
const (
	MostlyLuck Skill = iota + 1
	LuckAndSkill
	MostlySkill
	AllSkill
)

// A Section is a heading over a list.
type Section struct {
	Heading string
	Items   []string
}

// HelpFor returns the help page of the game with the given id, if there is one.
//
// The pages are also the manual, so they are Markdown: front matter, a title, a
// blurb, a goal and then lists under headings, with each paragraph or item on one line.
func HelpFor(id string) (Help, bool) {
	page, err := helpPages.ReadFile("help/" + id + ".md")
	if err != nil {
		return Help{}, false
	}
	var h Help
	front, text, _ := strings.Cut(string(page), "\n# ")
	if _, err := fmt.Sscanf(front, listingFormat, &h.Kind, &h.Place, &h.Minutes, &h.Skill); err != nil {
		return Help{}, false
	}
	for part := range strings.SplitSeq(text, "\n## ") {
		heading, body, _ := strings.Cut(part, "\n")
		heading, body = strings.TrimSpace(heading), strings.TrimSpace(body)
		switch {
		case h.Title == "":
			h.Title, h.Blurb = heading, body
		case heading == "Goal":
			h.Goal = body
		case heading == "In brief":
			copy(h.Brief[:], items(body))
		default:
			h.Sections = append(h.Sections, Section{heading, items(body)})
		}
	}
	return h, true
}

// OtherRules returns what the page says of the game's other rule sets.
func (h Help) OtherRules() []string {
	for _, s := range h.Sections {
		if s.Heading == "Other rules" {
			return s.Items
		}
	}
	return nil
}

func items(list string) []string {
	var all []string
	for line := range strings.Lines(list) {
		all = append(all, strings.TrimSpace(strings.TrimPrefix(line, "- ")))
	}
	return all
}
