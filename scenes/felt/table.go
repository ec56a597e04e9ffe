package felt

import (
	"solitaire/assets/msg"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// Table draws the cloth's printing, and the cards on it with their marks.
func (d Deck) Table(c *ui.Canvas, t *table.Cards, cloth ui.Rect) {
	l, sprites := t.Layout(), t.Sprites()
	if _, dance := t.Celebration(); !t.Celebrating() || dance < 1 {
		c.Opacity = 1 - dance
		drawZones(c, l)
		for _, slot := range l.Slots {
			drawSlot(c, t.Shown(), slot, t.SlotMark(slot.Spot))
			if t.Ringed(slot.Spot) {
				drawRing(c, l, l.Bounds(t.Shown(), slot.Spot))
			}
		}
		c.Opacity = 1
	}
	for len(sprites) > 0 && !sprites[0].Raised {
		d.Card(c, sprites[0], l.W, l.H)
		sprites = sprites[1:]
	}
	if t.Celebrating() {
		drawCheer(c, t, cloth)
	} else {
		drawTags(c, t)
	}
	if tray, ok := t.Tray(); ok {
		c.Panel(tray)
		c.Text(c.Words.Text(msg.Of("felt.tray")), tray.CutTop(table.TrayHeading), c.Note().Centred())
	}
	for _, s := range sprites {
		d.Card(c, s, l.W, l.H)
	}
	drawRun(c, t)
	if from, to, mark := t.Arrow(); mark != table.Unmarked {
		c.Arrow(from, to, 8, c.Theme.Panel)
		c.Arrow(from, to, 4.5, markColour(c.Look, mark))
	}
}
