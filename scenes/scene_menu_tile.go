package scenes

import (
	"fmt"
	"strconv"

	"solitaire/assets"
	"solitaire/rules"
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

func (m *menuScene) picture(page *ui.Page, r ui.Rect, s rules.State) {
	page.Paint(r, deckOf(m.lobby.Profile.Settings()).Miniature(r, s))
}

func (m *menuScene) gameTile(page *ui.Page, r ui.Rect, game listed) {
	g := m.ruleSet(game.family)
	name := fmt.Sprintf("%s. %s. About %d minutes. %s. %s.", g.Name(), game.Blurb, game.Minutes, skillNames[game.Skill], odds(g))
	state, a := sample(g), underWay(m.lobby.Profile, g)
	if a != nil {
		state, name = *a.State(), name+" Under way."
	}
	page.Add(ui.Item{
		Rect: r, ID: game.family.ID(), Name: name, First: g == m.left,
		Do: func() { m.nav.play(m.lobby.Continue(g)) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
	})
	words := r.Inset(6, 6)
	picture, facts := cutPicture(&words), ui.Style{Size: 12, Colour: page.Theme.Muted}
	page.Label(picture.CutBottom(15), odds(g), facts.Centred())
	picture.CutBottom(3)
	if m.picture(page, picture, state); a != nil {
		underWayTag(page, picture)
	}
	words = words.Centred(words.W, min(words.H, 112))
	heading, foot := words.CutTop(24), words.CutBottom(30)
	if len(ruleSets(game.family)) > 1 {
		m.ruleSetButton(page, &heading, g)
	}
	page.Label(heading, game.family.Name(), page.Strong(17))
	blurb(page, words, game.Blurb)

	buttons := ui.Rect{X: r.X + r.W - 2*ui.Touch, Y: foot.Y + foot.H + 6 - ui.Touch, W: 2 * ui.Touch, H: ui.Touch}
	m.helpButton(page, buttons.CutLeft(ui.Touch), g)
	m.todayButton(page, buttons, g)
	foot.W = r.X + r.W - 2*ui.Touch + 8 - foot.X // the icon is narrower than its button
	page.Label(foot.Cell(0, 1, 2, 0), fmt.Sprintf("%d min", game.Minutes), facts)
	page.Label(foot.Cell(1, 1, 2, 0), skillNames[game.Skill], facts)
}

// blurb sets a line of text on at most two.
func blurb(page *ui.Page, r ui.Rect, text string) {
	style := page.Body()
	style.Size = 13
	for len(style.Wrap(text, r.W)) > 2 && style.Size > 8 {
		style.Size -= 0.5
	}
	for _, line := range style.Wrap(text, r.W) {
		page.Label(r.CutTop(16), line, style)
	}
}

func underWayTag(page *ui.Page, picture ui.Rect) {
	const text = "Under way"
	style := page.Strong(11).In(page.Theme.Panel).Centred()
	tag := picture.CutBottom(24).Centred(style.Width(text)+14, 17)
	page.Paint(tag, func(c *ui.Canvas) { c.Fill(tag, tag.H/2, c.Theme.Accent) })
	page.Label(tag, text, style)
}

// ruleSetButton names the rule set, and offers the others. It takes its room from
// the right of the heading.
func (m *menuScene) ruleSetButton(page *ui.Page, heading *ui.Rect, g *rules.Game) {
	const padding = 28
	name := g.Traits().RuleSet
	style := page.Strong(12).Fit(name, max(40, heading.W-page.Strong(17).Width(g.Family().Name())-padding-4))
	chip := heading.CutRight(style.Width(name)+padding).Inset(0, 1)
	heading.CutRight(4)
	page.Add(ui.Item{
		Rect: chip.Centred(chip.W+8, ui.Touch).Moved(ui.Point{Y: 4}), Face: chip.Inset(1, 2), Inner: true,
		Name: fmt.Sprintf("Rule sets of %s: %s", g.Family().Name(), name), Do: func() { m.nav.push(newRuleSetScene(m.nav, m.lobby, g)) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Fill(chip, chip.H/2, c.Theme.Button)
			c.Touched(chip, s)
			inner := chip.Inset(6, 0)
			c.Icon(assets.IconExpand, inner.CutRight(12), 12, style.Colour)
			c.Text(name, inner.Moved(ui.Point{X: 2}), style)
		},
	})
}

func (m *menuScene) helpButton(page *ui.Page, r ui.Rect, g *rules.Game) {
	page.Add(ui.Item{
		Rect: r, Face: r.Inset(6, 6), Name: "How to play " + g.Family().Name(), Inner: true, Do: func() { m.nav.push(newHelpScene(m.nav, g)) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Touched(r.Inset(4, 4), s)
			c.Icon(assets.IconHelp, r, 20, c.Theme.Muted)
		},
	})
}

// todayButton deals today's deal, and shows whether it is won and the game's streak.
func (m *menuScene) todayButton(page *ui.Page, r ui.Rect, g *rules.Game) {
	daily := m.lobby.Profile.Daily(g, m.today)
	icon, colour := dailyIcon(page.Look, daily.Outcome)
	name, mark := "Today's deal of "+g.Name()+spokenOutcomes[daily.Outcome], r.Inset(4, 6)
	var streak ui.Rect
	if daily.Streak > 0 {
		name, streak = name+", streak "+days(daily.Streak), mark.CutBottom(11)
	}
	page.Add(ui.Item{
		Rect: r, Face: r.Inset(6, 6), Name: name, Inner: true, Do: func() { m.nav.play(m.lobby.Today(g)) },
		Draw: func(c *ui.Canvas, s ui.State) {
			c.Touched(r.Inset(4, 4), s)
			c.Icon(icon, mark, 20, colour)
		},
	})
	if daily.Streak > 0 {
		page.Label(streak, strconv.Itoa(daily.Streak), ui.Style{Size: 11, Colour: colour}.Centred())
	}
}
