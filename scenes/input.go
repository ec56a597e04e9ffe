package scenes

import (
	"strings"

	"solitaire/scenes/ui"
)

// handle gives an event to the scene on top, and then to the shortcuts.
func (a *App) handle(e ui.Event) {
	e.At = ui.Point{X: e.At.X / a.canvas.Scale, Y: e.At.Y / a.canvas.Scale}
	top := a.top()
	used := top.input != nil && top.input(e) || top.Handle(e)
	switch e.Kind {
	case ui.Move, ui.Wheel:
		if used {
			a.damage = a.screen
		}
		return
	case ui.Blur:
		a.hidden = true
		a.save()
	case ui.Focus:
		a.hidden = false
		a.refresh()
	case ui.Press, ui.KeyDown:
		a.hidden = false // with no window manager, focus is never announced
	default:
	}
	a.stale = true
	switch {
	case used:
	case e.Kind == ui.Open:
		a.openText(e.Text)
	case e.Kind == ui.Visit:
		a.visit(e.Text)
	case e.Kind == ui.Notice:
		a.notify(e.Text)
	case e.Kind == ui.KeyDown:
		a.shortcut(e)
	}
}

// chord names a key as the list of keys does: "Ctrl+Z".
func chord(e ui.Event) string {
	name := string(e.Key)
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	if e.Ctrl && e.Shift {
		name = "Shift+" + name
	}
	if e.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}

func (a *App) shortcut(e ui.Event) {
	switch c := commandFor(e); {
	case e.Key == ui.Escape && len(a.layers) > 1:
		a.pop()
	case len(a.layers) == 1 || commands[c].anywhere:
		if do := a.action(c); do != nil {
			do()
		}
	}
}
