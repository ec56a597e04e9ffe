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

// sample is the position that stands for a game.
func sample(g *rules.Game) rules.State {
	s, _ := g.Deal(6) // which is in range
	return s
}

// cutPicture takes the room for a picture from the left of a tile.
func cutPicture(tile *ui.Rect) ui.Rect {
	r := tile.CutLeft(min(0.4*tile.W, 1.7*tile.H))
	tile.CutLeft(10)
	return r
}

func (m *Screen) picture(page *ui.Page, r ui.Rect, s rules.State) {
	page.Paint(r, scene.DeckOf(m.profile.Settings()).Miniature(r, s))
}

func (m *Screen) gameTile(page *ui.Page, r ui.Rect, game games.Listing) {
	family, minutes := game.Family(), msg.Count("menu.minutes", game.Minutes)
	g := m.ruleSet(family)
	name, state, a := msg.Of("menu.tile"), sample(g), m.profile.UnderWay(g)
	if a != nil {
		name, state = msg.Of("menu.tileUnderWay"), *a.State()
	}
	name = name.With("game", wording.Game(g)).With("blurb", games.Blurb.Of(g)).With("minutes", minutes).
		With("skill", game.SkillName()).With("odds", games.Odds(g))
	page.Add(ui.Item{
		Rect: r, ID: family.ID(), Name: name, First: g == m.left,
		Do: func() { m.Play(m.lobby.Continue(g)) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
	})
	words := r.Inset(6, 6)
	picture, facts := cutPicture(&words), ui.Style{Size: 12, Colour: page.Theme.Muted}
	page.Label(picture.CutBottom(15), games.Odds(g), facts.Centred())
	picture.CutBottom(3)
	if m.picture(page, picture, state); a != nil {
		underWayTag(page, picture)
	}
	words = words.Centred(words.W, min(words.H, 112))
	heading, foot := words.CutTop(24), words.CutBottom(30)
	if len(games.RuleSets(family)) > 1 {
		m.ruleSetButton(page, &heading, g)
	}
	page.Label(heading, wording.Game(family), page.Strong(17))
	blurb(page, words, games.Blurb.Of(g))

	buttons := ui.Rect{X: r.X + r.W - 2*ui.Touch, Y: foot.Y + foot.H + 6 - ui.Touch, W: 2 * ui.Touch, H: ui.Touch}
	m.helpButton(page, buttons.CutLeft(ui.Touch), g)
	m.todayButton(page, buttons, g)
	foot.W = r.X + r.W - 2*ui.Touch + 8 - foot.X // the icon is narrower than its button
	page.Label(foot.Cell(0, 1, 2, 0), minutes, facts)
	page.Label(foot.Cell(1, 1, 2, 0), game.SkillName(), facts)
}

// blurb sets a line of text on at most two.
func blurb(page *ui.Page, r ui.Rect, text msg.Message) {
	style := page.Body()
	style.Size = 13
	for len(page.Wrap(text, style, r.W)) > 2 && style.Size > 8 {
		style.Size -= 0.5
	}
	page.Lines(r, 16, page.Wrap(text, style, r.W), style)
}

func underWayTag(page *ui.Page, picture ui.Rect) {
	text := msg.Of("game.underWay")
	style := page.Strong(11).In(page.Theme.Panel).Centred()
	tag := picture.CutBottom(24).Centred(page.Measure(text, style)+14, 17)
	page.Paint(tag, func(c *ui.Canvas) { c.Fill(tag, tag.H/2, c.Theme.Accent) })
	page.Label(tag, text, style)
}

// ruleSetButton names the rule set, and offers the others. It takes its room from
// the right of the heading.
func (m *Screen) ruleSetButton(page *ui.Page, heading *ui.Rect, g *rules.Game) {
	const padding = 28
	family, name := wording.Game(g.Family()), page.Words.Text(wording.RuleSet(g))
	style := page.Strong(12).Fit(name, max(40, heading.W-page.Measure(family, page.Strong(17))-padding-4))
	chip := heading.CutRight(style.Width(name)+padding).Inset(0, 1)
	heading.CutRight(4)
	page.Add(ui.Item{
		Rect: chip.Centred(chip.W+8, ui.Touch).Moved(ui.Point{Y: 4}), Face: chip.Inset(1, 2), Inner: true, ID: "rules of " + g.Family().ID(),
		Name: msg.Of(scene.ChooseRules.Label).With("game", family).With("ruleSet", wording.RuleSet(g)),
		Do:   m.ActionFor(scene.ChooseRules, g).Do,
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Fill(chip, chip.H/2, c.Theme.Button)
			c.Touched(chip, s)
			inner := chip.Inset(6, 0)
			c.Icon(assets.IconExpand, inner.CutRight(12), 12, style.Colour)
			c.Text(name, inner.Moved(ui.Point{X: 2}), style)
		},
	})
}

func (m *Screen) helpButton(page *ui.Page, r ui.Rect, g *rules.Game) {
	page.Add(ui.Item{
		Rect: r, Face: r.Inset(6, 6), Inner: true, ID: "help for " + g.Family().ID(),
		Name: msg.Of("menu.help").With("game", wording.Game(g.Family())), Do: m.ActionFor(scene.OpenHelp, g).Do,
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Touched(r.Inset(4, 4), s)
			c.Icon(assets.IconHelp, r, 20, c.Theme.Muted)
		},
	})
}

// todayButton deals today's deal, and shows whether it is won and the game's streak.
func (m *Screen) todayButton(page *ui.Page, r ui.Rect, g *rules.Game) {
	daily := m.profile.Daily(g, m.Frame.Today)
	icon, colour := scene.DailyIcon(page.Look, daily.Outcome)
	name, mark := msg.Join("join.list", msg.Of("menu.dealOfToday").With("game", wording.Game(g)), scene.OutcomeNames[daily.Outcome]), r.Inset(4, 6)
	var streak ui.Rect
	if daily.Streak > 0 {
		name, streak = msg.Count("menu.streak", daily.Streak).With("deal", name), mark.CutBottom(11)
	}
	page.Add(ui.Item{
		Rect: r, Face: r.Inset(6, 6), Name: name, Inner: true, ID: "today's " + g.Family().ID(), Do: func() { m.Play(m.lobby.Today(g)) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Touched(r.Inset(4, 4), s)
			c.Icon(icon, mark, 20, colour)
		},
	})
	if daily.Streak > 0 {
		page.Label(streak, msg.Number(daily.Streak), ui.Style{Size: 11, Colour: colour}.Centred())
	}
}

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
	return offer{g, sample(g), verb, wording.Game(g), msg.Of("menu.orAny"), func() lobby.Arrival { return m.lobby.Deal(g) }}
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

func leadSpeech(over, title, under msg.Message) msg.Message {
	return msg.Of("menu.lead").With("over", over).With("title", title).With("under", under)
}

func leadWords(page *ui.Page, r ui.Rect, over, title, under msg.Message) {
	r = r.Centred(r.W, 68)
	page.Label(r.CutTop(20), over, page.Strong(14).In(page.Theme.Accent))
	page.Label(r.CutTop(28), title, page.Strong(20))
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
	const wordsWidth, dayWidth = 175, 40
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
