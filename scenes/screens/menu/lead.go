package menu

import (
	"cmp"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/games"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// The two tiles that lead the menu: the game to go on with, and today's deals.

// offer is the game at the head of the menu.
type offer struct {
	rules              *rules.Game
	picture            rules.State
	verb, title, facts msg.Message
	open               func() lobby.Arrival
}

// offer returns the last game or lesson that is under way; failing that, the last that was
// opened, dealt anew if it is over; and for a newcomer, the first in the menu.
func (m *Screen) offer() offer {
	player := m.profile
	newest := player.Latest(func(*profile.Attempt) bool { return true })
	if newest != nil && (newest.Kind != record.Lesson || !newest.Resumable()) {
		newest = nil // A lesson is offered only until the player turns to another game.
	}
	last := cmp.Or(newest,
		player.Latest(func(a *profile.Attempt) bool { return a == player.UnderWay(a.Rules()) }),
		player.Latest(func(a *profile.Attempt) bool { return a == player.InProgress(a.Rules()) }))
	g, verb := m.ruleSet(games.Families()[0]), msg.Of("menu.start")
	switch {
	case last == nil:
	case last.Over():
		g, verb = last.Rules(), msg.Of("menu.again")
	default:
		resume := func() lobby.Arrival { return m.lobby.Resume(last) }
		return offer{last.Rules(), *last.State(), msg.Of("menu.continue"), wording.Title(last.Game), scene.Progress(last), resume}
	}
	return offer{g, games.Sample(g), verb, wording.Game(g), msg.Of("menu.orAny"), func() lobby.Arrival { return m.lobby.Deal(g) }}
}

func (m *Screen) continueTile(page *ui.Page, r ui.Rect) {
	o := m.offer()
	page.Add(ui.Item{
		Rect: r, ID: "offer", Name: leadSpeech(o.verb, o.title, o.facts), First: m.left == nil || m.left == o.rules,
		Do: func() { m.Play(o.open()) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Tile(r, s)
			c.Outline(r, 10, 1.5, ui.Fade(c.Theme.Accent, 0.7))
		},
	})
	words := r.Inset(8, 8)
	picture := words.CutLeft(min(0.4*words.W, 1.8*words.H))
	page.Paint(picture, scene.DeckOf(m.profile.Settings()).Miniature(picture, o.picture))
	words.CutLeft(min(20, r.W/30))
	words.CutRight(4)
	if words.W > 300 {
		disc := words.CutRight(72).Centred(48, 48)
		page.Paint(disc, func(c *ui.Canvas) {
			c.Fill(disc, 24, c.Theme.Accent)
			c.Icon(assets.IconPlay, disc.Moved(ui.Point{X: 1}), 24, c.Theme.Panel)
		})
	}
	leadWords(page, words, o.verb, o.title, o.facts)
}

func leadSpeech(over, title, under msg.Message) msg.Message {
	return msg.Of("menu.lead").With("over", over).With("title", title).With("under", under)
}

func leadWords(page *ui.Page, r ui.Rect, over, title, under msg.Message) {
	r = r.Centred(r.W, 72)
	page.Label(r.CutTop(20), over, page.Strong(14).In(page.Theme.Accent))
	lines, style := page.FitLines(title, page.Strong(22), r.W, 14)
	page.Lines(r.CutTop(32), 32/float64(len(lines)), lines, style)
	page.Label(r, under, page.Note())
}

func (m *Screen) todayTile(page *ui.Page, r ui.Rect) {
	today, heading := m.Frame.Today, msg.Of("menu.today")
	title := msg.Count("menu.wonToday", scene.DealsWon(m.profile, today)).Int("all", len(games.Families()))
	streak := scene.Streak(m.profile, today)
	page.Add(ui.Item{
		Rect: r, ID: "today", Name: leadSpeech(heading, title, streak),
		Do: func() { m.OpenCalendar(today) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
	})
	const wordsWidth, dayWidth = 190, 40
	words := r.Inset(16, 6)
	shown := max(1, min(7, int((words.W-wordsWidth)/dayWidth)))
	week := words.CutRight(float64(shown * dayWidth))
	for i := range shown {
		m.pastDay(page, week.Cell(i, shown, 1, 0).Centred(32, 54), today-record.Day(shown-1-i))
	}
	leadWords(page, words, heading, title, streak)
}

// pastDay shows one of the days up to today: its date, or a tick if it is won.
func (m *Screen) pastDay(page *ui.Page, r ui.Rect, day record.Day) {
	outcome, disc, isToday := m.profile.DayOutcome(nil, day), r.CutBottom(r.W), day == m.Frame.Today
	page.Label(r, msg.Of("date.weekday").On(day.Date()), ui.Style{Size: 11, Colour: page.Theme.Muted}.Centred())
	if outcome != 0 {
		colour := scene.OutcomeColour(page.Look, outcome)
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
	page.Label(disc, msg.Number(day.Date().Day()), page.Strong(13).Centred())
}
