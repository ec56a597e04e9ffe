package scenes

import (
	"fmt"
	"slices"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// ruleSets returns a game and its alternatives, and what tells them apart.
func ruleSets(family *rules.Game) (sets []*rules.Game, names []string) {
	for _, g := range rules.Games() {
		if g.Family() == family {
			sets, names = append(sets, g), append(names, strings.Trim(strings.TrimPrefix(g.Name(), family.Name()), " ()"))
		}
	}
	names[0] = "Standard"
	return sets, names
}

func (a *App) newDealScene(g *rules.Game) *layer {
	sets, names := ruleSets(g.Family())
	daily := a.profile.Dailies(deals.Today)[g.Family()]
	return a.dialog(g.Family().Name(), 580, func(c *ui.Column) {
		if len(sets) > 1 {
			c.Choice("Rules", names, slices.Index(sets, g), func(i int) { g = sets[i] })
		}
		a.choice(c, profile.Dealing)
		c.Paragraph([...]string{
			profile.Winnable: "A deal that the solver has won.",
			profile.Easy:     "A winnable deal that forgives mistakes.",
			profile.Hard:     "A winnable deal with few ways through.",
			profile.Any:      "Any deal at all: " + odds(g) + ".",
		}[a.settings.Choice[profile.Dealing]], c.Note())
		c.Buttons(ui.Button{Label: "Deal", Icon: assets.IconNew, Primary: true, Do: func() { a.deal(g) }})

		today := ui.Button{Label: "Today's deal", Icon: assets.IconCalendar, Do: func() { a.dealToday(g) }}
		if daily.Won {
			today.Icon = assets.IconCheck
		}
		more := []ui.Button{today, {Label: "By number", Icon: assets.IconNumber, Do: func() {
			a.pop()
			a.push(a.numberScene(g))
		}}}
		if play.IsGolf(g) {
			more = append(more, ui.Button{Label: "Nine holes", Icon: assets.IconFlag, Do: func() { a.startRound(g) }})
		}
		if saved := a.profile.Game(g); a.play != nil && saved == a.play.game {
			more = append(more, a.button(restart))
		} else if saved != nil && saved.UnderWay() {
			more = append(more, ui.Button{Label: "Continue", Icon: assets.IconPlay, Do: func() { a.sit(saved) }})
		}
		c.Buttons(more...)
		if a.profile.Shelved(g) != nil {
			c.Buttons(ui.Button{Label: commands[previousGame].label, Icon: assets.IconBack, Do: func() { a.unshelve(g) }})
		}
	})
}

// odds says how often a game can be won, as far as the solver could tell.
func odds(g *rules.Game) string {
	r := deals.RateOf(g)
	all := max(1, r.Won+r.Lost+r.Unknown)
	if r.Unknown*50 > all {
		return fmt.Sprintf("at least %d%% can be won", 100*r.Won/all)
	}
	return fmt.Sprintf("about %d%% can be won", (200*r.Won+all)/(2*all))
}
