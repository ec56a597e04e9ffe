package scenes

import (
	"solitaire/assets"
	"solitaire/scenes/ui"
)

// dialog is for embedding in a scene that is a panel over the others. It is as
// tall as its content, which scrolls if it must. A tap outside closes it.
type dialog struct {
	still
	nav navigator

	room, panel ui.Rect
	announced   bool
}

// build lays the dialog out. The first time, it also speaks the title, and what
// else there is to read.
func (d *dialog) build(p *ui.Page, title string, width float64, fill func(c *ui.Column), speech ...string) {
	const heading, padding = 56, 18
	if !d.announced {
		d.announced = true
		for _, text := range append([]string{title}, speech...) {
			p.Say(text)
		}
	}
	room := p.Bounds.Inset(6, 6+p.Bounds.H/100)
	// When its content shrinks it stays as high, so that its first buttons stay under the pointer.
	lowest := room.Y + room.H
	if room == d.room {
		lowest = d.panel.Y
	}
	d.room, d.panel = room, room.Centred(min(width, room.W), room.H)
	p.Paint(ui.Rect{}, func(c *ui.Canvas) { c.Panel(d.panel) })
	p.Scroll(func() (float64, ui.Rect) {
		column := ui.Column{Page: p, X: d.panel.X + padding, Y: 4, W: d.panel.W - 2*padding}
		fill(&column)
		height := column.Y + padding - ui.Gap
		d.panel = d.panel.Centred(d.panel.W, min(room.H, heading+height+2))
		d.panel.Y = min(d.panel.Y, lowest)
		return height, ui.Rect{X: d.panel.X, Y: d.panel.Y + heading, W: d.panel.W, H: d.panel.H - heading - 2}
	})
	top := ui.Rect{X: d.panel.X + padding, Y: d.panel.Y + 4, W: d.panel.W - padding - 6, H: heading - 4}
	p.Button(top.CutRight(48), ui.Button{Label: "Close", Icon: assets.IconClose, Shape: ui.Bare, Do: d.nav.pop})
	p.Label(top, title, p.Strong(21))
}

func (d *dialog) Handle(_ *ui.Page, e ui.Event) bool {
	outside := e.Kind == ui.Press && !d.panel.Has(e.At)
	if outside {
		d.nav.pop()
	}
	return outside
}
