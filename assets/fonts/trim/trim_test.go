package main

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestTheFontsAreUpToDateAndDrawAsTheirSources(t *testing.T) {
	var buffer sfnt.Buffer
	drawn := func(f *sfnt.Font, glyph sfnt.GlyphIndex) string {
		size := fixed.I(100)
		return fmt.Sprint(must(f.GlyphAdvance(&buffer, glyph, size, 0)), must(f.LoadGlyph(&buffer, glyph, size, nil)))
	}
	for name, font := range fonts {
		file := must(os.ReadFile("../" + name))
		if !bytes.Equal(file, must(trim(font.source, font.characters))) {
			t.Errorf("%s is out of date: run go generate ./assets", name)
		}
		source, trimmed := must(sfnt.Parse(font.source)), must(sfnt.Parse(file))
		if drawn(source, 0) != drawn(trimmed, 0) {
			t.Errorf("%s has lost the sign for a missing character", name)
		}
		for _, r := range font.characters {
			want, got := must(source.GlyphIndex(&buffer, r)), must(trimmed.GlyphIndex(&buffer, r))
			if got != want || want != 0 && drawn(source, want) != drawn(trimmed, got) {
				t.Errorf("%s draws %q otherwise", name, r)
			}
		}
	}
}
