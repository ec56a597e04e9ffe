package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/felt"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// menuScene shows each game as a small picture of its own table.
type menuScene struct {
	still
	nav   navigator
	lobby session.Lobby
	frame *frame
	first *rules.Game // where the keyboard starts
	today record.Day
}

func newMenuScene(nav navigator, lobby session.Lobby, f *frame) *menuScene {
	return &menuScene{nav: nav, lobby: lobby, frame: f, first: lobby.Profile.Settings().LeftOpen()}
}

// Update takes yesterday's ticks away at midnight.
func (m *menuScene) Update(*ui.Page) {
	now := m.lobby.Now()
	year, month, day := now.Date()
	m.frame.wakeIn(time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now))
	if today := record.DayOf(now); today != m.today {
		m.today, m.frame.stale = today, true
	}
}

func families() []*rules.Game {
	return slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Family() != g })
}

func (m *menuScene) Build(page *ui.Page) {
	room, families := page.Bounds, families()
	bar, margin := room.CutTop(headerHeight), pageMargin(room)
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
			m.tile(page, grid.Cell(i, columns, rows, gap), g)
		}
		m.todayTile(page, grid.Cell(len(families), columns, rows, gap))
		return grid.Y + grid.H + margin, room
	})
	m.header(page, bar)
}

func (m *menuScene) header(page *ui.Page, bar ui.Rect) {
	buttons := []command{openSettings, openStats, openLibrary, pasteGame, openKeys}
	if bar.W < 480 {
		buttons = buttons[:4] // a phone has no keys
	}
	rest := header(page, m.nav, bar, 860, buttons...)
	sign := rest.CutLeft(26 + pageMargin(bar)/2).Centre()
	page.Paint(bar, func(c *ui.Canvas) { felt.Sign(c, assets.Spades, sign, 24, 0, c.Theme.Accent) })
	if m.lobby.Profile.Failure() != nil {
		page.Label(rest.CutBottom(14), "Not saving", ui.Style{Size: 12, Colour: ui.Alarm})
	}
	page.Label(rest, "Solitaire", page.Strong(23))
}

func (m *menuScene) tile(page *ui.Page, r ui.Rect, family *rules.Game) {
	settings := m.lobby.Profile.Settings()
	g, _ := settings.RuleSet(family)
	help, _ := assets.HelpFor(family.ID())
	state, _ := g.Deal(6)
	fact, factStyle := odds(g), page.Note()
	if a := m.lobby.Profile.InProgress(g); a != nil && a.Unfinished() {
		state, fact, factStyle.Colour = *a.State(), "Under way"+separator+odds(g), page.Theme.Accent
	}
	page.Add(ui.Item{
		Rect: r, ID: family.ID(), Name: g.Name() + ". " + help.Blurb + " " + fact, First: g == m.first,
		Do: func() { m.nav.play(m.lobby.Continue(g)) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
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
	page.Paint(picture, deckOf(settings).Miniature(picture, state))
	factStyle.Size, blurb.Colour = 12, page.Theme.Text
	page.Label(words.CutBottom(18), fact, factStyle)
	heading := words.CutTop(24)
	if r.H <= 150 {
		heading.H += words.CutTop(10).H
	}
	corner := ui.Rect{X: r.X + r.W - 2, Y: heading.Centre().Y - ui.Touch/2, H: ui.Touch}
	m.todayButton(page, &corner, g)
	page.Label(heading.CutLeft(corner.X+corner.W-heading.X), g.Name(), page.Strong(17))
	lines := blurb.Wrap(help.Blurb, words.W)
	if words.H < 32 {
		lines = []string{help.Blurb}
	}
	for _, line := range lines {
		page.Label(words.CutTop(16), line, blurb)
	}
}

// todayButton deals today's deal, and shows whether it is won and the streak. It
// takes its room from the right of corner.
func (m *menuScene) todayButton(page *ui.Page, corner *ui.Rect, g *rules.Game) {
	daily, icon, style := m.lobby.Profile.Daily(g, m.today), assets.IconCalendar, ui.Style{Size: 12, Colour: page.Theme.Muted}
	name, streak := fmt.Sprintf("Today's deal of %s", g.Name()), ""
	if daily.Outcome != 0 {
		name, icon, style.Colour = name+map[profile.Outcome]string{profile.Won: ", won", profile.AssistedWin: ", won with help"}[daily.Outcome], assets.IconCheck, outcomeColour(page.Look, daily.Outcome)
	}
	if daily.Streak > 0 {
		name, streak = name+", streak "+session.Count(daily.Streak, "day", "days"), strconv.Itoa(daily.Streak)
	}
	r := corner.CutRight(max(ui.Touch, 36+style.Width(streak)))
	page.Add(ui.Item{Rect: r, Name: name, Do: func() { m.nav.play(m.lobby.Today(g)) }, Draw: func(c *ui.Canvas, s ui.State) {
		c.Touched(r.Inset(2, 7), s)
		content := r.Centred(22+style.Width(streak), r.H)
		c.Icon(icon, content.CutLeft(22), 20, style.Colour)
		c.Text(streak, content, style)
	}})
}

// todayTile fills the last place with how today stands.
func (m *menuScene) todayTile(page *ui.Page, r ui.Rect) {
	won, games := 0, len(families())
	for _, family := range families() {
		if m.lobby.Profile.Daily(family, m.today).Outcome != 0 {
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
