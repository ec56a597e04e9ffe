package scene

import (
	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/scenes/ui"
)

// Dialog is for embedding in a scene that is a panel over the others. It is as
// tall as its content, which scrolls if it must. A tap outside closes it.
type Dialog struct {
	Context

	room, panel ui.Rect
	announced   bool
}

// Layout lays the dialog out. The first time, it also speaks the title, and what
// else there is to read.
func (d *Dialog) Layout(p *ui.Page, title msg.Message, width float64, fill func(c *ui.Column), speech ...msg.Message) {
	const heading, padding = 56, 18
	if !d.announced {
		d.announced = true
		for _, text := range append([]msg.Message{title}, speech...) {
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
	p.Button(top.CutRight(48), ui.Button{Label: msg.Of("dialog.close"), Icon: assets.IconClose, Shape: ui.Bare, Do: d.Pop})
	p.Label(top, title, p.Strong(21))
}

// Handle closes the dialog at a tap outside it.
func (d *Dialog) Handle(_ *ui.Page, e ui.Event) bool {
	outside := e.Kind == ui.Press && !d.panel.Has(e.At)
	if outside {
		d.Pop()
	}
	return outside
}

// Question is a dialog that asks before something is done. No is the safe answer.
type Question struct {
	Dialog
	Title, Text, No, Yes msg.Message
	Do                   func()
}

// Ask opens a question.
func (x Context) Ask(q Question) {
	q.Context = x
	x.Push(&q)
}

// Build fills the page.
func (q *Question) Build(page *ui.Page) {
	q.Layout(page, q.Title, 420, func(c *ui.Column) {
		c.Paragraph(q.Text, c.Body())
		c.Buttons(ui.Button{Label: q.No, Primary: true, Do: q.Pop}, ui.Button{Label: q.Yes, Do: func() {
			q.Pop()
			q.Do()
		}})
	}, q.Text)
}
