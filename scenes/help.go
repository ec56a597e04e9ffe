package scenes

import (
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/ui"
)

func (a *App) helpScene(g *rules.Game) *layer {
	help, _ := assets.HelpFor(g.Family().ID())
	l := a.dialog(g.Family().Name(), 640, func(c *ui.Column) {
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
	})
	a.say(help.Goal)
	for _, section := range help.Sections {
		a.say(section.Heading + ". " + strings.Join(section.Items, " "))
	}
	return l
}

var gestures = []string{
	"Drag a card, or tap it to send it to the best place.",
	"Hold or right-click a covered card to see it whole, or the waste to spread it out.",
	"Press ? for the keys.",
}

func (a *App) keysScene() *layer {
	rows := [][2]string{
		{"Arrows", "Move between piles or buttons"},
		{"Up, Down", "In a column: take more or less of a run"},
		{"Enter", "Pick up, then put down; play the hint"},
		{"Space", "Play the card as a tap would"},
		{"Tab", "Go to the buttons; Escape comes back"},
	}
	for _, c := range commands {
		if len(c.keys) > 0 {
			rows = append(rows, [2]string{strings.Join(c.keys[:min(2, len(c.keys))], ", "), c.label})
		}
	}
	l := a.dialog("Keys", 820, func(c *ui.Column) {
		across, keys := max(1, int(c.W/380)), c.Strong(14)
		down := (len(rows) + across - 1) / across
		keys.Colour = c.Theme.Accent
		all := c.Take(float64(down) * 28)
		for i, row := range rows {
			cell := all.Cell(i%down*across+i/down, across, down, 0)
			c.Label(cell.CutLeft(80), row[0], keys)
			c.Label(cell, row[1], c.Body())
		}
		c.Paragraph("Cmd works wherever Ctrl does.", c.Note())
	})
	for _, row := range rows {
		a.say(row[0] + ": " + row[1] + ".")
	}
	return l
}
