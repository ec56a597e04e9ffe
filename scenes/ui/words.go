package ui

import "solitaire/assets/msg"

// Measure returns the width of a message on one line.
func (l Look) Measure(m msg.Message, s Style) float64 { return s.Width(l.Words.Text(m)) }

// Wrap breaks a message into lines no wider than width.
func (l Look) Wrap(m msg.Message, s Style, width float64) []string {
	return s.Wrap(l.Words.Text(m), width)
}

// Label adds a message on one line, made smaller if it would not fit.
func (p *Page) Label(r Rect, m msg.Message, s Style) { p.Lines(r, r.H, []string{p.Words.Text(m)}, s) }

// Lines adds the lines of a wrapped message from the top of r, each of this height.
func (p *Page) Lines(r Rect, height float64, lines []string, s Style) {
	for _, line := range lines {
		r, s := r.CutTop(height), s.Fit(line, r.W)
		p.Paint(r, func(c *Canvas) { c.Text(line, r, s) })
	}
}

type phrase struct {
	words *msg.Catalogue
	key   msg.Key
	value string
}

// Phrase words a message whose only argument is "value". The text is cached, so
// that drawing code may ask for it in every frame.
func (c *Canvas) Phrase(key msg.Key, value string) string {
	p := phrase{c.Words, key, value}
	if c.phrases == nil {
		c.phrases = map[phrase]string{}
	}
	if c.phrases[p] == "" {
		c.phrases[p] = c.Words.Text(msg.Of(key).Literal("value", value))
	}
	return c.phrases[p]
}
