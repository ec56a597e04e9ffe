package scenes

import (
	"time"

	"solitaire/scenes/ui"
)

const transition = 200 * time.Millisecond

// eased returns how far a transition that began at a moment has got, from 0 to 1.
func (a *App) eased(since time.Duration) float64 {
	if a.now-since >= transition || a.pace() == 0 {
		return 1
	}
	left := 1 - float64(a.now-since)/float64(transition)
	return 1 - left*left
}

func (a *App) entered(l *layer) float64 { return a.eased(l.since) }

// Draw repaints what has changed. The surface must keep its picture between frames.
// It reports whether some cards are still to be painted, in another frame.
func (a *App) Draw(s ui.Surface) bool {
	if a.damage.W == 0 {
		return false
	}
	c, whole := &a.canvas, a.damage == a.screen
	c.Begin(s, a.damage)
	a.damage = ui.Rect{}
	c.Felt(a.screen)
	// A scene comes in from under the felt, so its first frame need paint nothing.
	share := a.entered(a.layers[0])
	if share > 0 {
		a.layers[0].Draw(c)
	}
	if share > 0 && share < 1 {
		c.Opacity = 1 - share
		c.Felt(a.screen)
	}
	for _, l := range a.layers[1:] {
		a.drawDialog(l, a.entered(l))
	}
	if a.leaving != nil {
		a.drawDialog(a.leaving, 1-a.entered(a.leaving))
	}
	a.drawToast()
	if whole && share > 0 {
		c.Sweep()
	}
	return c.Rough()
}

// Expose asks for everything to be drawn again, on a surface that has lost it.
func (a *App) Expose() { a.damage = a.screen }

func (a *App) drawDialog(l *layer, share float64) {
	c := &a.canvas
	c.Opacity, c.Offset = share, ui.Point{}
	c.Fill(a.screen, 0, ui.Fade(ui.Black, 0.5))
	c.Offset.Y = 16 * (1 - share)
	l.Draw(c)
}
