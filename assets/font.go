package assets

import (
	"sync"

	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Font is one of the typefaces built into the program.
type Font uint8

// The fonts, all Roboto. Condensed is also bold.
const (
	Regular Font = iota
	Medium
	Condensed
)

var fonts [Condensed + 1]struct {
	once   sync.Once
	parsed *opentype.Font
}

// Parsed returns the font, parsing it on first use.
func (f Font) Parsed() *opentype.Font {
	fonts[f].once.Do(func() {
		files := [...][]byte{robotoregular.TTF, robotomedium.TTF, robotocondensedbold.TTF}
		fonts[f].parsed = must(opentype.Parse(files[f]))
	})
	return fonts[f].parsed
}

// letter draws r in the condensed font, on a baseline through the origin, with
// capitals one unit high. It returns the letter's advance.
func (p pen) letter(k ink, r rune) float64 {
	const em, capital = 2048, 1456 // in the font's own units
	at := func(q fixed.Point26_6) point { return point{float64(q.X) / capital, float64(q.Y) / capital} }
	font, c := Condensed.Parsed(), p.canvas
	glyph := must(font.GlyphIndex(&c.glyphs, r))
	c.shape.reset(p.scale())
	for _, s := range must(font.LoadGlyph(&c.glyphs, glyph, em, nil)) {
		if s.Op == sfnt.SegmentOpMoveTo {
			c.shape.begin()
		}
		if s.Op == sfnt.SegmentOpQuadTo {
			c.shape.quad(at(s.Args[0]), at(s.Args[1]))
		} else { // TrueType has no cubic curves
			c.shape.line(at(s.Args[0]))
		}
	}
	p.place().coverInside()
	c.blend(k, p.clipped)
	return float64(must(font.GlyphAdvance(&c.glyphs, glyph, em, 0))) / capital
}

// must is for reading the built-in fonts, which fails only in a broken build.
func must[T *opentype.Font | sfnt.GlyphIndex | sfnt.Segments | fixed.Int26_6](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
