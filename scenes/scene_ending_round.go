package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// scorecardScene shows a round of Golf.
type scorecardScene struct {
	summaryDialog
	round *profile.Attempt
	apart bool // from the rounds played with no help
}

func newScorecardScene(nav navigator, p *profile.Profile, round *profile.Attempt) *scorecardScene {
	result, _ := p.ResultOf(round) // help that comes after the end does not change it
	return &scorecardScene{summaryDialog{dialog{nav: nav}}, round, round.Assisted && result.Outcome != profile.Round}
}

func (s *scorecardScene) Build(page *ui.Page) {
	g := s.round.Game
	title, verdict := fmt.Sprintf("Hole %d: %s", g.Round.Hole(), session.Strokes(g.Strokes())), session.AgainstPar(g.Strokes(), play.HolePar)
	buttons := []ui.Button{button(s.nav, undo), button(s.nav, reviewGame), primary(button(s.nav, wayOn(g)))}
	switch {
	case g.Over():
		title, verdict = fmt.Sprintf("Round over: %s", session.Strokes(g.RoundStrokes())), session.AgainstPar(g.RoundStrokes(), play.Par)
	case g.State().Status() == rules.Playing:
		title, verdict = fmt.Sprintf("Hole %d of %d", g.Round.Hole(), play.Holes), ""
		buttons = []ui.Button{{Label: "Play on", Primary: true, Do: s.nav.pop}}
		if g.HasNextHole() {
			buttons = append(buttons, button(s.nav, nextHole))
		}
	}
	s.build(page, title, 460, func(c *ui.Column) {
		if verdict != "" {
			c.Paragraph(verdict, c.Strong(19).In(c.Theme.Accent))
		}
		holes(c, append(slices.Clone(g.Round.Scorecard), g.Strokes()))
		par := g.Round.Hole() * play.HolePar
		c.Figures(count(g.RoundStrokes(), "Strokes"), count(par, "Par so far"), ui.Figure{Value: toPar(g.RoundStrokes(), par), Name: "To par"})
		if s.apart {
			c.Paragraph("The coach has helped, so this round is counted apart.", c.Note())
		}
		c.Buttons(buttons...)
	}, verdict)
}

// holes adds a box for each hole, with the strokes of those played and how each
// stands to par. The last is the present one.
func holes(c *ui.Column, strokes []int) {
	row := c.Take(68)
	for i := range play.Holes {
		cell, small := row.Cell(i, play.Holes, 1, 3), ui.Style{Size: 11, Colour: c.Theme.Muted}.Centred()
		c.Paint(cell, func(c *ui.Canvas) {
			c.Fill(cell, 6, ui.Fade(c.Theme.Button, 0.6))
			if i == len(strokes)-1 {
				c.Outline(cell, 6, 1.5, c.Theme.Accent)
			}
		})
		inner := cell.Inset(2, 4)
		c.Label(inner.CutTop(18), strconv.Itoa(i+1), small)
		if i >= len(strokes) {
			continue
		}
		if strokes[i] < play.HolePar {
			small.Colour = c.Theme.Accent
		}
		c.Label(inner.CutBottom(18), toPar(strokes[i], play.HolePar), small)
		c.Label(inner, strconv.Itoa(strokes[i]), c.Strong(17).Centred())
	}
}

func toPar(strokes, par int) string {
	if strokes == par {
		return "Par"
	}
	return fmt.Sprintf("%+d", strokes-par)
}
