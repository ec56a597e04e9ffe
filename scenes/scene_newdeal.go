package scenes

import (
	"fmt"
	"slices"

	"solitaire/assets"
	"solitaire/rules"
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
		c.Paragraph([...]string{
			profile.Winnable: "A deal that the solver has won.",
			profile.Easy:     "A winnable deal that forgives mistakes.",
			profile.Hard:     "A winnable deal with few ways through.",
			profile.Any:      fmt.Sprintf("Any deal at all. %s.", odds(g)),
		}[player.Settings().Choice(profile.Dealing)], c.Note())
		c.Buttons(ui.Button{Label: "Deal", Icon: assets.IconNew, Primary: true, Do: func() { d.nav.play(d.lobby.Deal(g)) }})
		c.Buttons(d.otherDeals()...)
		back := []ui.Button{button(d.nav, openLibrary)}
		if previous := player.Previous(g); previous != nil {
			back = slices.Insert(back, 0, d.resume(commands[previousGame].label, assets.IconBack, previous))
		}
		c.Buttons(back...)
	})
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
