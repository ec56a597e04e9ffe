package scenes

import (
	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/felt"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

var offOn = []string{"Off", "On"}

// optionWords is what the player reads for each option and its choices.
var optionWords = [profile.Options]struct {
	label   string
	choices []string
}{
	profile.AutoPlay:   {"Auto-play", []string{"Off", "Safe", "Always"}},
	profile.TapSelects: {"A tap", []string{"Moves", "Selects"}},
	profile.Verdict:    {"Show if I can still win", offOn},
	profile.Clock:      {"Show the clock", offOn},
	profile.Speed:      {"Animation", []string{"Off", "Slow", "Normal", "Fast"}},
	profile.Sound:      {"Sound", offOn},
	profile.FourColour: {"Deck", []string{"Two colours", "Four colours"}},
	profile.Theme:      {"Table", names(len(assets.Themes), func(i int) string { return assets.Themes[i].Name })},
	profile.Back:       {"Card back", names(assets.Backs, func(i int) string { return assets.Back(i).Name() })},
	profile.Mirror:     {"Left-handed mirror", offOn},
	profile.Dealing:    {"New deals", []string{"Winnable", "Easy", "Hard", "Any"}},
	profile.LargeIndex: {"Large index", []string{"On small cards", "Always"}},
	profile.Score:      {"Show the score", offOn},
	profile.AllSeeing:  {"Hints", []string{"Fair", "All-seeing"}},
}

func names(n int, name func(int) string) []string {
	all := make([]string, n)
	for i := range all {
		all[i] = name(i)
	}
	return all
}

func deckOf(s *profile.Settings) felt.Deck {
	return felt.Deck{Back: assets.Back(s.Choice(profile.Back)), FourColour: s.On(profile.FourColour)}
}

// settingsScene has every option but the kind of deal, which is chosen with each.
type settingsScene struct {
	dialog
	profile *profile.Profile
	calm    func() bool
}

func newSettingsScene(nav navigator, p *profile.Profile, calm func() bool) *settingsScene {
	return &settingsScene{dialog{nav: nav}, p, calm}
}

func (s *settingsScene) Build(page *ui.Page) {
	settings := s.profile.Settings()
	s.build(page, "Settings", 600, func(c *ui.Column) {
		for _, o := range [...]profile.Option{
			profile.AutoPlay, profile.TapSelects, profile.AllSeeing, profile.Verdict, profile.Clock, profile.Score, profile.Speed, profile.Sound,
			profile.FourColour, profile.LargeIndex, profile.Theme, profile.Back, profile.Mirror,
		} {
			if o == profile.FourColour {
				preview(c, deckOf(settings))
			}
			addOption(c, s.profile, o)
			if o == profile.AllSeeing {
				c.Paragraph([...]string{
					"The coach goes only by the cards that you have seen.", "The coach uses the hidden cards too.",
				}[settings.Choice(o)], c.Note())
			}
			if o == profile.Verdict && settings.On(o) {
				c.Paragraph("With this on, wins count as assisted.", c.Note())
			}
			if o == profile.Speed && s.calm() {
				c.Paragraph("Your system asks for reduced motion, so animation is off.", c.Note())
			}
		}
	})
}

func addOption(c *ui.Column, p *profile.Profile, o profile.Option) {
	c.Choice(optionWords[o].label, optionWords[o].choices, p.Settings().Choice(o), func(i int) { p.Choose(o, i) })
}

// preview shows the deck and the table, which the dialog hides on a phone.
func preview(c *ui.Column, deck felt.Deck) {
	const w, pitch = 50, 56
	cloth := c.Take(w*assets.CardAspect + 16)
	row := cloth.Centred(4*pitch+w, w*assets.CardAspect)
	c.Paint(cloth, func(c *ui.Canvas) {
		c.Fill(cloth, 10, c.Theme.Centre)
		for i := range 5 {
			card := rules.NewCard(rules.King-rules.Rank(i), rules.Suit(i%4))
			at := ui.Point{X: row.X + float64(i)*pitch, Y: row.Y}
			deck.Card(c, table.Sprite{Card: card, At: at, Up: float64(min(1, 4-i)), Size: 1, LargeIndex: true, Shadow: true}, w, row.H)
		}
	})
}
