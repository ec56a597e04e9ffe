package ui

import (
	"image"
	"math"

	"solitaire/assets"
	"solitaire/scenes/table"
)

var paper = Colour{R: 0xfb, G: 0xf9, B: 0xf3, A: 0xff}

// MarkColour returns the colour that picks a card or a slot out.
func (l Look) MarkColour(m table.Mark) Colour {
	switch m {
	case table.Twin:
		return Colour{R: 0xb9, G: 0x86, B: 0xff, A: 0xff}
	case table.Mistaken:
		return Alarm
	default:
		return l.Theme.Accent
	}
}

// Card draws a card whose size at rest is w by h.
func (c *Canvas) Card(s table.Sprite, w, h float64) {
	rest := Rect{X: s.At.X, Y: s.At.Y, W: w, H: h}
	if s.Angle == 0 && !c.Shows(rest.Inset(-w/2, -w/2)) {
		return
	}
	// A card that turns over is edge on half way.
	r := rest.Centred(w*s.Size*math.Abs(math.Cos(math.Pi*s.Up)), h*s.Size*(1+0.06*math.Sin(math.Pi*s.Up)))
	switch blur := w * (0.04 + 0.02*math.Round(4*s.Lift)); {
	case s.Angle != 0:
	case s.Mark != table.Unmarked:
		c.Glow(r.Inset(-2, -2), max(5, w*0.09), c.MarkColour(s.Mark))
	case s.Shadow:
		under := r.Inset(w*0.015, w*0.015)
		under.Y += blur * 0.55
		c.Glow(under, blur, Fade(Black, 0.42))
	}
	tint := White
	if s.Mark != table.Unmarked {
		tint = Blend(White, c.MarkColour(s.Mark), 0.22)
	}
	switch p := c.side(s, c.whole(w), c.whole(h)); {
	case p == nil:
		c.Fill(r, w*assets.CornerRadius, paper)
	case s.Angle == 0 && s.Size == 1 && s.Up == math.Round(s.Up) && int(p.w) == c.whole(w):
		at := c.pixels(rest)
		c.stamp(p, at.X, at.Y, tint)
	default:
		if s.Angle != 0 && s.Shadow {
			c.warp(p, c.point(r.Centre()), (r.W+3)*c.Scale, (r.H+3)*c.Scale, s.Angle, Fade(Black, 0.18))
		}
		c.warp(p, c.point(r.Centre()), r.W*c.Scale, r.H*c.Scale, s.Angle, tint)
	}
	if s.Mark != table.Unmarked {
		c.Outline(r.Inset(-1, -1), w*assets.CornerRadius+1, 2.5, c.MarkColour(s.Mark))
	}
}

// side returns the picture of the side that shows.
func (c *Canvas) side(s table.Sprite, w, h int) *picture {
	if s.Up < 0.5 {
		return c.card(key{kind: cardPicture, size: w, variant: -1 - int(c.Back)}, func() image.Image { return c.Back.Draw(w, h) })
	}
	face := assets.Face{Rank: assets.Rank(s.Card.Rank()), Suit: assets.Suit(s.Card.Suit()), FourColour: c.FourColour, LargeIndex: s.LargeIndex}
	variant := int(s.Card.Face())
	if face.FourColour {
		variant |= 1 << 8
	}
	if face.LargeIndex {
		variant |= 1 << 9
	}
	return c.card(key{kind: cardPicture, size: w, variant: variant}, func() image.Image { return face.Draw(w, h) })
}
