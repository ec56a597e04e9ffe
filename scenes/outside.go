package scenes

import (
	"fmt"
	"strings"
	"time"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// What the router does with text from outside, and sends there.

// Open puts a game from outside on the table. One that is won is a solution to watch.
func (r *router) Open(g *play.Game) {
	if g.Won() {
		r.play(r.lobby.Watch(g))
	} else {
		r.play(r.lobby.Open(g))
	}
}

func (r *router) openText(text string) {
	g, err := record.Read(strings.NewReader(text))
	if err != nil {
		r.voice.notify("That can't be opened: " + err.Error())
		return
	}
	r.Open(g)
	r.voice.notify("Opened " + g.Title())
}

// visit follows the address in a browser. Going back first closes any dialog.
func (r *router) visit(link string) {
	r.location = Location{} // the browser has moved, so it must be told again
	named, notAName := rules.Find(link)
	switch {
	case link == "" && r.hasDialog():
		r.pop()
	case link == "":
		r.showMenu()
	case notAName == nil && !strings.Contains(link, "/"):
		r.Play(named)
	default:
		g, err := record.ReadLink(link)
		if err != nil {
			r.voice.notify("That link can't be opened: " + err.Error())
			return
		}
		r.play(r.lobby.Open(g)) // a link is to a position, even a won one
	}
}

// ExportPrefix starts the name of every exported file.
const ExportPrefix = "solitaire-games-"

func (r *router) exportAll() {
	r.platform.Export(ExportPrefix+r.platform.Now().Format(time.DateOnly)+".txt", r.profile.Export())
}

func (r *router) importAll(e ui.Event) {
	title, text := importReport(r.profile.Import(e.Text))
	if e.Source != "" {
		text += fmt.Sprintf("\nThe file was %s, the newest export there. To import another, drop it on this window.", e.Source)
	}
	r.push(newMessageScene(r, title, text))
}

func importReport(imported profile.Imported, err error) (title, text string) {
	if err != nil {
		return "Nothing was imported", err.Error()
	}
	heading, paragraphs := imported.Report()
	return heading.String(), msg.Join("join.lines", paragraphs...).String()
}
