package felt

import (
	"math"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// Miniature returns a function that draws a small picture of a position in r. It
// is laid out when it is first drawn, so one that is out of sight costs nothing.
func (d Deck) Miniature(r ui.Rect, s rules.State) func(*ui.Canvas) {
	var layout *table.Layout
	var places []table.Place
	var shift ui.Point // centres it
	return func(c *ui.Canvas) {
		c.Fill(r, 6, ui.Blend(c.Theme.Centre, c.Theme.Edge, 0.2))
		if c.DeferDetail() {
			return
		}
		if layout == nil {
			layout = table.NewLayout(s.Game(), table.View{Area: r.Inset(r.H/18, r.H/18), Scale: c.Scale, Preview: true})
			places = layout.Places(&s, nil)
			used := layout.Slots[0].Rect
			for _, slot := range layout.Slots {
				used = used.Union(slot.Rect)
			}
			for _, p := range places {
				used = used.Union(p.Rect)
			}
			shift = r.Centre().Sub(used.Centre())
			shift = ui.Point{X: math.Round(shift.X*c.Scale) / c.Scale, Y: math.Round(shift.Y*c.Scale) / c.Scale}
		}
		c.Offset = c.Offset.Add(shift)
		d.drawPlaces(c, layout, places)
		c.Offset = c.Offset.Sub(shift)
	}
}

func (d Deck) drawPlaces(c *ui.Canvas, layout *table.Layout, places []table.Place) {
	for _, slot := range layout.Slots {
		c.Fill(slot.Rect, layout.W*assets.CornerRadius, ui.Fade(ui.Black, 0.2))
	}
	for i, p := range places {
		if i+1 < len(places) && places[i+1].Rect == p.Rect {
			continue
		}
		sprite := table.Sprite{Card: p.Card, At: p.Rect.Corner(), Size: 1, LargeIndex: layout.LargeIndex}
		if p.Card.FaceUp() {
			sprite.Up = 1
		}
		d.Card(c, sprite, layout.W, layout.H)
	}
}
