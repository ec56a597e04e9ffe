package felt

import (
	"math"
	"strconv"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// A tag says what a pile's cards do not show: how many there are, the redeals
// left, what a counting foundation needs next, and that one is complete. It lies
// on the index at a card's foot, which the one at the top repeats.

// numerals are made once, since a frame must not allocate.
var numerals = func() (numerals [105]string) {
	for n := range numerals {
		numerals[n] = strconv.Itoa(n)
	}
	return numerals
}()

func drawTag(c *ui.Canvas, t *table.Cards, spot table.Spot) {
	card, still := t.RestingTop(spot)
	if !still {
		return
	}
	s := t.Shown()
	cards, _ := table.CardsAt(s, spot)
	style := c.Strong(min(17, max(10, math.Round(card.W*0.135)))).Centred()
	foot := card.Inset(card.W*0.035, card.W*0.035)
	foot = foot.CutBottom(style.Size * 1.5)
	pill := func(r ui.Rect, fill ui.Colour) ui.Rect {
		c.Fill(r, r.H/2, fill)
		return r
	}
	dark, kind := ui.Fade(c.Theme.Panel, 0.94), spot.Pile.Kind()
	next, takes := rankTaken(s, spot.Pile)
	switch {
	case kind == rules.Index:
		c.Fill(card, card.W*assets.CornerRadius, ui.Fade(c.Theme.Edge, 0.5))
		word := c.Words.Text(msg.Of("felt.reminder"))
		c.Text(word, pill(foot, dark), style.Fit(word, foot.W-6))
		return
	case kind == rules.Foundation && !s.Game().Traits().Strokes && (len(cards) == int(rules.King) || s.Game().Traits().Counting && !takes):
		c.Outline(card.Inset(-1, -1), card.W*assets.CornerRadius+1, max(2, card.W/36), c.Theme.Accent)
		c.Icon(assets.IconCheck, pill(foot.CutRight(foot.H*1.3), c.Theme.Accent), foot.H*0.9, c.Theme.Panel)
		return
	case kind == rules.Foundation && s.Game().Traits().Counting:
		band, accent := card.Inset(card.W*0.035, card.W*0.035), ui.Style{Size: style.Size * 1.2, Colour: c.Theme.Accent, Align: 0.5}
		text := c.Phrase("felt.next", rankNames[next])
		c.Text(text, pill(band.CutBottom(foot.H*1.2), dark), accent.Fit(text, foot.W-6))
		foot.Y -= foot.H*1.2 + 2
	case kind == rules.Hand && !spot.Turned && s.Redeals() > 0:
		above := foot.Moved(ui.Point{Y: -foot.H - 2})
		at := pill(above.CutRight(style.Size*2.6), dark).Inset(style.Size*0.3, 0)
		c.Icon(assets.IconRedeal, at.CutLeft(style.Size*1.15), style.Size*1.15, c.Theme.Accent)
		c.Text(numerals[s.Redeals()], at, style)
	}
	switch {
	case kind == rules.Hand && !spot.Turned && len(cards) > 0:
		c.Text(numerals[len(cards)], pill(foot.CutRight(style.Size*1.9), dark), style)
	case t.Layout().Hidden(s, spot) > 0:
		count := c.Phrase("felt.times", numerals[len(cards)]) // On a card's face, a bare number would read as a second rank.
		c.Text(count, pill(foot.CutRight(style.Width(count)+0.7*style.Size), dark), style)
	}
}

// drawRun draws the count of Golf's run, as a medal that grows and warms with it.
// It lies below the top card's index, which the next move depends on.
func drawRun(c *ui.Canvas, t *table.Cards) {
	n, card, leap := t.RunCount()
	if n == 0 {
		return
	}
	const hottest = 12
	heat := float64(min(n, hottest)) / hottest
	colour, side := ui.Blend(c.Theme.Accent, ui.Alarm, heat*heat*0.8), math.Round(card.W*(0.52+0.14*heat))
	medal := card.Centred(side, side).Moved(ui.Point{Y: card.H * (0.08 - 0.16*leap)})
	c.Fill(medal.Inset(-2, -2), side/2+2, c.Theme.Panel)
	c.Fill(medal, side/2, ui.Blend(colour, ui.White, 0.45*leap))
	inner, style := medal.Inset(0, side*0.1), ui.Style{Size: math.Round(side * 0.23), Colour: c.Theme.Panel, Align: 0.5}
	word := c.Words.Text(msg.Of("felt.run"))
	c.Text(word, inner.CutTop(side*0.28), style.Fit(word, 0.75*side))
	style.Size = math.Round(side * 0.5)
	c.Text(numerals[n], inner, style)
}
