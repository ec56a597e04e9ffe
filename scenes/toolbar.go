package scenes

import (
	"fmt"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

func (a *App) divide() table.Frame {
	return table.NewFrame(a.screen, a.canvas.Scale, a.settings.On(profile.Mirror))
}

func (p *playScene) build(page *ui.Page) {
	p.frame = p.divide()
	p.table.Resize(p.frame.View)
	p.moving = p.table.Update(p.now) || p.moving
	page.Paint(p.frame.Felt, func(c *ui.Canvas) {
		c.Fill(p.frame.Toolbar, 0, ui.Fade(c.Theme.Panel, 0.82))
		c.Fill(p.frame.Status, 0, ui.Fade(c.Theme.Panel, 0.55))
	})
	p.buildToolbar()
	p.buildStatus()
	page.Paint(p.frame.Felt, p.drawTable)
	p.buildBanner()
}

// tool returns a command's button as the toolbar shows it.
func (p *playScene) tool(c command, shape ui.Shape) ui.Button {
	if c == sendHome && play.IsGolf(p.game.Rules()) {
		c = restart
		if p.game.Hole > 0 {
			c = scorecard
		}
	}
	b := p.brief(c)
	if c == sendHome && (p.finish != nil || !play.BySuit(p.game.Rules())) {
		b.Label, b.Spoken, b.Primary = "Finish", "", p.finish != nil
	}
	b.Shape = shape
	return b
}

func (p *playScene) buildToolbar() {
	bar := p.frame.Toolbar
	left, right := []command{openMenu, chooseDeal, undo, redo, sendHome, hint}, []command{openMore}
	if bar.W < 760 {
		all := slices.Concat(left, right)
		if p.frame.Mirror && !p.frame.Sideways {
			slices.Reverse(all)
		}
		columns, rows := len(all), 1
		if p.frame.Sideways {
			columns, rows = rows, columns
		}
		for i, c := range all {
			p.page.Button(bar.Cell(i, columns, rows, 0), p.tool(c, ui.Stacked))
		}
		return
	}
	if bar.W >= 1120 {
		left, right = append(left, askVerdict), []command{openHelp, openStats, openSettings, openMore}
	}
	bar = bar.Inset(6, 0)
	rest := bar
	for _, c := range left {
		b := p.tool(c, ui.Flat)
		p.page.Button(rest.CutLeft(p.page.Width(b)), b)
	}
	var width float64
	for _, c := range right {
		width += p.page.Width(p.brief(c))
	}
	rest = bar.CutRight(width)
	for _, c := range right {
		b := p.tool(c, ui.Flat)
		p.page.Button(rest.CutLeft(p.page.Width(b)), b)
	}
}

func (p *playScene) buildStatus() {
	line, strong, note := p.frame.Status.Inset(10, 0), p.page.Strong(13), p.page.Note()
	var second ui.Rect
	if line.H > 30 {
		line = line.Inset(0, 2)
		second = line.CutBottom(line.H / 2)
	}
	if p.settings.On(profile.Clock) {
		style, r := strong, line.CutRight(52)
		p.clockRect, style.Align = r, 1
		p.page.Paint(r, func(c *ui.Canvas) { c.Text(p.clock, r, style) })
	}
	warning, style := p.liveVerdict(), strong
	style.Colour, style.Align = p.page.Theme.Accent, 1
	if p.unsaved {
		warning, style.Colour = "Not saving", ui.Alarm
	}
	if warning != "" {
		p.page.Label(line.CutRight(min(style.Width(warning), line.W*0.4)), warning, style)
		line.W -= ui.Gap
	}
	title := p.game.Title()
	if second.W == 0 {
		second = line
		line = second.CutLeft(min(strong.Width(title)+16, line.W/2))
	}
	p.page.Label(line, title, strong)
	p.page.Label(second, strings.Join(p.counts(), "  ·  "), note)
}

func (p *playScene) counts() []string {
	g, s := p.game, p.game.State()
	counts := []string{plural(len(g.Turns()), "move")}
	if hand := s.Cards(rules.Hand.Pile(0)); hand != nil {
		counts = append(counts, fmt.Sprintf("%d in hand", len(hand)))
	}
	if start := g.At(0); start.Redeals() > 0 {
		counts = append(counts, plural(s.Redeals(), "redeal")+" left")
	}
	if play.IsGolf(g.Rules()) {
		counts = append(counts, plural(g.Strokes(), "stroke"))
	}
	if g.Hole > 0 {
		return append(counts, fmt.Sprintf("hole %d of %d", g.Hole, play.Holes))
	}
	return append(counts, plural(g.Score(), "point"))
}

func plural(n int, noun string) string {
	if n == 1 || n == -1 {
		return fmt.Sprintf("%d %s", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
