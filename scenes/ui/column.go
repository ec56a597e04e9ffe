package ui

import "slices"

// Column lays things out from top to bottom.
type Column struct {
	*Page
	X, Y, W float64
}

// Take returns the next strip, and leaves a gap after it.
func (c *Column) Take(h float64) Rect {
	c.Y += h + Gap
	return Rect{X: c.X, Y: c.Y - h - Gap, W: c.W, H: h}
}

// Beside fills two columns side by side, the left with a share of the width. If
// the column is narrower than least, the right one goes below instead.
func (c *Column) Beside(least, share float64, left, right func(*Column)) {
	const gutter = 3 * Gap
	if c.W < least {
		left(c)
		right(c)
		return
	}
	l, r := *c, *c
	l.W = share * (c.W - gutter)
	r.X, r.W = c.X+l.W+gutter, c.W-l.W-gutter
	left(&l)
	right(&r)
	c.Y = max(l.Y, r.Y)
}

// Paragraph adds wrapped text.
func (c *Column) Paragraph(text string, s Style) {
	lines := s.Wrap(text, c.W)
	r := c.Take(float64(len(lines)) * s.LineHeight())
	for _, line := range lines {
		c.Label(r.CutTop(s.LineHeight()), line, s)
	}
}

// Heading starts a section.
func (c *Column) Heading(text string) {
	s := c.Strong(14)
	s.Colour = c.Theme.Accent
	r := c.Take(24)
	c.Label(r.CutBottom(18), text, s)
}

// Bullet adds an item of a list.
func (c *Column) Bullet(text string) {
	const indent = 16
	c.Label(Rect{X: c.X + 2, Y: c.Y, W: indent, H: c.Body().LineHeight()}, "•", c.Note())
	c.X, c.W = c.X+indent, c.W-indent
	c.Paragraph(text, c.Body())
	c.X, c.W = c.X-indent, c.W+indent
}

// Buttons adds buttons of equal width, as many to a row as fit.
func (c *Column) Buttons(buttons ...Button) {
	widest := 1.0
	for _, b := range buttons {
		widest = max(widest, c.Width(b)-16)
	}
	across := max(1, int((c.W+Gap)/(widest+6+Gap)))
	rows := max(1, (len(buttons)+across-1)/across)
	for row := range slices.Chunk(buttons, max(1, (len(buttons)+rows-1)/rows)) {
		r := c.Take(Touch)
		for i, b := range row {
			c.Button(r.Cell(i, len(row), 1, Gap), b)
		}
	}
}

// Choice adds a labelled set of choices, on one line where there is room.
func (c *Column) Choice(label string, names []string, chosen int, choose func(i int)) {
	buttons, needed := make([]Button, len(names)), 0.0
	for i, name := range names {
		buttons[i] = Button{Label: name, Spoken: label + ": " + name, ID: label + name, Chosen: i == chosen, Do: func() {
			c.Say(name + " chosen")
			choose(i)
		}}
		if i == chosen {
			buttons[i].Spoken += ", chosen"
		}
		needed = max(needed, (c.Width(buttons[i])+Gap)*float64(len(names)))
	}
	right := *c
	right.W = max(needed, c.W*0.68)
	if c.W < 400 {
		right.W = max(needed, c.W*0.45)
	}
	if c.Body().Width(label)+Gap > c.W-right.W {
		c.Label(c.Take(20), label, c.Body())
		c.Y -= Gap / 2
		c.Buttons(buttons...)
		return
	}
	right.X += c.W - right.W
	c.Label(c.Take(Touch), label, c.Body())
	right.Buttons(buttons...)
}
