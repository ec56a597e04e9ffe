package felt

import (
	"math"
	"strconv"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// A tag says what a pile's cards do not show: how many there are, the redeals
// left, what a counting foundation needs next, and that one is complete. It lies
// on the index at a card's foot, which the one at the top repeats.

// On a card's face a bare count would read as a second rank, so it is one of times.
var nextNames, numerals, times = func() (next [rules.King + 1]string, numerals, times [105]string) {
	for r := range next {
		next[r] = "Next " + table.RankName(rules.Rank(r))
	}
	for n := range numerals {
		numerals[n], times[n] = strconv.Itoa(n), "×"+strconv.Itoa(n)
	}
	return next, numerals, times
}()

func drawTags(c *ui.Canvas, t *table.Cards) {
	l, s := t.Layout(), t.Shown()
	for _, slot := range l.Slots {
		if card, still := t.RestingTop(slot); still {
			drawTag(c, s, slot, card, l.Hidden(s, slot) > 0)
		}
	}
}

func drawTag(c *ui.Canvas, s *rules.State, slot table.Slot, card ui.Rect, hides bool) {
	cards, _ := table.CardsAt(s, slot.Spot)
	style := c.Strong(min(17, max(10, math.Round(card.W*0.135)))).Centred()
	foot := card.Inset(card.W*0.035, card.W*0.035)
	foot = foot.CutBottom(style.Size * 1.5)
	pill := func(r ui.Rect, fill ui.Colour) ui.Rect {
		c.Fill(r, r.H/2, fill)
		return r
	}
	dark, kind := ui.Fade(c.Theme.Panel, 0.94), slot.Pile.Kind()
	next, takes := table.Takes(s, slot.Pile)
	switch {
	case kind == rules.Index:
		c.Fill(card, card.W*assets.CornerRadius, ui.Fade(c.Theme.Edge, 0.5))
		c.Text("Reminder", pill(foot, dark), style.Fit("Reminder", foot.W-6))
		return
	case kind == rules.Foundation && !s.Game().Traits().Strokes && (len(cards) == int(rules.King) || s.Game().Traits().Counting && !takes):
		c.Outline(card.Inset(-1, -1), card.W*assets.CornerRadius+1, max(2, card.W/36), c.Theme.Accent)
		c.Icon(assets.IconCheck, pill(foot.CutRight(foot.H*1.3), c.Theme.Accent), foot.H*0.9, c.Theme.Panel)
		return
	case kind == rules.Foundation && s.Game().Traits().Counting:
		band, accent := card.Inset(card.W*0.035, card.W*0.035), ui.Style{Size: style.Size * 1.2, Colour: c.Theme.Accent, Align: 0.5}
		c.Text(nextNames[next], pill(band.CutBottom(foot.H*1.2), dark), accent.Fit(nextNames[next], foot.W-6))
		foot.Y -= foot.H*1.2 + 2
	case kind == rules.Hand && !slot.Turned && s.Redeals() > 0:
		above := foot.Moved(ui.Point{Y: -foot.H - 2})
		at := pill(above.CutRight(style.Size*2.6), dark).Inset(style.Size*0.3, 0)
		c.Icon(assets.IconRedeal, at.CutLeft(style.Size*1.15), style.Size*1.15, c.Theme.Accent)
		c.Text(numerals[s.Redeals()], at, style)
	}
	switch {
	case kind == rules.Hand && !slot.Turned && len(cards) > 0:
		c.Text(numerals[len(cards)], pill(foot.CutRight(style.Size*1.9), dark), style)
	case hides:
		count := times[len(cards)]
		c.Text(count, pill(foot.CutRight(style.Width(count)+0.7*style.Size), dark), style)
	}
}
