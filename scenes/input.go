package scenes

import (
	"cmp"

	"solitaire/scenes/ui"
)

// handle gives an event to the scene on top, and then to the router.
func (a *App) handle(e ui.Event) {
	f := a.frame
	f.LastInput = f.Now
	e.At, e.When = ui.Point{X: e.At.X / f.Scale, Y: e.At.Y / f.Scale}, cmp.Or(e.When, f.Now)
	if a.clicks.swallows(e, a.stack) {
		return
	}
	used := a.stack.top().handle(e)
	switch e.Kind {
	case ui.Move, ui.Wheel:
		if used {
			f.Damage = f.Screen
		}
		return
	case ui.Blur:
		f.Hidden = true
		a.profile.SaveOnTable()
	case ui.Focus:
		f.Hidden = false
		a.profile.Refresh()
	case ui.Press, ui.KeyDown:
		f.Hidden = false // with no window manager, focus is never announced
	default:
	}
	f.Stale = true
	if !used {
		a.route(e)
	}
}
