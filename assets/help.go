package assets

import (
	"embed"
	"strings"
)

//go:embed help/*.md
var helpPages embed.FS

// Help is a game's help page.
type Help struct {
	Title    string
	Blurb    string    // one line for the menu
	Goal     string    // how the game is won
	Brief    [3]string // shown the first time the game is opened
	Sections []Section // Rules, perhaps Other rules, and Tips
}

// A Section is a heading over a list.
type Section struct {
	Heading string
	Items   []string
}

// HelpFor returns the help page of the game with the given id, if there is one.
//
// The pages are also the manual, so they are Markdown: a title, a blurb, a goal
// and then lists under headings, with each paragraph or item on one line.
func HelpFor(id string) (Help, bool) {
	page, err := helpPages.ReadFile("help/" + id + ".md")
	if err != nil {
		return Help{}, false
	}
	var h Help
	for part := range strings.SplitSeq(string(page), "\n## ") {
		heading, body, _ := strings.Cut(part, "\n")
		heading, body = strings.TrimSpace(heading), strings.TrimSpace(body)
		switch {
		case h.Title == "":
			h.Title, h.Blurb = strings.TrimPrefix(heading, "# "), body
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

func items(list string) []string {
	var all []string
	for line := range strings.Lines(list) {
		all = append(all, strings.TrimSpace(strings.TrimPrefix(line, "- ")))
	}
	return all
}
