package scenes

import (
	"strconv"

	"solitaire/scenes/ui"
)

// summaryDialog is for the dialogs that end a game. They come up unasked, so a
// command's key closes them, and acts.
type summaryDialog struct{ dialog }

func (d *summaryDialog) Handle(page *ui.Page, e ui.Event) bool {
	if leavesSummary(d.nav, e) {
		d.nav.pop()
		return false
	}
	return d.dialog.Handle(page, e)
}

func leavesSummary(nav navigator, e ui.Event) bool {
	c := commandFor(e)
	return c != noCommand && e.Key != ui.Escape && nav.action(c).do != nil && !nav.action(c).futile
}

func count(n int, name string) ui.Figure { return ui.Figure{Value: strconv.Itoa(n), Name: name} }
