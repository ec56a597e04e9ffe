package scenes

import (
	"solitaire/scenes/ui"
)

// moreScene has a button for everything that the toolbar has no room for.
type moreScene struct{ dialog }

func newMoreScene(nav navigator) *moreScene { return &moreScene{dialog{nav: nav}} }

func (m *moreScene) Build(page *ui.Page) {
	groups := []struct {
		name     string
		commands []command
	}{
		{"Coach", []command{askVerdict, showMe, rewind, reviewGame}},
		{"This game", []command{openHelp, takeLesson, restart, turnHand, spreadPile, showSeries, scorecard, dealByNumber, previousGame}},
		{"Games as text", []command{copyGame, pasteGame, copyBoard, shareGame}},
		{"Solitaire", []command{openLibrary, openStats, openSettings, openKeys, fullScreen}},
	}
	m.build(page, "More", 620, func(c *ui.Column) {
		across := max(1, int(c.W/270))
		for _, group := range groups {
			var row ui.Rect
			n := 0
			for _, command := range group.commands {
				b := button(m.nav, command)
				b.Shape = ui.Listed
				if b.Do == nil {
					continue
				}
				if n == 0 {
					c.Heading(group.name)
				}
				if n%across == 0 {
					row = c.Take(ui.Touch)
				}
				c.Button(row.Cell(n%across, across, 1, ui.Gap), b)
				n++
			}
		}
	})
}
