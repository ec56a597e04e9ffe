package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/assets"
)

// Line draws a line with round ends. One of no length is a dot.
func (c *Canvas) Line(from, to Point, width float64, tint Colour) {
	c.stroke(to, from.Dist(to), math.Atan2(to.Y-from.Y, to.X-from.X), width, tint)
}

// Slope fills what lies under a line, down to a floor. It is not clipped.
func (c *Canvas) Slope(from, to Point, floor float64, tint Colour) {
	const side = 3
	p := c.picture(key{kind: roundPicture}, func() image.Image { return assets.RoundRect(side, side, 0, 0) })
	for i, corner := range [...]Point{from, to, {X: from.X, Y: floor}, {X: to.X, Y: floor}} {
		c.vertex(i, c.point(corner), Point{X: margin + side/2.0, Y: margin + side/2.0}, tint)
	}
	c.options.Filter = ebiten.FilterNearest
	c.surface.DrawTriangles(c.vertices[:], quad, p.image, &c.options)
}
