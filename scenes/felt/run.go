package felt

import (
	"math"

	"solitaire/assets/msg"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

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
