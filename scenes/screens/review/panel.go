package review

import (
	"fmt"
	"slices"
	"strconv"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/scenes/ui"
)

// buildWords adds the closing sentence, the moves that are picked out, and what
// there is to say of the move on show.
func (s *Screen) buildWords(page *ui.Page) {
	room, roomy := s.regions.words, s.regions.roomy
	page.Scroll(func() (float64, ui.Rect) {
		margin, sentence := 10.0, page.Strong(15)
		if roomy {
			margin, sentence = 18, page.Strong(21)
		}
		if sentence.Colour = page.Theme.Accent; !s.Walk.Report().Done() {
			sentence.Colour = page.Theme.Muted
		}
		c := ui.Column{Page: page, X: room.X + margin, Y: 2, W: room.W - 2*margin}
		c.Paragraph(s.Walk.Sentence(), sentence)
		if !roomy {
			c.Y -= ui.Gap / 2
		}
		s.addMoments(&c)
		s.addCaption(&c)
		c.Paragraph(s.Walk.Caveat(), c.Note())
		c.Paragraph(s.Walk.Caution(), c.Note())
		return c.Y - ui.Gap, room
	})
}

// moments returns the moves that are picked out, or as many as fit in a row.
func (s *Screen) moments() []Moment {
	moments := s.Walk.Moments()
	if s.regions.roomy {
		return moments
	}
	return moments[:min(3, len(moments))]
}

func (s *Screen) addMoments(c *ui.Column) {
	moments := s.moments()
	if !s.regions.roomy && len(moments) > 0 {
		row := c.Take(ui.Touch)
		for i, m := range moments {
			s.addMoment(c.Page, row.Cell(i, len(moments), 1, 6), i, m)
		}
		return
	}
	choices := slices.DeleteFunc(slices.Clone(moments), isLuck)
	if len(choices) > 0 {
		c.Heading(msg.Of("review.choices"))
	}
	for i, m := range choices {
		s.addMoment(c.Page, c.Take(ui.Touch), i, m)
	}
	if luck := moments[len(choices):]; len(luck) > 0 {
		c.Heading(msg.Of("chart.luck"))
		row := c.Take(ui.Touch)
		for i, m := range luck {
			s.addMoment(c.Page, row.Cell(i, len(luck), 1, ui.Gap), len(choices)+i, m)
		}
	}
}

func isLuck(m Moment) bool { return m.Kind == BadLuck || m.Kind == GoodLuck }

func (s *Screen) addMoment(page *ui.Page, r ui.Rect, rank int, m Moment) {
	name, effect := m.Words()
	chosen, token := s.Walk.Shows(m), tokenOf(page.Look, rank, m)
	words := r.Inset(6, 0)
	disc := words.CutLeft(22).Centre()
	page.Add(ui.Item{
		Rect: r, Name: msg.Join("join.labelled", name, effect), ID: fmt.Sprint("moment ", rank),
		Do: func() {
			s.Walk.Show(m)
			s.announce(page)
		},
		Draw: func(c *ui.Canvas, state ui.State) {
			c.Row(r, state)
			if chosen {
				c.Outline(r, 10, 1.5, c.Theme.Accent)
			}
			token.draw(c, disc)
		},
	})
	words.CutLeft(5)
	if r.W > 240 {
		page.Label(words.Inset(4, 0), name, page.Strong(15))
		page.Label(words.Inset(6, 0), effect, page.Body().In(page.Theme.Muted).Right())
		return
	}
	words = words.Inset(0, 5)
	page.Label(words.CutTop(words.H/2), name, page.Strong(14))
	page.Label(words, effect, ui.Style{Size: 12, Colour: page.Theme.Muted})
}

// token stands for a moment, on its button and on the chart.
type token struct {
	sign   string
	colour ui.Colour
}

const tokenSize = 17

func tokenOf(look ui.Look, rank int, m Moment) token {
	return [...]token{
		Mistake: {strconv.Itoa(rank + 1), ui.Alarm}, LastKnownWin: {"?", look.Theme.Muted},
		BadLuck: {"–", luckColour}, GoodLuck: {"+", luckColour},
	}[m.Kind]
}

func (t token) draw(c *ui.Canvas, at ui.Point) {
	c.Text(t.sign, drawDisc(c, at, tokenSize, t.colour), ui.Style{Size: 13, Colour: c.Theme.Panel}.Centred())
}

func (s *Screen) addCaption(c *ui.Column) {
	const indent = 26
	caption, body, gap := s.Walk.Caption(), c.Body(), 0.0
	if s.regions.roomy {
		c.Y += ui.Gap
		c.Heading(caption.Title)
	} else {
		body.Size, gap = 13.5, ui.Gap-2 // and the chart has the title
	}
	line := func(text msg.Message, style ui.Style, icon assets.Icon, colour ui.Colour) {
		if text.IsZero() {
			return
		}
		if at := (ui.Point{X: c.X + 10, Y: c.Y + style.LineHeight()/2}); icon != assets.IconNone {
			c.Paint(ui.Rect{X: at.X, Y: at.Y}.Centred(indent, indent), func(c *ui.Canvas) { drawBadge(c, at, icon, colour) })
		}
		inner := ui.Column{Page: c.Page, X: c.X + indent, Y: c.Y, W: c.W - indent}
		inner.Paragraph(text, style)
		c.Y = inner.Y - gap
	}
	icon, colour := s.playedLook(c.Look)
	line(caption.Played, body.In(c.Theme.Text), icon, colour)
	line(caption.Better, body.In(c.Theme.Text), assets.IconCheck, c.Theme.Accent)
	line(caption.Why, body.In(c.Theme.Muted), assets.IconNone, ui.Colour{})
	line(caption.Then, body.In(c.Theme.Muted), assets.IconNone, ui.Colour{})
	c.Paragraph(caption.Effect, body)
}
