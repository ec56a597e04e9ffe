package scenes

import (
	"cmp"

	"solitaire/scenes/ui"
)

// handle gives an event to the scene on top, and then to the router.
func (a *App) handle(e ui.Event) {
	f := a.frame
	f.lastInput = f.now
	e.At, e.When = ui.Point{X: e.At.X / f.scale, Y: e.At.Y / f.scale}, cmp.Or(e.When, f.now)
	if a.clicks.swallows(e, a.stack) {
		return
	}
	used := a.stack.top().handle(e)
	switch e.Kind {
	case ui.Move, ui.Wheel:
		if used {
			f.damage = f.screen
		}
		return
	case ui.Blur:
		f.hidden = true
		a.saveClock()
	case ui.Focus:
		f.hidden = false
		a.profile.Refresh()
	case ui.Press, ui.KeyDown:
		f.hidden = false // with no window manager, focus is never announced
	default:
	}
	f.stale = true
	if !used {
		a.route(e)
	}
}
