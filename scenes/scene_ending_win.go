package scenes

import (
	"solitaire/assets"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// winScene sums up a win.
type winScene struct {
	summaryDialog
	lobby  session.Lobby
	frame  *frame
	win    win
	solver *solverLine // nil for a game that was not played from its deal
}

func newWinScene(nav navigator, lobby session.Lobby, f *frame, a *profile.Attempt) *winScene {
	w := &winScene{summaryDialog{dialog{nav: nav}}, lobby, f, newWin(lobby.Profile, a, record.DayOf(lobby.Now())), nil}
	if !a.Dealt.IsZero() {
		w.solver = newSolverLine(a.Game, lobby.Profile.Settings().AutoPlay())
	}
	return w
}

func (w *winScene) Update(page *ui.Page) {
	if w.solver != nil && w.announced && w.solver.poll(w.lobby.Coach) {
		w.frame.stale = true
		page.Say(w.solver.speech())
	}
}

func (w *winScene) closed() { w.lobby.Coach.Cancel() }

func (w *winScene) Build(page *ui.Page) {
	width := 440.0
	if page.Bounds.H < 560 {
		width = 800 // for two columns
	}
	w.build(page, "You won!", width, func(c *ui.Column) {
		c.Beside(560, 0.54, w.figures, w.waysOn)
	}, w.win.speech()...)
}

func (w *winScene) figures(c *ui.Column) {
	c.Paragraph(w.win.title, c.Note())
	if w.win.score != nil {
		c.Figures(w.win.score...)
	}
	w.comparisons(c)
}

func (w *winScene) comparisons(c *ui.Column) {
	const padding, rowHeight = 12, 28
	table := c.Take(float64(rowHeight*(1+len(w.win.rows)) + ui.Gap))
	c.Paint(table, func(c *ui.Canvas) { c.Fill(table, 10, ui.Fade(c.Theme.Button, 0.5)) })
	rest := table.Inset(padding, ui.Gap/2)
	nextRow := func() (name, own, best, solver ui.Rect) {
		r := rest.CutTop(rowHeight)
		if w.solver != nil {
			solver = r.CutRight(0.21 * rest.W)
		}
		best = r.CutRight(0.32 * rest.W)
		name = r.CutLeft(48)
		return name, r, best, solver
	}
	small, other := ui.Style{Size: 12, Colour: c.Theme.Muted}.Right(), c.Body().In(c.Theme.Muted).Right()
	_, own, best, solver := nextRow()
	c.Label(own, "This game", small)
	c.Label(best, "Previous best", small)
	if w.solver != nil {
		c.Label(solver, "Solver", small)
	}
	for i, row := range w.win.rows {
		name, own, best, solver := nextRow()
		style := c.Strong(17).Right()
		if row.record {
			style.Colour = c.Theme.Accent
			trophy := ui.Rect{X: own.X + own.W - style.Width(row.own) - 20, Y: own.Y, W: 16, H: own.H}
			c.Paint(trophy, func(c *ui.Canvas) { c.Icon(assets.IconTrophy, trophy, 16, c.Theme.Accent) })
		}
		c.Label(name, row.name, c.Body())
		c.Label(own, row.own, style)
		c.Label(best, row.best, other)
		if i == movesRow && w.solver != nil {
			c.Label(solver, w.solver.figure(), other)
		}
	}
}

func (w *winScene) waysOn(c *ui.Column) {
	for _, remark := range w.win.remarks {
		c.Paragraph(remark, c.Body())
	}
	c.Y += ui.Gap / 2
	c.Buttons(primary(button(w.nav, newDeal)), button(w.nav, reviewGame))
	rest := []ui.Button{button(w.nav, openMenu), button(w.nav, openStats)}
	if w.win.day != 0 {
		rest = append(rest, ui.Button{Label: "Daily deals", Icon: assets.IconCalendar, Do: func() {
			w.nav.pop()
			w.nav.push(newCalendarScene(w.nav, w.lobby, w.frame, w.win.day))
		}})
	}
	c.Buttons(rest...)
}
