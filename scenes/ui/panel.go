package ui

import "solitaire/assets/msg"

// Panel draws the raised ground of a dialog or a message.
func (c *Canvas) Panel(r Rect) {
	const radius = 14
	c.Glow(r.Moved(Point{Y: 4}), 16, Fade(Black, 0.5))
	c.Fill(r, radius, c.Theme.Panel)
	c.Outline(r, radius, 1, Fade(White, 0.12))
}

// Tile draws the ground of a large control.
func (c *Canvas) Tile(r Rect, state State) {
	c.Fill(r, radius, Fade(c.Theme.Panel, 0.88))
	c.Touched(r, state)
	c.Outline(r, radius, 1, Fade(White, 0.1+0.15*float64(state)))
}

// Row draws the ground of a control in a list, on a panel.
func (c *Canvas) Row(r Rect, state State) {
	c.Fill(r, radius, c.Theme.Button)
	c.Touched(r, state)
}

// Figure is a number with its name.
type Figure struct{ Value, Name msg.Message }

// Tally returns the figure of a whole number.
func Tally(n int, name msg.Key) Figure { return Figure{msg.Number(n), msg.Count(name, n)} }

// Figures adds figures on tiles, as many to a row as fit.
func (c *Column) Figures(all ...Figure) {
	across := min(len(all), int(c.W/76), 4)
	var row Rect
	for i, f := range all {
		if i%across == 0 {
			row = c.Take(64)
		}
		tile, name := row.Cell(i%across, across, 1, Gap), c.Note()
		c.Paint(tile, func(c *Canvas) { c.Fill(tile, radius, Fade(c.Theme.Button, 0.5)) })
		inner := tile.Inset(4, 8)
		name.Size = 12
		c.Label(inner.CutBottom(18), f.Name, name.Centred())
		c.Label(inner, f.Value, c.Strong(22).Centred())
	}
}
