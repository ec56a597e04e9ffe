package scenes

import (
	"fmt"
	"strconv"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/ui"
)

// endScene sums up a win, or a hole of Golf.
func (p *playScene) endScene() *layer {
	scene := p.winScene
	if p.game.Hole > 0 {
		scene = p.scorecardScene
	}
	return scene().withInput(func(e ui.Event) bool {
		p.passes(e)
		return false
	})
}

func (p *playScene) winScene() *layer {
	g, stats := p.game, p.profile.Stats(p.game.Rules())
	seconds := int(g.Elapsed / time.Second)
	remark := fmt.Sprintf("You have won %d of %d; your streak is %d.", stats.Won, stats.Played, stats.Streak)
	switch {
	case g.Dealt.IsZero():
		remark = "This game came with moves or as a board, so it is not counted."
	case g.Assisted:
		remark = "Won with the coach's help, and counted apart."
	case stats.Won > 1 && seconds == stats.BestSeconds:
		remark = "Your best time! " + remark
	}
	defer p.say(remark)
	return p.dialog("You won!", 420, func(c *ui.Column) {
		c.Paragraph(g.Title(), c.Note())
		all := []figure{{clockText(seconds), "Time"}, {strconv.Itoa(len(g.Turns())), "Moves"}, {strconv.Itoa(g.Score()), "Score"}}
		if play.IsGolf(g.Rules()) {
			all[1] = figure{strconv.Itoa(g.Strokes()), "Strokes"}
		}
		figures(c, all...)
		c.Paragraph(remark, c.Body())
		c.Y += ui.Gap
		c.Buttons(primary(p.button(newDeal)))
		c.Buttons(p.button(openMenu), p.button(openStats))
	})
}

func (p *playScene) scorecardScene() *layer {
	g, over := p.game, p.status != rules.Playing
	title := fmt.Sprintf("Hole %d: %s", g.Hole, plural(g.Strokes(), "stroke"))
	next := ui.Button{Label: "Next hole", Icon: assets.IconFlag, Primary: true}
	switch {
	case !over:
		title = fmt.Sprintf("Hole %d of %d", g.Hole, play.Holes)
	case g.Hole < play.Holes:
		next.Do = func() { p.dealNumber(g.Rules(), p.coach.AnyDeal(), g.NextHole) }
	default:
		title = "Round over: " + plural(g.RoundStrokes(), "stroke")
		next.Label, next.Do = "New round", func() { p.startRound(g.Rules()) }
	}
	return p.dialog(title, 460, func(c *ui.Column) {
		card := c.Take(60)
		for i := range play.Holes {
			cell, strokes, style := card.Cell(i, play.Holes, 1, 3), "", c.Strong(17).Centred()
			if i < len(g.Card) {
				strokes = strconv.Itoa(g.Card[i])
			} else if i == len(g.Card) {
				strokes, style.Colour = strconv.Itoa(g.Strokes()), c.Theme.Accent
			}
			c.Paint(cell, func(c *ui.Canvas) { c.Fill(cell, 6, ui.Fade(c.Theme.Button, 0.6)) })
			inner := cell.Inset(1, 4)
			c.Label(inner.CutTop(20), strconv.Itoa(i+1), c.Note().Centred())
			c.Label(inner, strokes, style)
		}
		par := g.Hole * play.Par / play.Holes
		figures(c, figure{strconv.Itoa(g.RoundStrokes()), "Strokes"}, figure{strconv.Itoa(par), "Par so far"},
			figure{fmt.Sprintf("%+d", g.RoundStrokes()-par), "To par"})
		if over {
			c.Buttons(p.button(undo), next)
		}
	})
}

func (a *App) startRound(g *rules.Game) {
	a.dealNumber(g, a.coach.AnyDeal(), func(first *play.Game) { first.Hole = 1 })
}
