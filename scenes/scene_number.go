package scenes

import (
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// numberScene asks for a deal number. It has keys of its own, so that a phone
// needs no keyboard.
type numberScene struct {
	dialog
	lobby           session.Lobby
	rules           *rules.Game
	digits, problem string
}

func newNumberScene(nav navigator, lobby session.Lobby, g *rules.Game) *numberScene {
	return &numberScene{dialog: dialog{nav: nav}, lobby: lobby, rules: g}
}

func (n *numberScene) enter(page *ui.Page, digits string) {
	const longest = 11 // one digit too many, so that the refusal can be seen
	n.digits, n.problem = digits[:min(len(digits), longest)], ""
	page.Say(n.digits)
}

func (n *numberScene) erase(page *ui.Page) { n.enter(page, n.digits[:max(0, len(n.digits)-1)]) }

func (n *numberScene) deal(page *ui.Page) {
	deal, err := record.ParseDeal(n.digits)
	switch {
	case err == nil:
		n.nav.play(n.lobby.Number(n.rules, deal))
		return
	case n.digits == "":
		n.problem = "Deals are numbered 1 to 8,589,934,591."
	default:
		n.problem = "Out of range. Deals are numbered 1 to 8,589,934,591."
	}
	page.Say(n.problem)
}

func (n *numberScene) Build(page *ui.Page) {
	n.build(page, "Deal by number", 400, func(c *ui.Column) {
		field, note, text := c.Take(50), c.Note(), n.rules.Name()+": type the number of a deal."
		c.Paint(field, func(c *ui.Canvas) {
			c.Fill(field, 10, ui.Fade(ui.Black, 0.35))
			c.Outline(field, 10, 1.5, c.Theme.Accent)
		})
		c.Label(field.Inset(14, 0), "# "+n.digits, c.Strong(24))
		if n.problem != "" {
			text, note.Colour = n.problem, ui.Alarm
		}
		c.Label(c.Take(18), text, note)
		columns := 3
		if c.Bounds.H < 460 {
			columns = 6
		}
		keys := c.Take(float64(12/columns)*(48+ui.Gap) - ui.Gap)
		for i, key := range strings.Split("123456789<0>", "") {
			b := ui.Button{Label: key, Again: true, Do: func() { n.enter(page, n.digits+key) }}
			switch key {
			case "<":
				b = ui.Button{Spoken: "Erase", Icon: assets.IconErase, Again: true, Do: func() { n.erase(page) }}
			case ">":
				b = ui.Button{Label: "Deal", Primary: true, Do: func() { n.deal(page) }}
			}
			c.Button(keys.Cell(i, columns, 12/columns, ui.Gap), b)
		}
	})
}

func (n *numberScene) Handle(page *ui.Page, e ui.Event) bool {
	_, notNumber := record.ParseDeal(e.Text)
	switch {
	case e.Kind == ui.Open && notNumber == nil:
		n.enter(page, strings.Map(digitOnly, e.Text))
	case e.Kind == ui.KeyDown && e.Key == ui.Backspace:
		n.erase(page)
	case e.Kind == ui.KeyDown && len(e.Key) == 1 && digitOnly(rune(e.Key[0])) > 0:
		page.Blur() // so that Enter deals
		n.enter(page, n.digits+string(e.Key))
	default:
		return n.dialog.Handle(page, e)
	}
	return true
}

func digitOnly(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}
