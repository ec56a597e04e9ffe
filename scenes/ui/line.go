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

// Arrow draws an arrow with round ends.
func (c *Canvas) Arrow(from, to Point, width float64, tint Colour) {
	angle := math.Atan2(to.Y-from.Y, to.X-from.X)
	c.stroke(to, from.Dist(to), angle, width, tint)
	c.stroke(to, 14, angle+0.6, width, tint)
	c.stroke(to, 14, angle-0.6, width, tint)
}

// stroke draws a line that comes to an end at an angle.
func (c *Canvas) stroke(end Point, length, angle, width float64, tint Colour) {
	side := c.whole(width)
	shape := func(corner int) *picture {
		return c.picture(key{kind: dotPicture, size: side, variant: corner}, func() image.Image {
			return assets.RoundRect(side, side, float64(corner)/2, 0)
		})
	}
	sin, cos := math.Sincos(angle)
	back := func(by float64) Point { return c.point(end.Sub(Point{X: by * cos, Y: by * sin})) }
	steps := math.Ceil(length / width * 2) // short pieces keep the soft ends short
	for i := range int(steps) {
		c.warp(shape(0), back(length*(float64(i)+0.5)/steps), 1.5*length/steps*c.Scale, float64(side), angle, tint)
	}
	c.warp(shape(side), back(0), float64(side), float64(side), 0, tint)
	c.warp(shape(side), back(length), float64(side), float64(side), 0, tint)
}
