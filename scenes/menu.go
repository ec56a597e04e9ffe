package scenes

import (
	"fmt"
	"math"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// menu shows each game as a small picture of its own table.
type menu struct {
	*App
	page    *ui.Page
	last    *rules.Game // where the keyboard starts
	dailies map[*rules.Game]profile.Daily
}

func (a *App) showMenu() {
	m := &menu{App: a, last: a.settings.Open}
	a.leave()
	l := &layer{build: m.build}
	a.show(l, nil)
	a.profile.SaveSettings()
	a.locate()
	a.say("Solitaire. Arrow keys and Enter choose a game.")
}

func (m *menu) build(page *ui.Page) {
	m.page, m.dailies = page, m.profile.Dailies(deals.Today)
	room := page.Bounds
	header := room.CutTop(56)
	margin := math.Round(min(20, room.W/36))
	var families []*rules.Game
	for _, g := range rules.Games() {
		if g.Family() == g {
			families = append(families, g)
		}
	}
	page.Scroll(func() (float64, ui.Rect) {
		// Pictures over words where all fit on the screen; else a list.
		cells := len(families) + 1
		columns := (cells + 2) / 3
		if room.H > room.W {
			columns = 3
		}
		rows, gap := (cells+columns-1)/columns, margin*0.8
		grid := ui.Rect{X: margin, Y: margin * 0.8, W: room.W - 2*margin, H: room.H - 1.8*margin}
		if cell := grid.Cell(0, columns, rows, gap); cell.W < 215 || cell.H < 170 {
			columns = max(1, int(grid.W/300))
			rows = (cells + columns - 1) / columns
			grid.H = float64(rows)*(116+gap) - gap
		}
		for i, g := range families {
			m.tile(grid.Cell(i, columns, rows, gap), g)
		}
		m.todayTile(grid.Cell(len(families), columns, rows, gap), len(families))
		return grid.Y + grid.H + margin, room
	})
	m.header(header, margin)
}

func (m *menu) header(bar ui.Rect, margin float64) {
	m.page.Paint(bar, func(c *ui.Canvas) { c.Fill(bar, 0, ui.Fade(c.Theme.Panel, 0.82)) })
	rest := bar.Inset(margin/2, 4)
	for _, c := range []command{openSettings, openStats, openKeys, pasteGame} {
		b, w := m.button(c), float64(ui.Touch)
		if b.Shape = ui.Bare; bar.W > 760 {
			b.Shape, w = ui.Flat, m.page.Width(b)
		}
		m.page.Button(rest.CutRight(w), b)
	}
	sign := rest.CutLeft(30 + margin/2).Centre()
	m.page.Paint(bar, func(c *ui.Canvas) { c.Suit(assets.Spades, sign, 24, 0, c.Theme.Accent) })
	title := m.page.Strong(23)
	if m.unsaved {
		m.page.Label(rest.CutBottom(14), "Not saving", ui.Style{Size: 12, Colour: ui.Alarm})
	}
	m.page.Label(rest, "Solitaire", title)
}

func drawTile(c *ui.Canvas, r ui.Rect, state ui.State) {
	c.Fill(r, 10, ui.Fade(c.Theme.Panel, 0.88))
	c.Touched(r, state)
	c.Outline(r, 10, 1, ui.Fade(ui.White, 0.1+0.15*float64(state)))
}

func (m *menu) tile(r ui.Rect, family *rules.Game) {
	page := m.page
	g, _ := m.settings.RuleSet(family)
	help, _ := assets.HelpFor(family.ID())
	state, _ := g.Deal(6)
	fact, factStyle := sentence(odds(g)), page.Note()
	if saved := m.profile.Game(g); saved != nil && saved.UnderWay() {
		state, fact, factStyle.Colour = *saved.State(), "Under way  ·  "+odds(g), page.Theme.Accent
	}
	page.Add(ui.Item{
		Rect: r, Name: g.Name() + ". " + help.Blurb + " " + fact, First: g == m.last, Do: func() { m.Play(g) },
		Draw: func(c *ui.Canvas, s ui.State) { drawTile(c, r, s) },
	})
	words, blurb := r.Inset(6, 6), page.Note()
	var picture ui.Rect
	if r.H > 150 {
		height := 66.0
		if r.W < 290 {
			height += 16 // for a second line
		}
		picture = words.CutTop(words.H - height)
		words = words.Inset(6, 0)
		words.CutTop(4)
	} else {
		picture = words.CutLeft(min(150, 0.42*r.W))
		words.CutLeft(10)
	}
	m.miniature(picture, &state)
	factStyle.Size, blurb.Colour = 12, page.Theme.Text
	page.Label(words.CutBottom(18), fact, factStyle)
	heading := words.CutTop(24)
	if r.H <= 150 {
		heading.H += words.CutTop(10).H
	}
	corner := ui.Rect{X: r.X + r.W - 2, Y: heading.Centre().Y - ui.Touch/2, H: ui.Touch}
	m.todayButton(corner.CutRight(ui.Touch), g)
	page.Label(heading.CutLeft(corner.X+corner.W-heading.X), g.Name(), page.Strong(17))
	lines := blurb.Wrap(help.Blurb, words.W)
	if words.H < 32 {
		lines = []string{help.Blurb}
	}
	for _, line := range lines {
		page.Label(words.CutTop(16), line, blurb)
	}
}

// todayButton deals today's deal, and shows whether it is won and the streak.
func (m *menu) todayButton(r ui.Rect, g *rules.Game) {
	daily, icon, tint := m.dailies[g.Family()], assets.IconCalendar, m.page.Theme.Muted
	name, streak := "Today's deal of "+g.Name(), ""
	if daily.Won {
		name, icon, tint = name+", won", assets.IconCheck, m.page.Theme.Accent
	}
	if daily.Streak > 0 {
		name, streak = name+", streak "+plural(daily.Streak, "day"), fmt.Sprint(daily.Streak)
	}
	m.page.Add(ui.Item{Rect: r, Name: name, Do: func() { m.dealToday(g) }, Draw: func(c *ui.Canvas, s ui.State) {
		c.Touched(r.Inset(4, 7), s)
		sign := r
		if streak != "" {
			c.Text(streak, sign.CutRight(22), ui.Style{Size: 12, Colour: tint})
		}
		c.Icon(icon, sign, 20, tint)
	}})
}

func (m *menu) miniature(r ui.Rect, s *rules.State) {
	layout := table.NewLayout(s.Game(), table.View{Area: r.Inset(r.H/18, r.H/18), Scale: m.canvas.Scale, Preview: true})
	places := layout.Places(s, nil)
	top, bottom := r.Y+r.H, r.Y
	for _, slot := range layout.Slots {
		used := layout.Bounds(s, slot.Spot)
		top, bottom = min(top, used.Y), max(bottom, used.Y+used.H)
	}
	drop := math.Round((r.Centre().Y-(top+bottom)/2)*layout.Scale) / layout.Scale
	m.page.Paint(r, func(c *ui.Canvas) {
		c.Fill(r, 6, ui.Blend(c.Theme.Centre, c.Theme.Edge, 0.2))
		c.Offset.Y += drop
		defer func() { c.Offset.Y -= drop }()
		for _, slot := range layout.Slots {
			c.Fill(slot.Rect, layout.W*assets.CornerRadius, ui.Fade(ui.Black, 0.2))
		}
		for i, p := range places {
			if i+1 < len(places) && places[i+1].Rect == p.Rect {
				continue
			}
			sprite := table.Sprite{Card: p.Card, At: p.Rect.Corner(), Size: 1, LargeIndex: p.LargeIndex}
			if p.Card.FaceUp() {
				sprite.Up = 1
			}
			c.Card(sprite, layout.W, layout.H)
		}
	})
}

// todayTile fills the twelfth place with how today stands.
func (m *menu) todayTile(r ui.Rect, games int) {
	page, won := m.page, 0
	for _, daily := range m.dailies {
		if daily.Won {
			won++
		}
	}
	page.Paint(r, func(c *ui.Canvas) { c.Outline(r, 10, 1.5, ui.Fade(ui.White, 0.16)) })
	note := page.Note().Centred()
	note.Colour = page.Theme.Text
	lines := note.Wrap("The calendar on each game deals it: winnable, and the same for everyone.", min(230, r.W-24))
	inner := r.Centred(r.W-24, 58+float64(len(lines))*note.LineHeight())
	icon := inner.CutTop(30)
	page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconCalendar, icon, 28, c.Theme.Accent) })
	page.Label(inner.CutTop(28), fmt.Sprintf("Today's deals: %d of %d won", won, games), page.Strong(16).Centred())
	for _, line := range lines {
		page.Label(inner.CutTop(note.LineHeight()), line, note)
	}
}
