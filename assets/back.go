package assets

import "image"

// A Back is one of the designs for the back of a card.
type Back uint8

// Backs is the number of designs.
const Backs = 4

// Name is what the settings call the design.
func (b Back) Name() string { return [...]string{"Crimson", "Midnight", "Peacock", "Plum"}[b] }

// Draw returns the back as a w by h picture with transparent corners.
func (b Back) Draw(w, h int) *image.RGBA {
	return card(w, h, true, func(p pen) {
		p.fill([...]ink{0xa31c2c, 0x1c3366, 0x0e5a66, 0x54265e}[b], "R-46 -66 92 132 4")
	})
}
