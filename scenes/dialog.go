package scenes

import (
	"solitaire/assets"
	"solitaire/scenes/ui"
)

const panelRadius = 14

func drawPanel(c *ui.Canvas, r ui.Rect) {
	shadow := r
	shadow.Y += 4
	c.Glow(shadow, 16, ui.Fade(ui.Black, 0.5))
	c.Fill(r, panelRadius, c.Theme.Panel)
	c.Outline(r, panelRadius, 1, ui.Fade(ui.White, 0.12))
}

// dialog returns a scene in a panel as tall as its content, which scrolls if it
// must. A tap outside closes it.
func (a *App) dialog(title string, width float64, fill func(c *ui.Column)) *layer {
	const heading, padding = 56, 18
	var panel ui.Rect
	a.say(title)
	l := &layer{}
	l.build = func(p *ui.Page) {
		room := p.Bounds.Inset(6, 6+p.Bounds.H/100)
		panel = room.Centred(min(width, room.W), room.H)
		p.Paint(ui.Rect{}, func(c *ui.Canvas) { drawPanel(c, panel) })
		p.Scroll(func() (float64, ui.Rect) {
			column := ui.Column{Page: p, X: panel.X + padding, Y: 4, W: panel.W - 2*padding}
			fill(&column)
			height := column.Y + padding - ui.Gap
			panel = panel.Centred(panel.W, min(room.H, heading+height+2))
			return height, ui.Rect{X: panel.X, Y: panel.Y + heading, W: panel.W, H: panel.H - heading - 2}
		})
		top := ui.Rect{X: panel.X + padding, Y: panel.Y + 4, W: panel.W - padding - 6, H: heading - 4}
		p.Button(top.CutRight(48), ui.Button{Label: "Close", Icon: assets.IconClose, Shape: ui.Bare, Do: a.pop})
		p.Label(top, title, p.Strong(21))
	}
	l.input = func(e ui.Event) bool {
		// Not at once: the second half of a double click would close what the first opened.
		outside := e.Kind == ui.Press && !panel.Has(e.At) && a.now-l.since > 2*transition
		if outside {
			a.pop()
		}
		return outside
	}
	return l
}

// withInput gives a scene's own handler the first look at events.
func (l *layer) withInput(first func(e ui.Event) bool) *layer {
	rest := l.input
	l.input = func(e ui.Event) bool { return first(e) || rest(e) }
	return l
}

func (a *App) message(title, text string) *layer {
	defer a.say(text)
	return a.dialog(title, 460, func(c *ui.Column) {
		c.Paragraph(text, c.Body())
		c.Buttons(ui.Button{Label: "OK", Primary: true, Do: a.pop})
	})
}

// figure is a number with its name.
type figure struct{ value, name string }

// figures adds tiles, as many to a row as fit.
func figures(c *ui.Column, all ...figure) {
	across := min(len(all), int(c.W/76), 4)
	var row ui.Rect
	for i, f := range all {
		if i%across == 0 {
			row = c.Take(64)
		}
		tile, name := row.Cell(i%across, across, 1, ui.Gap), c.Note()
		c.Paint(tile, func(c *ui.Canvas) { c.Fill(tile, 10, ui.Fade(c.Theme.Button, 0.5)) })
		inner := tile.Inset(4, 8)
		name.Size = 12
		c.Label(inner.CutBottom(18), f.name, name.Centred())
		c.Label(inner, f.value, c.Strong(22).Centred())
	}
}
