package scenes

import (
	"cmp"
	"fmt"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// offer is the game at the head of the menu.
type offer struct {
	rules              *rules.Game
	picture            rules.State
	verb, title, facts string
	open               func() *session.Session
}

// offer returns the last game or lesson that is under way; failing that, the last that was
// opened, dealt anew if it is over; and for a newcomer, the first in the menu.
func (m *menuScene) offer() offer {
	player := m.lobby.Profile
	last := cmp.Or(
		player.Latest(func(a *profile.Attempt) bool {
			return a == underWay(player, a.Rules()) || a.Kind == record.Lesson && a.Resumable()
		}),
		player.Latest(func(a *profile.Attempt) bool { return a == player.InProgress(a.Rules()) }))
	g, verb := m.ruleSet(families()[0]), "Start here"
	switch {
	case last == nil:
	case last.Over():
		g, verb = last.Rules(), "Play again"
	default:
		resume := func() *session.Session { return m.lobby.Resume(last) }
		return offer{last.Rules(), *last.State(), "Continue", last.Title(), progressText(last), resume}
	}
	return offer{g, sample(g), verb, g.Name(), "Or choose any game below.", func() *session.Session { return m.lobby.Deal(g) }}
}

func (m *menuScene) continueTile(page *ui.Page, r ui.Rect) {
	o := m.offer()
	page.Add(ui.Item{
		Rect: r, ID: "offer", Name: fmt.Sprintf("%s: %s. %s", o.verb, o.title, o.facts), First: m.left == nil || m.left == o.rules,
		Do: func() { m.nav.play(o.open()) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Tile(r, s)
			c.Outline(r, 10, 1.5, ui.Fade(c.Theme.Accent, 0.7))
		},
	})
	words := r.Inset(6, 6)
	m.picture(page, cutPicture(&words), o.picture)
	words.CutRight(4)
	if words.W > 260 {
		disc := words.CutRight(72).Centred(48, 48)
		page.Paint(disc, func(c *ui.Canvas) {
			c.Fill(disc, 24, c.Theme.Accent)
			c.Icon(assets.IconPlay, disc.Moved(ui.Point{X: 1}), 24, c.Theme.Panel)
		})
	}
	leadWords(page, words, o.verb, o.title, o.facts)
}

func leadWords(page *ui.Page, r ui.Rect, over, title, under string) {
	r = r.Centred(r.W, 68)
	page.Label(r.CutTop(20), over, page.Strong(14).In(page.Theme.Accent))
	page.Label(r.CutTop(28), title, page.Strong(20))
	page.Label(r, under, page.Note())
}

func (m *menuScene) todayTile(page *ui.Page, r ui.Rect) {
	player := m.lobby.Profile
	title := fmt.Sprintf("%d of %d won", dealsWon(player, m.today), len(families()))
	streak := streakText(player, m.today)
	page.Add(ui.Item{
		Rect: r, ID: "today", Name: fmt.Sprintf("Today's deals: %s. %s", title, streak),
		Do: func() { m.nav.push(newCalendarScene(m.nav, m.lobby, m.frame, m.today)) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
	})
	const wordsWidth, dayWidth = 175, 40
	words := r.Inset(16, 6)
	shown := max(1, min(7, int((words.W-wordsWidth)/dayWidth)))
	week := words.CutRight(float64(shown * dayWidth))
	for i := range shown {
		m.pastDay(page, week.Cell(i, shown, 1, 0).Centred(32, 54), m.today-record.Day(shown-1-i))
	}
	leadWords(page, words, "Today's deals", title, streak)
}

// pastDay shows one of the days up to today: its date, or a tick if it is won.
func (m *menuScene) pastDay(page *ui.Page, r ui.Rect, day record.Day) {
	outcome, disc, isToday := m.lobby.Profile.DayOutcome(nil, day), r.CutBottom(r.W), day == m.today
	page.Label(r, day.Date().Format("Mon"), ui.Style{Size: 11, Colour: page.Theme.Muted}.Centred())
	if outcome != 0 {
		colour := outcomeColour(page.Look, outcome)
		page.Paint(disc, func(c *ui.Canvas) {
			c.Fill(disc, disc.W/2, colour)
			c.Icon(assets.IconCheck, disc, 18, c.Theme.Panel)
		})
		return
	}
	page.Paint(disc, func(c *ui.Canvas) {
		c.Fill(disc, disc.W/2, c.Theme.Button)
		if isToday {
			c.Outline(disc, disc.W/2, 1.5, c.Theme.Accent)
		}
	})
	page.Label(disc, day.Date().Format("2"), page.Strong(13).Centred())
}
