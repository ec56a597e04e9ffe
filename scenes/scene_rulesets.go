package scenes

import (
	"fmt"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// ruleSetScene opens a game under any of its rule sets.
type ruleSetScene struct {
	dialog
	lobby session.Lobby
	last  *rules.Game
}

func newRuleSetScene(nav navigator, lobby session.Lobby, last *rules.Game) *ruleSetScene {
	return &ruleSetScene{dialog{nav: nav}, lobby, last}
}

func (s *ruleSetScene) Build(page *ui.Page) {
	family := s.last.Family()
	help, _ := assets.HelpFor(family.ID())
	s.build(page, family.Name(), 460, func(c *ui.Column) {
		for _, g := range ruleSets(family) {
			s.choice(c, g)
		}
		for _, text := range help.OtherRules() {
			c.Paragraph(text, c.Note())
		}
	}, help.OtherRules()...)
}

func (s *ruleSetScene) choice(c *ui.Column, g *rules.Game) {
	name, note, style := g.Traits().RuleSet, odds(g), c.Note()
	if underWay(s.lobby.Profile, g) != nil {
		note, style.Colour = "Under way", c.Theme.Accent
	}
	r := c.Take(52)
	c.Add(ui.Item{
		Rect: r, Name: fmt.Sprintf("%s. %s.", name, note), First: g == s.last, Do: func() { s.nav.play(s.lobby.Continue(g)) },
		Draw: func(c *ui.Canvas, state ui.State) {
			c.Row(r, state)
			if g == s.last {
				c.Outline(r, 10, 1.5, c.Theme.Accent)
			}
		},
	})
	words := r.Inset(14, 0)
	c.Label(words.CutLeft(c.Strong(16).Width(name)+ui.Gap), name, c.Strong(16))
	c.Label(words, note, style.Right())
}
