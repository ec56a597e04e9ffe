package assets

import (
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestTheFontsDrawWhatIsNeededAndSayThatTheyWereChanged(t *testing.T) {
	for font, needed := range map[*sfnt.Font]string{indexFont(): strings.ReplaceAll(rankSigns, " ", "") + "10", TextFont(): "Azéßłğ€·…“ЯїΩώ"} {
		for _, r := range needed {
			glyph := must(font.GlyphIndex(nil, r))
			if glyph == 0 || len(must(font.LoadGlyph(nil, glyph, fixed.I(20), nil))) == 0 {
				t.Errorf("%c has been trimmed away", r)
			}
		}
		if len(must(font.LoadGlyph(nil, 0, fixed.I(20), nil))) == 0 {
			t.Error("the sign for a missing character has been trimmed away")
		}
		for id, want := range map[sfnt.NameID]string{sfnt.NameIDCopyright: "Google", sfnt.NameIDLicense: "Apache", sfnt.NameIDDescription: "Changed"} {
			if got, err := font.Name(nil, id); !strings.Contains(got, want) {
				t.Errorf("name %d is %q (%v), without %q", id, got, err, want)
			}
		}
	}
}
