package scenes

import (
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/ui"
)

// numberScene asks for a deal number. It has keys of its own, so that a phone
// needs no keyboard.
func (a *App) numberScene(g *rules.Game) *layer {
	const longest = 11 // one digit too many, so that the refusal can be seen
	var digits, problem string
	enter := func(text string) {
		digits, problem = text[:min(len(text), longest)], ""
		a.say(digits)
	}
	erase := func() { enter(digits[:max(0, len(digits)-1)]) }
	deal := func() {
		n, err := play.ParseDeal(digits)
		if err == nil {
			a.dealNumber(g, n, nil)
			return
		}
		if problem = "Deals are numbered 1 to 8,589,934,591."; digits != "" {
			problem = "Out of range. " + problem
		}
		a.say(problem)
	}
	l := a.dialog("Deal by number", 400, func(c *ui.Column) {
		field, note, text := c.Take(50), c.Note(), g.Name()+": type the number of a deal."
		c.Paint(field, func(c *ui.Canvas) {
			c.Fill(field, 10, ui.Fade(ui.Black, 0.35))
			c.Outline(field, 10, 1.5, c.Theme.Accent)
		})
		c.Label(field.Inset(14, 0), "# "+digits, c.Strong(24))
		if problem != "" {
			text, note.Colour = problem, ui.Alarm
		}
		c.Label(c.Take(18), text, note)
		columns := 3
		if c.Bounds.H < 460 {
			columns = 6
		}
		keys := c.Take(float64(12/columns)*(48+ui.Gap) - ui.Gap)
		for i, key := range strings.Split("123456789<0>", "") {
			b := ui.Button{Label: key, Do: func() { enter(digits + key) }}
			switch key {
			case "<":
				b = ui.Button{Spoken: "Erase", Icon: assets.IconErase, Do: erase}
			case ">":
				b = ui.Button{Label: "Deal", Primary: true, Do: deal}
			}
			c.Button(keys.Cell(i, columns, 12/columns, ui.Gap), b)
		}
	})
	return l.withInput(func(e ui.Event) bool {
		_, notNumber := play.ParseDeal(e.Text)
		switch {
		case e.Kind == ui.Open && notNumber == nil:
			enter(strings.Map(digitOnly, e.Text))
		case e.Kind == ui.KeyDown && e.Key == ui.Backspace:
			erase()
		case e.Kind == ui.KeyDown && len(e.Key) == 1 && digitOnly(rune(e.Key[0])) > 0:
			l.Blur() // so that Enter deals
			enter(digits + string(e.Key))
		default:
			return false
		}
		return true
	})
}

func digitOnly(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}
