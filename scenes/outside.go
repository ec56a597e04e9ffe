package scenes

import (
	"strings"
	"time"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/ui"
)

// What the router does with games and text from outside, and sends there.

// Continue opens the game in progress under these rules, or else deals one.
func (r *router) Continue(g *rules.Game) { r.Play(r.lobby.Continue(g)) }

// Open puts a game from outside on the table. One that is won is a solution to watch.
func (r *router) Open(g *play.Game) {
	if g.Won() {
		r.Play(r.lobby.Watch(g))
	} else {
		r.Play(r.lobby.Open(g))
	}
}

func (r *router) openText(text string) {
	g, err := record.Read(strings.NewReader(text))
	if err != nil {
		refusal := msg.Of("open.refused").With("cause", msg.OfError(err))
		r.voice.Notify(refusal)
		r.refuse(refusal)
		return
	}
	r.Open(g)
	r.voice.Notify(msg.Of("open.done").With("title", wording.Title(g)))
}

func (r *router) refuse(why msg.Message) {
	if r.platform.Refused != nil {
		r.platform.Refused(r.platform.Words.Text(why))
	}
}

// ExportPrefix starts the name of every exported file.
const ExportPrefix = "solitaire-games-"

func (r *router) exportAll() {
	r.platform.Export(ExportPrefix+r.frame.Date.Format(time.DateOnly)+".txt", r.profile.Export())
}

func (r *router) importAll(e ui.Event) {
	imported, err := r.profile.Import(e.Text)
	title, paragraphs := imported.Report()
	if err != nil {
		title, paragraphs = msg.Of("import.refusedTitle"), []msg.Message{msg.OfError(err)}
		r.refuse(msg.OfError(err))
	}
	if e.Source != "" {
		paragraphs = append(paragraphs, msg.Of("import.source").Literal("file", e.Source))
	}
	r.context.Tell(title, paragraphs...)
}
