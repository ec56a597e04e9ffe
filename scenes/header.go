package scenes

import (
	"math"

	"solitaire/scenes/ui"
)

// What the full screens other than the table share.

const (
	headerHeight = 56
	separator    = "  ·  "
)

func pageMargin(room ui.Rect) float64 { return math.Round(min(20, room.W/36)) }

// header adds a bar with buttons from its right, and returns the rest of it. On
// a bar narrower than roomy their labels are small.
func header(page *ui.Page, nav navigator, bar ui.Rect, roomy float64, buttons ...command) ui.Rect {
	page.Paint(bar, func(c *ui.Canvas) { c.Fill(bar, 0, ui.Fade(c.Theme.Panel, 0.82)) })
	rest := bar.Inset(pageMargin(bar)/2, 4)
	for _, c := range buttons {
		b := brief(nav, c)
		b.Shape = ui.Flat
		width := page.Width(b)
		if bar.W < roomy {
			b.Shape, width = ui.Stacked, max(ui.Touch, page.Strong(11).Width(b.Label)+8)
		}
		page.Button(rest.CutRight(width), b)
	}
	return rest
}
