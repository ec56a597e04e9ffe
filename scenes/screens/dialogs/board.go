package dialogs

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// BoardRules asks which rules another program's board is to be played by. Nothing
// is opened until one is chosen, so closing it keeps the game on the table.
type BoardRules struct {
	scene.Dialog
	Fits   []*rules.Game
	Choose func(*rules.Game)
}

// Build fills the page.
func (d *BoardRules) Build(page *ui.Page) {
	family := d.Fits[0].Family()
	question, name := msg.Of("open.rulesNotSaid").With("game", wording.Game(family)), wording.RuleSet
	if slices.ContainsFunc(d.Fits, func(g *rules.Game) bool { return g.Family() != family }) {
		question, name = msg.Of("open.gameNotSaid"), wording.Game
	}
	var note msg.Message
	if slices.ContainsFunc(d.Fits, profile.HasBank) {
		note = msg.Of("open.vegas")
	}
	d.Layout(page, msg.Of("open.whichRules"), 460, func(c *ui.Column) {
		c.Paragraph(question, c.Body())
		for games := range slices.Chunk(d.Fits, 2) {
			var buttons []ui.Button
			for _, g := range games {
				buttons = append(buttons, ui.Button{Label: name(g), ID: g.ID(), Primary: g == d.Fits[0], Do: func() {
					d.Pop()
					d.Choose(g)
				}})
			}
			c.Buttons(buttons...)
		}
		c.Paragraph(note, c.Note())
		c.Buttons(ui.Button{Label: msg.Of("open.cancel"), Do: d.Pop})
	}, msg.Sentences(question, note))
}
