package assets

import (
	"image"
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestIconsAndSignsAreDistinctAndInsideTheirSquare(t *testing.T) {
	const size = 96
	var masks []*image.Alpha
	source, err := os.ReadFile("icon.go") // Go cannot list the constants of a type.
	for _, found := range regexp.MustCompile(`Icon = "([^"]+)"`).FindAllSubmatch(source, -1) {
		masks = append(masks, Icon(found[1]).Mask(size))
	}
	if len(masks) < 40 {
		t.Fatalf("found only %d icons: %v", len(masks), err)
	}
	for s := Clubs; s <= Spades; s++ {
		masks = append(masks, s.Mask(size))
	}
	seen := map[string]bool{string(IconNone.Mask(size).Pix): true}
	for i, m := range masks {
		if seen[string(m.Pix)] {
			t.Errorf("mask %d is blank or a repeat", i)
		}
		seen[string(m.Pix)] = true
		for n := range size {
			if max(m.AlphaAt(n, 0).A, m.AlphaAt(0, n).A, m.AlphaAt(n, size-1).A, m.AlphaAt(size-1, n).A) > 127 {
				t.Fatalf("mask %d is cut off", i)
			}
		}
	}
}

func TestRoundRect(t *testing.T) {
	for stroke, want := range map[float64][]uint8{0: {255, 255, 255, 255}, 1.5: {255, 128, 0, 0}} {
		m := RoundRect(30, 20, 6, stroke)
		if got := m.Pix[m.PixOffset(0, 10):][:4]; !slices.Equal(got, want) || m.Pix[0] != 0 {
			t.Errorf("stroke %v: side %v, want %v; corner %d", stroke, got, want, m.Pix[0])
		}
	}
}

func TestShadowFadesToNothing(t *testing.T) {
	m := Shadow(50, 70, 8)
	row := m.Pix[m.PixOffset(0, 43):][:33]
	if m.Rect.Size() != image.Pt(66, 86) || row[0] > 3 || row[32] != 255 || !slices.IsSorted(row) {
		t.Errorf("size %v, from the side to the middle %v", m.Rect.Size(), row)
	}
}

func TestAppIcon(t *testing.T) {
	const size = 100
	if AppIcon(size, false).RGBAAt(0, 0).A != 0 {
		t.Error("the tile has square corners")
	}
	img := AppIcon(size, true)
	if !img.Opaque() {
		t.Error("the full-bleed icon is not opaque")
	}
	for i := range size * size {
		x, y := i%size, i/size
		if (point{float64(x) + .5, float64(y) + .5}).distance(point{50, 50}) > 40 && img.RGBAAt(x, y) != img.RGBAAt(0, y) {
			t.Fatalf("the motif leaves the safe zone at %d, %d", x, y)
		}
	}
}
