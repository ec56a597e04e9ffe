package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// summaryDialog is for the dialogs that end a game. They come up unasked, so a
// command's key closes them, and acts.
type summaryDialog struct{ dialog }

func (d *summaryDialog) Handle(page *ui.Page, e ui.Event) bool {
	if leavesSummary(d.nav, e) {
		d.nav.pop()
		return false
	}
	return d.dialog.Handle(page, e)
}

func leavesSummary(nav navigator, e ui.Event) bool {
	c := commandFor(e)
	return c != noCommand && e.Key != ui.Escape && nav.action(c).do != nil && !nav.action(c).futile
}

// winScene sums up a win.
type winScene struct {
	summaryDialog
	title, remark string
	figures       []ui.Figure
}

func newWinScene(nav navigator, p *profile.Profile, a *profile.Attempt) *winScene {
	figures := []ui.Figure{{Value: clockText(int(a.Elapsed / time.Second)), Name: "Time"}, count(len(a.Turns()), "Moves"), count(a.Score(), "Score")}
	if a.Rules().Traits().Strokes {
		figures[1] = count(a.Strokes(), "Strokes")
	}
	return &winScene{summaryDialog{dialog{nav: nav}}, a.Title(), winRemark(p, a), figures}
}

func count(n int, name string) ui.Figure { return ui.Figure{Value: strconv.Itoa(n), Name: name} }

// winRemark says how the win is counted, which only the results can tell.
func winRemark(p *profile.Profile, a *profile.Attempt) string {
	result, counted := p.ResultOf(a)
	stats := p.Stats(a.Rules())
	switch {
	case a.Dealt.IsZero():
		return "This game came with moves or as a board, so it is not counted."
	case !counted:
		return "This game was won before the statistics were reset, so it is not counted again."
	case result.Outcome == profile.AssistedWin:
		return "Won with the coach's help, and counted apart."
	case stats.Won > 1 && result.Seconds == stats.BestSeconds && result.Seconds == int(a.Elapsed/time.Second):
		return fmt.Sprintf("Your best time! You have won %d of %d; your streak is %d.", stats.Won, stats.Played, stats.Streak)
	}
	return fmt.Sprintf("You have won %d of %d; your streak is %d.", stats.Won, stats.Played, stats.Streak)
}

func (w *winScene) Build(page *ui.Page) {
	w.build(page, "You won!", 420, func(c *ui.Column) {
		c.Paragraph(w.title, c.Note())
		c.Figures(w.figures...)
		c.Paragraph(w.remark, c.Body())
		c.Y += ui.Gap
		c.Buttons(primary(button(w.nav, newDeal)))
		c.Buttons(button(w.nav, openMenu), button(w.nav, openStats))
	}, w.remark)
}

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
	title := fmt.Sprintf("Hole %d: %s", g.Hole, session.Strokes(g.Strokes()))
	buttons := []ui.Button{button(s.nav, undo), primary(button(s.nav, wayOn(g)))}
	switch {
	case g.Over():
		title = fmt.Sprintf("Round over: %s", session.Strokes(g.RoundStrokes()))
	case g.State().Status() == rules.Playing:
		title, buttons = fmt.Sprintf("Hole %d of %d", g.Hole, play.Holes), []ui.Button{{Label: "Play on", Primary: true, Do: s.nav.pop}}
		if g.HasNextHole() {
			buttons = append(buttons, button(s.nav, nextHole))
		}
	}
	s.build(page, title, 460, func(c *ui.Column) {
		holes(c, append(slices.Clone(g.Scorecard), g.Strokes()))
		par := g.Hole * play.Par / play.Holes
		c.Figures(count(g.RoundStrokes(), "Strokes"), count(par, "Par so far"), ui.Figure{Value: fmt.Sprintf("%+d", g.RoundStrokes()-par), Name: "To par"})
		if s.apart {
			c.Paragraph("The coach has helped, so this round is counted apart.", c.Note())
		}
		c.Buttons(buttons...)
	})
}

// holes adds a box for each hole, with the strokes of those played; the last is the present one.
func holes(c *ui.Column, strokes []int) {
	row := c.Take(60)
	for i := range play.Holes {
		cell, style := row.Cell(i, play.Holes, 1, 3), c.Strong(17).Centred()
		c.Paint(cell, func(c *ui.Canvas) { c.Fill(cell, 6, ui.Fade(c.Theme.Button, 0.6)) })
		inner := cell.Inset(1, 4)
		c.Label(inner.CutTop(20), strconv.Itoa(i+1), c.Note().Centred())
		if i == len(strokes)-1 {
			style.Colour = c.Theme.Accent
		}
		if i < len(strokes) {
			c.Label(inner, strconv.Itoa(strokes[i]), style)
		}
	}
}
