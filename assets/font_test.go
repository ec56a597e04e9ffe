package assets

import (
	"image"
	"testing"
)

func TestTheIndexFontHasEveryRank(t *testing.T) {
	for _, r := range rankSigns + "10" {
		img := image.NewRGBA(image.Rect(0, 0, 20, 20))
		paint(img, func(p pen) {
			if r != ' ' && p.at(2, 18).scaled(12).letter(paper, r) == 0 {
				t.Errorf("%c has been trimmed away", r)
			}
		})
	}
}
