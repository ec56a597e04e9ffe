package scenes

import (
	"strings"

	"solitaire/scenes/ui"
)

// keysScene lists the keys.
type keysScene struct{ dialog }

func newKeysScene(nav navigator) *keysScene { return &keysScene{dialog{nav: nav}} }

func (k *keysScene) Build(page *ui.Page) {
	rows := [][2]string{
		{"Arrows", "Move between piles or buttons"},
		{"Up, Down", "Along a column: take more or less of a run"},
		{"Enter", "Pick up, then put down; play the hint"},
		{"Space", "Play the card as a tap would"},
		{"1 to 5", "Put the turned card on that waste"},
		{"Tab", "Go to the buttons; Escape comes back"},
	}
	for _, c := range commands {
		if len(c.keys) > 0 {
			rows = append(rows, [2]string{strings.Join(c.keys[:min(2, len(c.keys))], ", "), c.label})
		}
	}
	var speech []string
	for _, row := range rows {
		speech = append(speech, row[0]+": "+row[1]+".")
	}
	k.build(page, "Keys", 820, func(c *ui.Column) {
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
	}, speech...)
}
