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
	game *rules.Game
}

func newHelpScene(nav navigator, g *rules.Game) *helpScene {
	help, _ := assets.HelpFor(g.Family().ID())
	help.Sections = append(help.Sections, assets.Section{Heading: "At the table", Items: gestures(g, nav.byTouch())})
	return &helpScene{dialog{nav: nav}, help, g}
}

func (h *helpScene) Build(page *ui.Page) {
	help := h.help
	speech := []string{help.Goal}
	for _, section := range help.Sections {
		speech = append(speech, section.Heading+". "+strings.Join(section.Items, " "))
	}
	h.build(page, help.Title, 640, func(c *ui.Column) {
		c.Paragraph(help.Goal, c.Strong(16))
		lesson := commands[takeLesson]
		c.Buttons(ui.Button{Label: lesson.label, Icon: lesson.icon, Do: func() { h.nav.teach(h.game) }})
		for _, section := range help.Sections {
			c.Heading(section.Heading)
			for _, item := range section.Items {
				c.Bullet(item)
			}
		}
	}, speech...)
}

// gestures says how a game's moves are made, with a finger or else with a mouse and keys.
func gestures(g *rules.Game, touch bool) []string {
	all := []string{"Drag a card, or tap it to send it to the best place."}
	if len(g.Piles(rules.Waste)) > 1 {
		all = append(all, "Tap a waste to put the turned card on it. If its top card fits a foundation, a tap on that card plays it: tap below it instead.")
	}
	if g.MovesSingly(rules.Tableau.Pile(1)) {
		all = append(all, "Drag a whole run, and its cards move one at a time, if spaces or other columns give them somewhere to wait.")
	}
	const look = " a covered card to see it whole, or the waste to spread it out."
	if touch {
		return append(all, "Touch and hold"+look)
	}
	for i := range all {
		all[i] = clicks.Replace(all[i])
	}
	return append(all, "Hold or right-click"+look, "Press ? for the keys.")
}

var clicks = strings.NewReplacer("Tap ", "Click ", " tap ", " click ")
