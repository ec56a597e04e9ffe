package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// statsScene shows the results under one rule set, or with nil all of them.
func (a *App) statsScene(of *rules.Game) *layer {
	pages := append([]*rules.Game{nil}, rules.Games()...)
	var stats profile.Stats
	var name string
	turn := func(by int) {
		of = pages[(slices.Index(pages, of)+by+len(pages))%len(pages)]
		if stats, name = a.profile.Stats(of), "All games"; of != nil {
			name = of.Name()
		}
		a.say(fmt.Sprintf("%s: won %d of %d, and %d with help", name, stats.Won, stats.Played, stats.Assisted))
	}
	defer turn(0)
	return a.dialog("Statistics", 620, func(c *ui.Column) {
		row := c.Take(ui.Touch)
		c.Button(row.CutLeft(52), ui.Button{Spoken: "Previous game", Icon: assets.IconBack, Do: func() { turn(-1) }})
		c.Button(row.CutRight(52), ui.Button{Spoken: "Next game", Icon: assets.IconNext, Do: func() { turn(1) }})
		c.Label(row.Inset(ui.Gap, 0), name, c.Strong(17).Centred())
		totals(c, stats)
		if stats.Played == 0 {
			c.Paragraph("No results yet. A game counts once you win it, or leave it for another deal.", c.Note())
		} else {
			chart(c, stats.Games)
			a.recentDeals(c, stats.Games)
		}
		c.Y += ui.Gap
		if of != nil {
			c.Buttons(ui.Button{Label: "All games", Do: func() { turn(-slices.Index(pages, of)) }})
		} else if stats.Played+stats.Rounds > 0 {
			c.Buttons(ui.Button{Label: "Reset statistics…", Do: func() { a.push(a.resetScene(func() { turn(0) })) }})
		}
	})
}

func totals(c *ui.Column, s profile.Stats) {
	rate, best := "Won", [3]string{"–", "–", "–"}
	if s.Won > 0 {
		rate = fmt.Sprintf("Won, %d%%", 100*s.Won/s.Played)
		best = [3]string{clockText(s.BestSeconds), strconv.Itoa(s.BestScore), strconv.Itoa(s.BestMoves)}
	}
	all := []figure{
		{strconv.Itoa(s.Played), "Played"}, {strconv.Itoa(s.Won), rate}, {strconv.Itoa(s.Assisted), "With help"},
		{strconv.Itoa(s.Streak), "Streak"}, {strconv.Itoa(s.BestStreak), "Best streak"},
		{best[0], "Best time"}, {best[1], "Best score"}, {best[2], "Best moves"},
	}
	figures(c, all...)
	if s.Rounds > 0 {
		figures(c, figure{strconv.Itoa(s.Rounds), "Rounds of Golf"}, figure{strconv.Itoa(s.BestRound), "Best round"})
	}
}

var outcomeNames = map[profile.Outcome]string{profile.Won: "Won", profile.Assisted: "With help", profile.Lost: "Lost"}

func outcomeColour(l ui.Look, o profile.Outcome) ui.Colour {
	return map[profile.Outcome]ui.Colour{
		profile.Won: l.Theme.Accent, profile.Assisted: {R: 0x6f, G: 0xb6, B: 0xe8, A: 0xff}, profile.Lost: ui.Fade(l.Theme.Muted, 0.45),
	}[o]
}

// chart draws a bar for each recent game: its score, coloured by its outcome.
func chart(c *ui.Column, games []profile.Result) {
	const bars = 30
	games = games[max(0, len(games)-bars):]
	most := slices.MaxFunc(games, func(a, b profile.Result) int { return a.Score - b.Score }).Score
	c.Heading("Recent scores")
	plot, legend := c.Take(84), c.Take(16)
	c.Paint(plot, func(c *ui.Canvas) { c.Fill(plot, 10, ui.Fade(c.Theme.Button, 0.3)) })
	for i, r := range games {
		bar, colour := plot.Inset(8, 8).Cell(i, bars, 1, 3), outcomeColour(c.Look, r.Outcome)
		bar = bar.CutBottom(4 + (bar.H-4)*float64(max(0, r.Score))/float64(max(1, most)))
		c.Paint(bar, func(c *ui.Canvas) { c.Fill(bar, 2, colour) })
	}
	for _, o := range [...]profile.Outcome{profile.Won, profile.Assisted, profile.Lost} {
		swatch, colour := legend.CutLeft(10).Centred(10, 10), outcomeColour(c.Look, o)
		c.Paint(swatch, func(c *ui.Canvas) { c.Fill(swatch, 2, colour) })
		c.Label(legend.CutLeft(c.Note().Width(outcomeNames[o])+22).Inset(5, 0), outcomeNames[o], c.Note())
	}
}

func (a *App) recentDeals(c *ui.Column, games []profile.Result) {
	c.Heading("Play a recent deal again")
	for _, r := range slices.Backward(games[max(0, len(games)-6):]) {
		icon := assets.IconTrophy
		if r.Outcome == profile.Lost {
			icon = assets.IconRestart
		}
		c.Button(c.Take(ui.Touch), ui.Button{
			Label: fmt.Sprintf("%s #%d  ·  %s, %s", r.Game.Name(), r.Deal, outcomeNames[r.Outcome], clockText(r.Seconds)),
			Icon:  icon, Shape: ui.Listed, Do: func() { a.dealNumber(r.Game, r.Deal, nil) },
		})
	}
}

func (a *App) resetScene(done func()) *layer {
	return a.dialog("Reset statistics?", 420, func(c *ui.Column) {
		c.Paragraph("This forgets the results of every game, and your daily streaks. It cannot be undone.", c.Body())
		c.Buttons(ui.Button{Label: "Keep them", Primary: true, Do: a.pop}, ui.Button{Label: "Reset", Do: func() {
			a.profile.ResetResults()
			a.pop()
			done()
		}})
	})
}
