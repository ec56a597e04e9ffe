package scene

import (
	"math"

	"solitaire/scenes/ui"
)

// What the full screens other than the table share.

// HeaderHeight is the height of the bar at the top.
const HeaderHeight = 56

// PageMargin returns the margin of a page.
func PageMargin(room ui.Rect) float64 { return math.Round(min(20, room.W/36)) }

// Header adds a bar with buttons from its right, and returns the rest of it. On
// a bar narrower than roomy their labels are small.
func (x Context) Header(page *ui.Page, bar ui.Rect, roomy float64, buttons ...*Command) ui.Rect {
	page.Paint(bar, func(c *ui.Canvas) { c.Fill(bar, 0, ui.Fade(c.Theme.Panel, 0.82)) })
	rest := bar.Inset(PageMargin(bar)/2, 4)
	for _, c := range buttons {
		b := x.Brief(c)
		b.Shape = ui.Flat
		width := page.Width(b)
		if bar.W < roomy {
			b.Shape, width = ui.Stacked, max(ui.Touch, page.Measure(b.Label, page.Strong(11))+8)
		}
		page.Button(rest.CutRight(width), b)
	}
	return rest
}
