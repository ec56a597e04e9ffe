// Package ui draws, and makes pages of buttons and text that a mouse, a finger
// and the keyboard can all work. It knows nothing of cards or tables.
// Sizes are in logical pixels; every picture is
// made at the screen's real ones, and cached.
package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/assets"
	"solitaire/assets/msg"
)

// Surface is what a canvas draws on: an [ebiten.Image], or a stand-in.
type Surface interface {
	DrawTriangles(vertices []ebiten.Vertex, indices []uint16, img *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

// Colour has straight alpha.
type Colour = color.NRGBA

// Colours that belong to no theme.
var (
	White       = Colour{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	Black       = Colour{A: 0xff}
	FocusColour = Colour{R: 0x4d, G: 0xb8, B: 0xff, A: 0xff}
	Alarm       = Colour{R: 0xff, G: 0x7a, B: 0x66, A: 0xff}
)

// Fade returns c with a share of its opacity.
func Fade(c Colour, share float64) Colour {
	c.A = uint8(float64(c.A) * share)
	return c
}

// Blend returns a colour between a and b.
func Blend(a, b Colour, share float64) Colour {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Look is how the player wants things drawn.
type Look struct {
	Theme *assets.Theme
	Words *msg.Catalogue
}

// Canvas draws one frame after another. It allocates only for a picture that
// it has not drawn lately.
type Canvas struct {
	Look
	Scale   float64 // device pixels to a logical one
	Offset  Point   // moves all that is drawn
	Opacity float64
	OnText  func(text string, r Rect, s Style) // lets a test read what is drawn; it may be nil
	phrases map[phrase]string

	surface  Surface
	clip     Rect // in device pixels
	vertices [4]ebiten.Vertex
	options  ebiten.DrawTrianglesOptions
	cache
}

// Begin starts a frame that repaints an area.
func (c *Canvas) Begin(s Surface, area Rect) {
	c.surface, c.Offset, c.Opacity = s, Point{}, 1
	c.clip = c.pixels(area)
	c.begin()
}

// Clipped runs draw with nothing allowed outside r.
func (c *Canvas) Clipped(r Rect, draw func()) {
	outer := c.clip
	c.clip = intersect(outer, c.pixels(r))
	draw()
	c.clip = outer
}

// Shows reports whether anything drawn in r would be seen.
func (c *Canvas) Shows(r Rect) bool { return c.pixels(r).Overlap(c.clip) > 0 }

func intersect(a, b Rect) Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return Rect{X: x, Y: y, W: min(a.X+a.W, b.X+b.W) - x, H: min(a.Y+a.H, b.Y+b.H) - y}
}

// pixels returns r on the screen, in whole device pixels.
func (c *Canvas) pixels(r Rect) Rect {
	return Rect{
		X: math.Round((r.X + c.Offset.X) * c.Scale), Y: math.Round((r.Y + c.Offset.Y) * c.Scale),
		W: math.Round(r.W * c.Scale), H: math.Round(r.H * c.Scale),
	}
}

func (c *Canvas) whole(length float64) int { return max(1, int(math.Round(length*c.Scale))) }

var quad = []uint16{0, 1, 2, 1, 2, 3}

// blit draws part of a picture into a rectangle of device pixels. tint gives
// the colour at each corner.
func (c *Canvas) blit(p *picture, from, to Rect, tint func(Point) Colour) {
	shown := intersect(to, c.clip)
	if shown.W <= 0 || shown.H <= 0 {
		return
	}
	for i := range c.vertices {
		at := Point{X: shown.X + shown.W*float64(i%2), Y: shown.Y + shown.H*float64(i/2)}
		source := Point{X: from.X + (at.X-to.X)*from.W/to.W, Y: from.Y + (at.Y-to.Y)*from.H/to.H}
		c.vertex(i, at, source.Add(Point{X: margin, Y: margin}), tint(at))
	}
	c.options.Filter = ebiten.FilterNearest
	c.surface.DrawTriangles(c.vertices[:], quad, p.image, &c.options)
}

// stamp draws a picture pixel for pixel.
func (c *Canvas) stamp(p *picture, x, y float64, tint Colour) {
	c.blit(p, Rect{W: p.w, H: p.h}, Rect{X: x, Y: y, W: p.w, H: p.h}, func(Point) Colour { return tint })
}

// warp draws a picture at any size and angle about a point, in device pixels.
// It is clipped whole or not at all.
func (c *Canvas) warp(p *picture, centre Point, w, h, angle float64, tint Colour) {
	if reach := max(w, h); (Rect{X: centre.X, Y: centre.Y}).Centred(reach, reach).Overlap(c.clip) == 0 {
		return
	}
	sin, cos := math.Sincos(angle)
	for i := range c.vertices {
		source := Point{X: (p.w + 2*margin) * float64(i%2), Y: (p.h + 2*margin) * float64(i/2)}
		x, y := ((source.X-margin)/p.w-0.5)*w, ((source.Y-margin)/p.h-0.5)*h
		c.vertex(i, centre.Add(Point{X: x*cos - y*sin, Y: x*sin + y*cos}), source, tint)
	}
	c.options.Filter, c.options.DisableMipmaps = ebiten.FilterLinear, true
	c.surface.DrawTriangles(c.vertices[:], quad, p.image, &c.options)
}

func (c *Canvas) vertex(i int, at, source Point, tint Colour) {
	c.vertices[i] = ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255,
		ColorA: float32(tint.A) / 255 * float32(c.Opacity),
	}
}

// stretch draws a square picture over a rectangle, keeping its corners as they
// are and drawing its middle out.
func (c *Canvas) stretch(p *picture, to Rect, tint Colour, hollow bool) {
	corner := math.Floor(p.w / 2)
	wide, high := min(corner, math.Floor(to.W/2)), min(corner, math.Floor(to.H/2))
	cut := func(i int, start, length, edge float64) (float64, float64) {
		return start + [...]float64{0, edge, length - edge}[i], [...]float64{edge, length - 2*edge, edge}[i]
	}
	for i := range 9 {
		var from, part Rect
		from.X, from.W = cut(i%3, 0, p.w, wide)
		from.Y, from.H = cut(i/3, 0, p.h, high)
		part.X, part.W = cut(i%3, to.X, to.W, wide)
		part.Y, part.H = cut(i/3, to.Y, to.H, high)
		if i != 4 || !hollow {
			c.blit(p, from, part, func(Point) Colour { return tint })
		}
	}
}

// Fill paints a rectangle with round corners.
func (c *Canvas) Fill(r Rect, radius float64, tint Colour) { c.round(r, radius, 0, tint) }

// Outline draws a line just inside a rectangle with round corners.
func (c *Canvas) Outline(r Rect, radius, width float64, tint Colour) {
	c.round(r, radius, c.whole(width), tint)
}

func (c *Canvas) round(r Rect, radius float64, stroke int, tint Colour) {
	corner := int(min(radius, r.W/2, r.H/2) * c.Scale)
	p := c.picture(key{kind: roundPicture, size: corner, variant: stroke}, func() image.Image {
		side := 2*max(corner, stroke) + 3
		return assets.RoundRect(side, side, float64(corner), float64(stroke))
	})
	c.stretch(p, c.pixels(r), tint, stroke > 0)
}

// Glow paints a soft shadow or light around a rectangle. What is drawn on it
// must cover its middle.
func (c *Canvas) Glow(r Rect, blur float64, tint Colour) {
	reach := c.whole(blur)
	p := c.picture(key{kind: glowPicture, size: reach}, func() image.Image {
		return assets.Shadow(2*reach+3, 2*reach+3, reach)
	})
	c.stretch(p, c.pixels(r).Inset(-float64(reach), -float64(reach)), tint, true)
}

// Icon draws an icon in the middle of r.
func (c *Canvas) Icon(icon assets.Icon, r Rect, size float64, tint Colour) {
	side := c.whole(size)
	p := c.picture(key{kind: iconPicture, size: side, variant: int(icon)}, func() image.Image { return icon.Mask(side) })
	at := c.pixels(r.Centred(size, size))
	c.stamp(p, at.X, at.Y, tint)
}

func (c *Canvas) point(p Point) Point {
	return Point{X: (p.X + c.Offset.X) * c.Scale, Y: (p.Y + c.Offset.Y) * c.Scale}
}

// Felt covers the screen with the cloth: a tiled grain, lit from the middle.
func (c *Canvas) Felt(screen Rect) {
	theme, all := c.Theme, c.pixels(screen)
	p := c.picture(key{kind: grainPicture, text: theme.Name}, func() image.Image { return theme.Grain() })
	light := func(at Point) Colour {
		x, y := at.X/all.W-0.5, at.Y/all.H-0.42
		return Blend(theme.Centre, theme.Edge, min(1, 1.9*(x*x+y*y)))
	}
	for y := 0.0; y < all.H; y += p.h {
		for x := 0.0; x < all.W; x += p.w {
			c.blit(p, Rect{W: p.w, H: p.h}, Rect{X: x, Y: y, W: p.w, H: p.h}, light)
		}
	}
}
