// Bare is the engine and nothing else, for the benchmarks to compare with.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type bare struct{}

func (bare) Update() error              { return nil }
func (bare) Draw(screen *ebiten.Image)  { screen.Fill(color.White) }
func (bare) Layout(w, h int) (int, int) { return w, h }

func main() {
	ebiten.SetWindowSize(1280, 800)
	ebiten.SetWindowTitle("Solitaire")
	if err := ebiten.RunGame(bare{}); err != nil {
		panic(err)
	}
}
