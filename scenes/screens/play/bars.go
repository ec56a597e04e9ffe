package play

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

func (p *Screen) buildBars(page *ui.Page) {
	page.Paint(p.Regions.Felt, func(c *ui.Canvas) {
		c.Fill(p.Regions.Toolbar, 0, ui.Fade(c.Theme.Panel, 0.82))
		c.Fill(p.Regions.Status, 0, ui.Fade(c.Theme.Panel, 0.55))
	})
	p.buildToolbar(page)
	if !p.Banner.Docked {
		p.buildStatus(page)
	}
}

// tool returns a command's button as the toolbar shows it.
func (p *Screen) tool(c *scene.Command, shape ui.Shape) ui.Button {
	if c == scene.SendHome && p.Session.Game().Rules().Traits().Finish == rules.FinishByHand {
		c = scene.Restart
		if p.Session.Attempt().Kind == record.Round {
			c = scene.Scorecard
		}
	}
	b := p.Brief(c)
	if c == scene.ChooseDeal && p.offersNextPuzzle() {
		b = p.nextPuzzleButton()
		b.Label, b.Spoken = msg.Of("command.nextPuzzle.short"), b.Label
	}
	if c == scene.SendHome && (p.Session.CanFinish() || p.Session.Game().Rules().Traits().Finish == rules.FinishOnRequest) {
		b.Label, b.Spoken, b.Primary = msg.Of("command.finish"), msg.Message{}, p.Session.CanFinish()
	}
	b.Shape, b.Chosen = shape, p.Session.Awaits(c.InSession)
	return b
}

func (p *Screen) buildToolbar(page *ui.Page) {
	bar := p.Regions.Toolbar
	left, right := []*scene.Command{scene.OpenMenu, scene.ChooseDeal, scene.Undo, scene.Redo, scene.SendHome, scene.Hint}, []*scene.Command{scene.OpenMore}
	if bar.W < 760 {
		all := slices.Concat(left, right)
		if p.Regions.Mirror && !p.Regions.Sideways {
			slices.Reverse(all)
		}
		columns, rows := len(all), 1
		if p.Regions.Sideways {
			columns, rows = rows, columns
		}
		for i, c := range all {
			page.Button(bar.Cell(i, columns, rows, 0), p.tool(c, ui.Stacked))
		}
		return
	}
	if bar.W >= 1120 {
		left, right = append(left, scene.AskVerdict), []*scene.Command{scene.OpenHelp, scene.OpenStats, scene.OpenSettings, scene.OpenMore}
	}
	bar = bar.Inset(6, 0)
	rest := bar
	for _, c := range left {
		b := p.tool(c, ui.Flat)
		page.Button(rest.CutLeft(page.Width(b)), b)
	}
	var width float64
	for _, c := range right {
		width += page.Width(p.Brief(c))
	}
	rest = bar.CutRight(width)
	for _, c := range right {
		b := p.tool(c, ui.Flat)
		page.Button(rest.CutLeft(page.Width(b)), b)
	}
}
