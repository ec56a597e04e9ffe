package assets

import "image"

// AppIcon returns the program's icon: a rounded tile or, with fullBleed, an
// opaque square whose motif keeps to the safe zone of a maskable icon.
func AppIcon(size int, fullBleed bool) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	paint(img, func(p pen) {
		p = p.scaled(float64(size)/100).at(50, 50)
		p.fill(0x278255, "R-50 -50 100 100 0")
		Spades.draw(p, paper, 60)
	})
	if !fullBleed {
		cutOut(img, .22*float64(size), 0)
	}
	return img
}
