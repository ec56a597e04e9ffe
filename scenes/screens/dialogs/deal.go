package dialogs

import (
	"slices"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/rules/wording"
	"solitaire/scenes/games"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// NewDeal offers a game's rule sets, and every kind of deal.
type NewDeal struct {
	scene.Dialog
	Lobby   *lobby.Lobby
	Profile *profile.Profile
	Game    *rules.Game
}

// Build fills the page.
func (d *NewDeal) Build(page *ui.Page) {
	g, player := d.Game, d.Profile
	d.Layout(page, wording.Game(g.Family()), 580, func(c *ui.Column) {
		if sets := games.RuleSets(g.Family()); len(sets) > 1 {
			var names []msg.Message
			for _, set := range sets {
				names = append(names, wording.RuleSet(set))
			}
			c.Choice(msg.Of("deal.rules"), names, slices.Index(sets, g), func(i int) { d.Game = sets[i] })
		}
		addOption(c, player, profile.DealingOf(g))
		c.Paragraph(d.promise(), c.Note())
		if profile.HasBank(g) {
			c.Paragraph(msg.Of("bank.whichDeals").With("price", wording.Dollars(play.DealPrice)), c.Note())
		}
		c.Buttons(ui.Button{Label: msg.Of("deal.deal"), Icon: assets.IconNew, Primary: true, Do: func() { d.Play(d.Lobby.Deal(g)) }})
		c.Buttons(d.otherDeals()...)
		back := []ui.Button{d.Button(scene.OpenLibrary)}
		if previous := player.Previous(g); previous != nil {
			back = slices.Insert(back, 0, d.resume(msg.Of(scene.PreviousGame.Label), assets.IconBack, previous))
		}
		c.Buttons(back...)
	})
}

// promise says what the chosen kind of deal is, and what was measured of it.
func (d *NewDeal) promise() msg.Message {
	switch d.Profile.Settings().Choice(profile.DealingOf(d.Game)) {
	case profile.Winnable:
		if d.Lobby.Newcomer(d.Game) {
			return msg.Of("deal.firstWinnable")
		}
		return msg.Of("deal.winnable")
	case profile.Easy:
		won := deals.Of(d.Game).Casual.Percent()
		if won < deals.EasyPercent {
			return msg.Count("deal.easiest", won)
		}
		return msg.Count("deal.easy", won)
	case profile.Hard:
		if deals.Of(d.Game).Graded[deals.Hard] == nil {
			return msg.Of("deal.noHard")
		}
		return msg.Of("deal.hard")
	}
	return msg.Of("deal.any").With("odds", games.Odds(d.Game))
}

func (d *NewDeal) otherDeals() []ui.Button {
	g, player := d.Game, d.Profile
	today := ui.Button{Label: msg.Of("day.today"), Icon: assets.IconCalendar, Do: func() { d.Play(d.Lobby.Today(g)) }}
	if player.DayOutcome(g, d.Frame.Today) != 0 {
		today.Icon = assets.IconCheck
	}
	byNumber := d.ButtonFor(scene.DealByNumber, d.ActionFor(scene.DealByNumber, g))
	byNumber.Label = msg.Of("deal.byNumber")
	buttons := []ui.Button{today, byNumber}
	if g.Traits().Strokes {
		buttons = append(buttons, ui.Button{Label: msg.Of("deal.round"), Icon: assets.IconFlag, Do: func() { d.Play(d.Lobby.Round(g)) }})
	}
	if a := player.OnTable(); a != nil && a.Rules() == g {
		return append(buttons, d.Button(scene.Restart))
	}
	if a := player.UnderWay(g); a != nil {
		return append(buttons, d.resume(msg.Of("menu.continue"), assets.IconPlay, a))
	}
	return buttons
}

func (d *NewDeal) resume(label msg.Message, icon assets.Icon, a *profile.Attempt) ui.Button {
	return ui.Button{Label: label, Icon: icon, Do: func() { d.Play(d.Lobby.Resume(a)) }}
}

// RuleSets opens a game under any of its rule sets.
type RuleSets struct {
	scene.Dialog
	Lobby   *lobby.Lobby
	Profile *profile.Profile
	Last    *rules.Game // that the player used
}

// Build fills the page.
func (s *RuleSets) Build(page *ui.Page) {
	family, notes := s.Last.Family(), games.OtherRules.Items(s.Last)
	s.Layout(page, wording.Game(family), 460, func(c *ui.Column) {
		for _, g := range games.RuleSets(family) {
			s.choice(c, g)
		}
		for _, note := range notes {
			c.Paragraph(note, c.Note())
		}
	}, notes...)
}

func (s *RuleSets) choice(c *ui.Column, g *rules.Game) {
	name, note, style := wording.RuleSet(g), games.Odds(g), c.Note()
	if s.Profile.UnderWay(g) != nil {
		note, style.Colour = msg.Of("game.underWay"), c.Theme.Accent
	}
	r := c.Take(52)
	c.Add(ui.Item{
		Rect: r, ID: g.ID(), Name: msg.Of("ruleSets.choice").With("ruleSet", name).With("note", note),
		First: g == s.Last, Do: func() { s.Play(s.Lobby.Continue(g)) },
		Draw: func(c *ui.Canvas, state ui.State) {
			c.Row(r, state)
			if g == s.Last {
				c.Outline(r, 10, 1.5, c.Theme.Accent)
			}
		},
	})
	words := r.Inset(14, 0)
	c.Label(words.CutLeft(c.Measure(name, c.Strong(16))+ui.Gap), name, c.Strong(16))
	c.Label(words, note, style.Right())
}
