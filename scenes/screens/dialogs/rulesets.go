package dialogs

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/wording"
	"solitaire/scenes/games"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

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
