//go:build js

package main

import (
	"image"
	"syscall/js"
)

// browserFont sets text in the browser's own fonts.
type browserFont struct{}

func (browserFont) Width(text string) float64 { return page.Call("measure", text).Float() }

func (browserFont) Paint(text string, size float64, picture *image.NRGBA, baseline int) {
	js.CopyBytesToGo(picture.Pix, page.Call("letter", text, size, picture.Rect.Dx(), picture.Rect.Dy(), baseline))
}
