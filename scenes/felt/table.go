package felt

import (
	"math"
	"strconv"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

var rankNames = [...]string{"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

var nextNames, numerals = func() (next [len(rankNames)]string, numerals [105]string) {
	for r, name := range rankNames {
		next[r] = "Next " + name
	}
	for n := range numerals {
		numerals[n] = strconv.Itoa(n)
	}
	return next, numerals
}()

// Table draws the cards on the cloth, with their marks.
func (d Deck) Table(c *ui.Canvas, t *table.Cards, cloth ui.Rect) {
	l, sprites := t.Layout(), t.Sprites()
	if _, dance := t.Celebration(); !t.Celebrating() || dance < 1 {
		c.Opacity = 1 - dance
		for _, slot := range l.Slots {
			drawSlot(c, t.Shown(), slot, t.SlotMark(slot.Spot))
		}
		c.Opacity = 1
	}
	for len(sprites) > 0 && !sprites[0].Raised {
		d.Card(c, sprites[0], l.W, l.H)
		sprites = sprites[1:]
	}
	for _, slot := range l.Slots {
		if !t.Celebrating() {
			drawTag(c, t.Shown(), slot)
		}
	}
	if t.Spreading() {
		c.Fill(cloth, 0, ui.Fade(c.Theme.Panel, 0.9))
		c.Text("From the bottom card to the top. Tap to gather them up.", ui.Rect{X: l.Area.X, Y: cloth.Y, W: l.Area.W, H: 26}, c.Note().Centred())
	}
	if t.Celebrating() {
		drawCheer(c, t, cloth)
	}
	for _, s := range sprites {
		d.Card(c, s, l.W, l.H)
	}
	if from, to, mark := t.Arrow(); mark != table.Unmarked {
		c.Arrow(from, to, 8, c.Theme.Panel)
		c.Arrow(from, to, 4.5, markColour(c.Look, mark))
	}
}

// drawSlot draws a place on the felt and, if it is empty, what it takes.
func drawSlot(c *ui.Canvas, s *rules.State, slot table.Slot, mark table.Mark) {
	r, radius, ink := slot.Inset(0.5, 0.5), slot.W*assets.CornerRadius, ui.Fade(ui.White, 0.3)
	c.Fill(r, radius, ui.Fade(ui.Black, 0.13))
	switch line := max(1, slot.W/80); {
	case mark == table.Unmarked && slot.Pile.Kind() == rules.Foundation:
		// A rim that shows round its cards tells a foundation from its neighbours.
		c.Outline(slot.Inset(-1.5*line, -1.5*line), radius+1.5*line, line, ui.Fade(c.Theme.Accent, 0.6))
	case mark == table.Unmarked:
		c.Outline(r, radius, line, ui.Fade(ui.White, 0.2))
	default:
		ink = markColour(c.Look, mark)
		c.Fill(r, radius, ui.Fade(ink, 0.25))
		c.Outline(r, radius, 2.5, ink)
	}
	rank, takes := table.Takes(s, slot.Pile)
	switch kind := slot.Pile.Kind(); {
	case s.Top(slot.Pile) != 0 || slot.Turned:
	case kind == rules.Hand && s.Redeals() > 0:
		c.Icon(assets.IconRedeal, r, 0.56*slot.W, ui.Fade(ui.White, 0.75))
	case kind == rules.Hand:
		c.Icon(assets.IconNoRedeal, r, 0.5*slot.W, ink)
	case kind == rules.Tableau && !takes:
		c.Icon(assets.IconClose, r, 0.4*slot.W, ui.Fade(ui.White, 0.18))
	default:
		c.Text(rankNames[rank], r, ui.Style{Size: 0.46 * slot.W, Colour: ink, Align: 0.5})
	}
}

// drawTag draws what a pile's cards do not show: how many the hand and the stock
// hold, the redeals left, and what a counting foundation counts by and needs next.
func drawTag(c *ui.Canvas, s *rules.State, slot table.Slot) {
	style := c.Strong(min(24, max(11, math.Round(slot.W*0.15)))).Centred()
	r := slot.Inset(slot.W*0.03, slot.W*0.03)
	band := func(text string) { // over the index at the foot, which the one at the top repeats
		at := r.CutBottom(max(16, slot.W*0.23))
		c.Fill(at, slot.W*0.05, c.Theme.Panel)
		c.Text(text, at, style)
	}
	pill := func(ems float64) ui.Rect {
		at := r.CutBottom(style.Size*1.7).Centred(style.Size*ems, style.Size*1.5)
		c.Fill(at, at.H/2, ui.Fade(c.Theme.Panel, 0.92))
		return at
	}
	switch kind, n := slot.Pile.Kind(), len(s.Cards(slot.Pile)); {
	case kind == rules.Hand && !slot.Turned:
		r.CutBottom(slot.W * 0.04)
		if s.Redeals() > 0 {
			at := pill(2.7).Inset(style.Size*0.35, 0)
			c.Icon(assets.IconRedeal, at.CutLeft(style.Size*1.15), style.Size*1.15, c.Theme.Accent)
			c.Text(numerals[s.Redeals()], at, style)
		}
		if n > 0 {
			c.Text(numerals[n], pill(2.3), style)
		}
	case kind == rules.Stock && n > 0:
		band(numerals[n])
	case kind == rules.Index:
		c.Fill(slot.Rect, slot.W*assets.CornerRadius, ui.Fade(c.Theme.Edge, 0.38))
		band([...]string{"", "By ones", "By twos", "By threes", "By fours"}[slot.Pile.Number()])
	case kind == rules.Foundation && s.Cards(rules.Index.Pile(1)) != nil:
		if rank, _ := table.Takes(s, slot.Pile); rank != 0 {
			style.Colour = c.Theme.Accent
			band(nextNames[rank])
		}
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
	c.Text("You won!", felt, ui.Style{Size: math.Round(side / 11), Colour: c.Theme.Accent, Align: 0.5})
	c.Opacity = 1
}
