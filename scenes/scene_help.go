package scenes

import (
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/ui"
)

// helpScene gives a game's rules and tips.
type helpScene struct {
	dialog
	help assets.Help
}

func newHelpScene(nav navigator, g *rules.Game) *helpScene {
	help, _ := assets.HelpFor(g.Family().ID())
	return &helpScene{dialog{nav: nav}, help}
}

func (h *helpScene) Build(page *ui.Page) {
	help := h.help
	speech := []string{help.Goal}
	for _, section := range help.Sections {
		speech = append(speech, section.Heading+". "+strings.Join(section.Items, " "))
	}
	h.build(page, help.Title, 640, func(c *ui.Column) {
		c.Paragraph(help.Goal, c.Strong(16))
		for _, section := range help.Sections {
			c.Heading(section.Heading)
			for _, item := range section.Items {
				c.Bullet(item)
			}
		}
		c.Heading("At the table")
		for _, item := range gestures {
			c.Bullet(item)
		}
	}, speech...)
}

var gestures = []string{
	"Drag a card, or tap it to send it to the best place.",
	"Hold or right-click a covered card to see it whole, or the waste to spread it out.",
	"Press ? for the keys.",
}
