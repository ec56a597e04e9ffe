package scenes

import (
	"fmt"
	"strconv"

	"solitaire/rules/play"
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

const holePar = play.Par / play.Holes

func againstPar(strokes, par int) string {
	switch {
	case strokes > par:
		return fmt.Sprintf("%d over par", strokes-par)
	case strokes < par:
		return fmt.Sprintf("%d under par", par-strokes)
	}
	return "Level par"
}
