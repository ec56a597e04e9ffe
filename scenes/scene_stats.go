package scenes

import (
	"fmt"
	"slices"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// statsScene shows the results under one rule set, or all of them.
type statsScene struct {
	dialog
	lobby session.Lobby
	of    *rules.Game // nil for all
}

func newStatsScene(nav navigator, lobby session.Lobby) *statsScene {
	s := &statsScene{dialog: dialog{nav: nav}, lobby: lobby}
	if a := lobby.Profile.OnTable(); a != nil {
		s.of = a.Rules()
	}
	return s
}

func (s *statsScene) name() string {
	if s.of == nil {
		return "All games"
	}
	return s.of.Name()
}

func (s *statsScene) speech() string {
	stats := s.lobby.Profile.Stats(s.of)
	return fmt.Sprintf("%s: won %d of %d, and %d with help", s.name(), stats.Won, stats.Played, stats.Assisted)
}

func (s *statsScene) Build(page *ui.Page) {
	pages := append([]*rules.Game{nil}, rules.Games()...)
	at := slices.Index(pages, s.of)
	goTo := func(i int) func() {
		return func() {
			s.of = pages[(i+len(pages))%len(pages)]
			page.Say(s.speech())
		}
	}
	stats := s.lobby.Profile.Stats(s.of)
	results := stats.Played + stats.Rounds + stats.AssistedRounds
	s.build(page, "Statistics", 620, func(c *ui.Column) {
		row := c.Take(ui.Touch)
		c.Button(row.CutLeft(52), ui.Button{Spoken: "Previous game", Icon: assets.IconBack, Again: true, Do: goTo(at - 1)})
		c.Button(row.CutRight(52), ui.Button{Spoken: "Next game", Icon: assets.IconNext, Again: true, Do: goTo(at + 1)})
		c.Label(row.Inset(ui.Gap, 0), s.name(), c.Strong(17).Centred())
		c.Figures(gameFigures(stats)...)
		if results > stats.Played {
			c.Figures(roundFigures(stats)...)
		}
		if results == 0 {
			c.Paragraph("No results yet. A game counts once you win it, or leave it for another deal.", c.Note())
		}
		if stats.Played > 0 {
			chart(c, stats.Recent)
			s.recentDeals(c, stats.Recent)
		}
		c.Y += ui.Gap
		if s.of != nil {
			c.Buttons(ui.Button{Label: "All games", Do: goTo(0)})
		} else if results > 0 {
			c.Buttons(ui.Button{Label: "Reset statistics…", Do: s.askToReset})
		}
	}, s.speech())
}

const noFigure = "–"

func gameFigures(s profile.Stats) []ui.Figure {
	won := count(s.Won, "Won")
	bests := []ui.Figure{{Value: clockText(s.BestSeconds), Name: "Best time"}, count(s.BestScore, "Best score"), count(s.BestMoves, "Best moves")}
	if s.Won > 0 {
		won.Name = fmt.Sprintf("Won, %d%%", percent(s.Won, s.Played))
	}
	for i := 0; i < len(bests) && s.Won == 0; i++ {
		bests[i].Value = noFigure
	}
	return append([]ui.Figure{
		count(s.Played, "Played"), won, count(s.Assisted, "With help"), count(s.Streak, "Streak"), count(s.BestStreak, "Best streak"),
	}, bests...)
}

func roundFigures(s profile.Stats) []ui.Figure {
	rounds, best := count(s.Rounds+s.AssistedRounds, "Rounds"), count(s.BestRound, "Best round")
	if s.Rounds+s.AssistedRounds == 1 {
		rounds.Name = "Round"
	}
	if s.Rounds == 0 {
		best.Value = noFigure
	}
	return []ui.Figure{rounds, count(s.AssistedRounds, "With help"), best}
}

var outcomeNames = map[profile.Outcome]string{profile.Won: "Won", profile.AssistedWin: "With help", profile.Lost: "Lost"}

func outcomeColour(l ui.Look, o profile.Outcome) ui.Colour {
	return map[profile.Outcome]ui.Colour{
		profile.Won: l.Theme.Accent, profile.AssistedWin: {R: 0x6f, G: 0xb6, B: 0xe8, A: 0xff}, profile.Lost: ui.Fade(l.Theme.Muted, 0.45),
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
	for _, o := range [...]profile.Outcome{profile.Won, profile.AssistedWin, profile.Lost} {
		swatch, colour := legend.CutLeft(10).Centred(10, 10), outcomeColour(c.Look, o)
		c.Paint(swatch, func(c *ui.Canvas) { c.Fill(swatch, 2, colour) })
		c.Label(legend.CutLeft(c.Note().Width(outcomeNames[o])+22).Inset(5, 0), outcomeNames[o], c.Note())
	}
}

func (s *statsScene) recentDeals(c *ui.Column, games []profile.Result) {
	c.Heading("Play a recent deal again")
	for i, r := range slices.Backward(games[max(0, len(games)-6):]) {
		icon := assets.IconTrophy
		if r.Outcome == profile.Lost {
			icon = assets.IconRestart
		}
		c.Button(c.Take(ui.Touch), ui.Button{
			Label: fmt.Sprintf("%s #%d  ·  %s, %s", r.Game.Name(), r.Deal, outcomeNames[r.Outcome], clockText(r.Seconds)),
			Icon:  icon, Shape: ui.Listed, ID: fmt.Sprint("recent ", i), Do: func() { s.nav.play(s.lobby.Number(r.Game, r.Deal)) },
		})
	}
}

func (s *statsScene) askToReset() {
	s.nav.push(&confirmScene{
		dialog: dialog{nav: s.nav}, title: "Reset statistics?", no: "Keep them", yes: "Reset",
		text: "This forgets the results of every game, and your daily streaks. It cannot be undone.",
		do:   s.lobby.Profile.ResetResults,
	})
}
