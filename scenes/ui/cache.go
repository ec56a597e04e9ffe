package ui

import (
	"image"
	"image/draw"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

type pictureKind uint8

const (
	roundPicture pictureKind = iota
	glowPicture
	iconPicture
	dotPicture
	grainPicture
	textPicture
	artPicture
)

// key holds all that a picture depends on.
type key struct {
	kind          pictureKind
	size, variant int
	text          string
}

// margin is the clear border that gives a turned picture smooth edges.
const margin = 1

type picture struct {
	image *ebiten.Image // nil once evicted
	w, h  float64       // without the margin
	used  int           // the last frame to draw it
}

// cache keeps pictures on the graphics card.
type cache struct {
	pictures map[key]*picture
	latest   map[int]*picture // of each piece of art, at whatever size
	frame    int
	began    time.Time
	spare    time.Duration // left of this frame for painting art
	rough    bool
	grown    bool // since the last sweep
}

func (c *cache) begin() {
	if c.pictures == nil {
		c.pictures, c.latest = map[key]*picture{}, map[int]*picture{}
	}
	c.frame++
	// Where frames are slow anyway, painting gets as long as one takes.
	c.spare = paintTime
	if c.rough {
		c.spare = max(paintTime, min(time.Since(c.began)/2, 10*paintTime))
	}
	c.began, c.rough = time.Now(), false
}

func (c *cache) picture(k key, paint func() image.Image) *picture {
	p := c.pictures[k]
	if p == nil {
		art := paint()
		padded := image.NewRGBA(art.Bounds().Inset(-margin))
		if mask, ok := art.(*image.Alpha); ok { // this way has a fast path
			draw.DrawMask(padded, mask.Rect, image.White, image.Point{}, mask, mask.Rect.Min, draw.Over)
		} else {
			draw.Draw(padded, art.Bounds(), art, art.Bounds().Min, draw.Src)
		}
		p = &picture{image: ebiten.NewImageFromImage(padded), w: float64(art.Bounds().Dx()), h: float64(art.Bounds().Dy())}
		c.pictures[k], c.grown = p, true
	}
	p.used = c.frame
	return p
}

// paintTime is how much of a frame may go on painting art.
const paintTime = 12 * time.Millisecond

// art is like picture, but once the frame's time is spent it makes do with the
// same art at another size, or nil.
func (c *cache) art(k key, paint func() image.Image) *picture {
	switch p := c.pictures[k]; {
	case p != nil:
		c.latest[k.variant] = p
	case c.spare > 0:
		start := time.Now()
		c.latest[k.variant] = c.picture(k, paint)
		c.spare -= time.Since(start)
	default:
		c.rough = true
	}
	if p := c.latest[k.variant]; p != nil && p.image != nil {
		p.used = c.frame
		return p
	}
	return nil
}

// PutsOff reports whether costly detail is to wait for the next frame, which it then
// asks for. That is so in the very first frame, for which the player is waiting.
func (c *cache) PutsOff() bool {
	first := c.frame == 1
	c.rough = c.rough || first
	return first
}

// Rough reports whether the frame made do, so that another should follow.
func (c *cache) Rough() bool { return c.rough }

// Sweep, after a frame that drew everything, frees the pictures that it did not
// use if they have come to outweigh those that it did.
func (c *cache) Sweep() {
	if !c.grown {
		return
	}
	c.grown = false
	const allowance, overhead = 400_000, 500 // in pixels: for all, and for each picture
	var used, unused float64
	for _, p := range c.pictures {
		if p.used == c.frame {
			used += p.w*p.h + overhead
		} else {
			unused += p.w*p.h + overhead
		}
	}
	for k, p := range c.pictures {
		if unused > used/2+allowance && p.used != c.frame {
			p.image.Deallocate()
			p.image = nil
			delete(c.pictures, k)
		}
	}
}
