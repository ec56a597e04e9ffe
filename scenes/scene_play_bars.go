package scenes

import (
	"fmt"
	"slices"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

func (p *playScene) buildBars(page *ui.Page) {
	page.Paint(p.regions.Felt, func(c *ui.Canvas) {
		c.Fill(p.regions.Toolbar, 0, ui.Fade(c.Theme.Panel, 0.82))
		c.Fill(p.regions.Status, 0, ui.Fade(c.Theme.Panel, 0.55))
	})
	p.buildToolbar(page)
	p.buildStatus(page)
}

// tool returns a command's button as the toolbar shows it.
func (p *playScene) tool(c command, shape ui.Shape) ui.Button {
	if c == sendHome && p.session.Game().Rules().Traits().Finish == rules.FinishByHand {
		c = restart
		if p.session.Game().Round.Hole() > 0 {
			c = scorecard
		}
	}
	b := brief(p.nav, c)
	if c == sendHome && (p.session.CanFinish() || p.session.Game().Rules().Traits().Finish == rules.FinishOnRequest) {
		b.Label, b.Spoken, b.Primary = "Finish", "", p.session.CanFinish()
	}
	b.Shape = shape
	return b
}

func (p *playScene) buildToolbar(page *ui.Page) {
	bar := p.regions.Toolbar
	left, right := []command{openMenu, chooseDeal, undo, redo, sendHome, hint}, []command{openMore}
	if bar.W < 760 {
		all := slices.Concat(left, right)
		if p.regions.Mirror && !p.regions.Sideways {
			slices.Reverse(all)
		}
		columns, rows := len(all), 1
		if p.regions.Sideways {
			columns, rows = rows, columns
		}
		for i, c := range all {
			page.Button(bar.Cell(i, columns, rows, 0), p.tool(c, ui.Stacked))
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
		page.Button(rest.CutLeft(page.Width(b)), b)
	}
	var width float64
	for _, c := range right {
		width += page.Width(brief(p.nav, c))
	}
	rest = bar.CutRight(width)
	for _, c := range right {
		b := p.tool(c, ui.Flat)
		page.Button(rest.CutLeft(page.Width(b)), b)
	}
}

func (p *playScene) buildStatus(page *ui.Page) {
	line, strong, note := p.regions.Status.Inset(10, 0), page.Strong(13), page.Note()
	var second ui.Rect
	if line.H > 30 {
		line = line.Inset(0, 2)
		second = line.CutBottom(line.H / 2)
	}
	if p.settings.On(profile.Clock) {
		p.clock.rect = line.CutRight(52)
		page.Paint(p.clock.rect, func(c *ui.Canvas) { p.clock.draw(c, strong) })
	}
	warning, style := p.session.LiveVerdict(), strong
	style.Colour, style.Align = page.Theme.Accent, 1
	if p.lobby.Profile.Failure() != nil {
		warning, style.Colour = "Not saving", ui.Alarm
	}
	if warning != "" {
		page.Label(line.CutRight(min(style.Width(warning), line.W*0.4)), warning, style)
		line.W -= ui.Gap
	}
	title := p.session.Game().Title()
	if p.session.Attempt().Kind == record.Practice {
		title += " (practice)"
	}
	needed, chip := strong.Width(title)+ui.Gap, 0.0
	if p.dayName != "" {
		chip = strong.Width(p.dayName) + chipIndent + ui.Gap
	}
	if second.W == 0 {
		second = line
		line = second.CutLeft(min(needed+chip, line.W*0.6))
		second.CutLeft(ui.Gap)
	}
	// Where both would be too small to read, the day says more than the deal's number.
	if room := line.W - chip; chip == 0 || room > 0.85*needed {
		page.Label(line.CutLeft(min(needed, room)-ui.Gap), title, strong)
		line.CutLeft(ui.Gap)
	}
	if chip > 0 {
		addDayChip(page, line.CutLeft(min(chip, line.W)), p.dayName)
	}
	page.Label(second, strings.Join(p.counts(), separator), note)
}

const chipIndent = 23

// addDayChip adds the label of a day's deal.
func addDayChip(page *ui.Page, r ui.Rect, name string) {
	r, style := r.Centred(r.W, 18), page.Strong(13)
	style.Colour = page.Theme.Panel
	text := r
	icon := text.CutLeft(chipIndent).Moved(ui.Point{X: 2})
	page.Paint(r, func(c *ui.Canvas) {
		c.Fill(r, r.H/2, c.Theme.Accent)
		c.Icon(assets.IconCalendar, icon, 14, style.Colour)
	})
	text.W -= ui.Gap / 2
	page.Label(text, name, style)
}

// nameDay keeps the name of a day's deal true, also past midnight.
func (p *playScene) nameDay() {
	day := p.session.Attempt().Day
	if day == 0 {
		return
	}
	today := p.namedFor[1]
	watchDate(&today, p.lobby.Now(), p.frame)
	if days := [2]record.Day{day, today}; days != p.namedFor {
		p.namedFor, p.dayName, p.frame.stale = days, session.DayName(day, today), true
	}
}

func (p *playScene) counts() []string {
	g, s := p.session.Game(), p.session.Game().State()
	counts := []string{session.Count(len(g.Turns()), "move", "moves")}
	if g.Rules().Traits().Draw > 0 {
		hand, _ := table.CardsAt(s, table.Spot{Pile: rules.Hand.Pile(0)}) // without the turned card, as on the table
		counts = append(counts, fmt.Sprintf("%d in hand", len(hand)))
	}
	if g.Rules().Traits().Redeals > 0 {
		counts = append(counts, session.Count(s.Redeals(), "redeal left", "redeals left"))
	}
	if g.Rules().Traits().Strokes {
		counts = append(counts, session.Strokes(g.Strokes()))
	}
	if g.Round.Hole() > 0 {
		return append(counts, fmt.Sprintf("hole %d of %d", g.Round.Hole(), play.Holes))
	}
	if !p.settings.On(profile.Score) {
		return counts
	}
	return append(counts, session.Count(g.Score(), "point", "points"))
}
