package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"solitaire/assets"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// buildWords adds the closing sentence, the moves that are picked out, and what
// there is to say of the move on show.
func (s *reviewScene) buildWords(page *ui.Page) {
	room, roomy := s.regions.words, s.regions.roomy
	page.Scroll(func() (float64, ui.Rect) {
		margin, sentence := 10.0, page.Strong(15)
		if roomy {
			margin, sentence = 18, page.Strong(21)
		}
		if sentence.Colour = page.Theme.Accent; !s.review.Report().Done() {
			sentence.Colour = page.Theme.Muted
		}
		c := ui.Column{Page: page, X: room.X + margin, Y: 2, W: room.W - 2*margin}
		c.Paragraph(s.review.Sentence(), sentence)
		if !roomy {
			c.Y -= ui.Gap / 2
		}
		s.addMoments(&c)
		s.addCaption(&c)
		for _, note := range []string{s.review.Caveat(), s.review.Caution()} {
			if note != "" {
				c.Paragraph(note, c.Note())
			}
		}
		return c.Y - ui.Gap, room
	})
}

// moments returns the moves that are picked out, or as many as fit in a row.
func (s *reviewScene) moments() []session.Moment {
	moments := s.review.Moments()
	if s.regions.roomy {
		return moments
	}
	return moments[:min(3, len(moments))]
}

func (s *reviewScene) addMoments(c *ui.Column) {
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
		c.Heading("Your choices")
	}
	for i, m := range choices {
		s.addMoment(c.Page, c.Take(ui.Touch), i, m)
	}
	if luck := moments[len(choices):]; len(luck) > 0 {
		c.Heading("The cards")
		row := c.Take(ui.Touch)
		for i, m := range luck {
			s.addMoment(c.Page, row.Cell(i, len(luck), 1, ui.Gap), len(choices)+i, m)
		}
	}
}

func isLuck(m session.Moment) bool { return m.Kind == session.BadLuck || m.Kind == session.GoodLuck }

func (s *reviewScene) addMoment(page *ui.Page, r ui.Rect, rank int, m session.Moment) {
	name, effect := m.Words()
	chosen, token := s.review.Shows(m), tokenOf(page.Look, rank, m)
	words := r.Inset(6, 0)
	disc := words.CutLeft(22).Centre()
	page.Add(ui.Item{
		Rect: r, Name: name + ": " + effect, ID: fmt.Sprint("moment ", rank),
		Do: func() {
			s.review.Show(m)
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

func tokenOf(look ui.Look, rank int, m session.Moment) token {
	return [...]token{
		session.Mistake: {strconv.Itoa(rank + 1), ui.Alarm}, session.LastKnownWin: {"?", look.Theme.Muted},
		session.BadLuck: {"–", luckColour}, session.GoodLuck: {"+", luckColour},
	}[m.Kind]
}

func (t token) draw(c *ui.Canvas, at ui.Point) {
	c.Text(t.sign, drawDisc(c, at, tokenSize, t.colour), ui.Style{Size: 13, Colour: c.Theme.Panel}.Centred())
}

func (s *reviewScene) addCaption(c *ui.Column) {
	const indent = 26
	caption, body, gap := s.review.Caption(), c.Body(), 0.0
	if s.regions.roomy {
		c.Y += ui.Gap
		c.Heading(caption.Title)
	} else {
		body.Size, gap = 13.5, ui.Gap-2 // and the chart has the title
	}
	line := func(text string, style ui.Style, icon assets.Icon, colour ui.Colour) {
		if text == "" {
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
	if caption.Effect != "" {
		c.Paragraph(caption.Effect, body)
	}
}
