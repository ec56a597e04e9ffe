package assets

import "image"

// AppIcon returns the program's icon: a rounded tile or, with fullBleed, an
// opaque square whose motif keeps to the safe zone of a maskable icon.
func AppIcon(size int, fullBleed bool) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		baize := ink(0x2f9a63).mix(0x0f5236, float64(y)/float64(size))
		for x := range size {
			baize.over(img.Pix[img.PixOffset(x, y):], 255)
		}
	}
	paint(img, func(p pen) {
		p = p.scaled(float64(size)/100).at(50, 50)
		plain := size < 48 // ornament would blur
		switch {
		case fullBleed:
			p = p.scaled(.8)
		case plain:
			p = p.scaled(1.14)
		}
		const field = "R-44 -64 88 128 6"
		behind := p.at(-12, -1).turned(-14).scaled(.47)
		iconCard(behind)
		behind.fill(backs[0].ground, field)
		front := p.at(9, 1).turned(8).scaled(.5)
		if plain {
			iconCard(front)
			Spades.draw(front, Spades.ink(false), 88)
			return
		}
		trellis(behind.within(field).at(0, 62).scaled(2), backs[0].ground)
		iconCard(front)
		ornateSpade(front.scaled(.9))
	})
	if !fullBleed {
		cutOut(img, .22*float64(size), 0)
	}
	return img
}

func iconCard(p pen) {
	p.fill(0x0b4029, "R-52 -69 104 144 12")
	p.fill(paper, "R-50 -70 100 140 10")
}
