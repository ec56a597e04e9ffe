package felt

import (
	"math"

	"solitaire/assets"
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
		for _, slot := range l.Slots {
			drawTag(c, t, slot.Spot)
		}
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

// drawCheer draws the words and the falling suits behind the dance of a win.
func drawCheer(c *ui.Canvas, t *table.Cards, felt ui.Rect) {
	seconds, strength := t.Celebration()
	side := min(felt.W, felt.H)
	c.Opacity = strength
	c.Fill(felt, 0, ui.Fade(ui.Black, 0.25))
	c.Clipped(felt, func() {
		for i := range 64 {
			// Multiples of irrational numbers scatter evenly.
			n := float64(i)
			x, y, depth := math.Mod(n*math.Phi, 1), math.Mod(n*math.Sqrt2, 1), math.Mod(n*math.E, 1)
			at := ui.Point{X: felt.X + felt.W*x + 18*math.Sin(2*seconds+n), Y: felt.Y + felt.H*math.Mod(y+seconds*(0.1+0.12*depth), 1)}
			tint := [...]ui.Colour{c.Theme.Accent, ui.Alarm, ui.Alarm, ui.White}[i%4]
			Sign(c, assets.Suit(i%4), at, side/40*(1+math.Floor(2*depth)/2), seconds*(depth-0.5)*4, ui.Fade(tint, 0.4+0.5*depth))
		}
	})
	c.Text(c.Words.Text(msg.Of("win.title")), felt, ui.Style{Size: math.Round(side / 11), Colour: c.Theme.Accent, Align: 0.5})
	c.Opacity = 1
}
