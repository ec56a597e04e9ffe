package scenes

import (
	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

func (a *App) settingsScene() *layer {
	return a.dialog("Settings", 600, func(c *ui.Column) {
		for o := range profile.Dealing {
			if o == profile.FourColour {
				preview(c)
			}
			a.choice(c, o)
			if o == profile.Verdict && a.settings.On(o) {
				c.Paragraph("The coach sees hidden cards too. With this on, wins count as assisted.", c.Note())
			}
			if o == profile.Speed && a.platform.Calm() {
				c.Paragraph("Your system asks for reduced motion, so animation is off.", c.Note())
			}
		}
	})
}

func (a *App) choice(c *ui.Column, o profile.Option) {
	c.Choice(o.Label(), o.Choices(), a.settings.Choice[o], func(i int) {
		a.settings.Choice[o] = i
		a.profile.SaveSettings()
	})
}

// preview shows the deck and the table, which the dialog hides on a phone.
func preview(c *ui.Column) {
	const w, pitch = 50, 56
	cloth := c.Take(w*assets.CardAspect + 16)
	hand := cloth.Centred(4*pitch+w, w*assets.CardAspect)
	c.Paint(cloth, func(c *ui.Canvas) {
		c.Fill(cloth, 10, c.Theme.Centre)
		for i := range 5 {
			card := rules.NewCard(rules.King-rules.Rank(i), rules.Suit(i%4))
			at := ui.Point{X: hand.X + float64(i)*pitch, Y: hand.Y}
			c.Card(table.Sprite{Card: card, At: at, Up: float64(min(1, 4-i)), Size: 1, LargeIndex: true, Shadow: true}, w, hand.H)
		}
	})
}
