package ui

import (
	"image"
	"math"
)

// Art is a picture that its owner paints, and the canvas keeps.
type Art struct {
	ID    int     // the same only for art that looks the same
	W, H  float64 // the size to paint it at
	Paint func(w, h int) image.Image
}

// Draw draws art over r, turned by an angle about its middle. It reports false
// if there has been no time yet to paint it.
func (c *Canvas) Draw(art Art, r Rect, angle float64, tint Colour) bool {
	w, h := c.whole(art.W), c.whole(art.H)
	switch p := c.art(key{kind: artPicture, size: w, variant: art.ID}, func() image.Image { return art.Paint(w, h) }); {
	case p == nil:
		return false
	case angle == 0 && int(p.w) == w && math.Abs(r.W-art.W)+math.Abs(r.H-art.H) < 1e-6:
		at := c.pixels(r)
		c.stamp(p, at.X, at.Y, tint)
	default:
		c.warp(p, c.point(r.Centre()), r.W*c.Scale, r.H*c.Scale, angle, tint)
	}
	return true
}
