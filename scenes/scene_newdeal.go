package scenes

import (
	"fmt"
	"slices"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// dealScene offers a game's rule sets, and every kind of deal.
type dealScene struct {
	dialog
	lobby session.Lobby
	rules *rules.Game
}

func newDealScene(nav navigator, lobby session.Lobby, g *rules.Game) *dealScene {
	return &dealScene{dialog{nav: nav}, lobby, g}
}

func (d *dealScene) Build(page *ui.Page) {
	g, player := d.rules, d.lobby.Profile
	d.build(page, g.Family().Name(), 580, func(c *ui.Column) {
		if sets := ruleSets(g.Family()); len(sets) > 1 {
			var names []string
			for _, set := range sets {
				names = append(names, set.Traits().RuleSet)
			}
			c.Choice("Rules", names, slices.Index(sets, g), func(i int) { d.rules = sets[i] })
		}
		addOption(c, player, profile.Dealing)
		c.Paragraph(d.promise(), c.Note())
		c.Buttons(ui.Button{Label: "Deal", Icon: assets.IconNew, Primary: true, Do: func() { d.nav.play(d.lobby.Deal(g)) }})
		c.Buttons(d.otherDeals()...)
		back := []ui.Button{button(d.nav, openLibrary)}
		if previous := player.Previous(g); previous != nil {
			back = slices.Insert(back, 0, d.resume(commands[previousGame].label, assets.IconBack, previous))
		}
		c.Buttons(back...)
	})
}

// promise says what the chosen kind of deal is, and what was measured of it.
func (d *dealScene) promise() string {
	switch d.lobby.Profile.Settings().Choice(profile.Dealing) {
	case profile.Winnable:
		if d.lobby.Newcomer(d.rules) {
			return "Hints win it without seeing a hidden card. Your first is one of the easiest."
		}
		return "Hints win it without seeing a hidden card."
	case profile.Easy:
		won := deals.Of(d.rules).Casual.Percent()
		if won < deals.EasyPercent {
			return fmt.Sprintf("The easiest that were found. Hints win them, but simulated casual players won only %d%% of their games.", won)
		}
		return fmt.Sprintf("Hints win it, and simulated casual players won %d%% of their games on such deals.", won)
	case profile.Hard:
		if deals.Of(d.rules).Graded[deals.Hard] == nil {
			return "None was found: casual players won every deal that they tried. You get any deal at all."
		}
		return "The solver wins it, seeing every card. Casual players do not, and hints may not."
	}
	return fmt.Sprintf("Any deal at all. %s.", odds(d.rules))
}

func (d *dealScene) otherDeals() []ui.Button {
	g, player := d.rules, d.lobby.Profile
	today := ui.Button{Label: "Today's deal", Icon: assets.IconCalendar, Do: func() { d.nav.play(d.lobby.Today(g)) }}
	if player.DayOutcome(g, record.DayOf(d.lobby.Now())) != 0 {
		today.Icon = assets.IconCheck
	}
	buttons := []ui.Button{today, {Label: "By number", Icon: assets.IconNumber, Do: func() {
		d.nav.pop()
		d.nav.push(newNumberScene(d.nav, d.lobby, g))
	}}}
	if g.Traits().Strokes {
		buttons = append(buttons, ui.Button{Label: "Nine holes", Icon: assets.IconFlag, Do: func() { d.nav.play(d.lobby.Round(g)) }})
	}
	if a := player.OnTable(); a != nil && a.Rules() == g {
		return append(buttons, button(d.nav, restart))
	}
	if a := player.InProgress(g); a != nil && a.Unfinished() {
		return append(buttons, d.resume("Continue", assets.IconPlay, a))
	}
	return buttons
}

func (d *dealScene) resume(label string, icon assets.Icon, a *profile.Attempt) ui.Button {
	return ui.Button{Label: label, Icon: icon, Do: func() { d.nav.play(d.lobby.Resume(a)) }}
}
