package scenes

import (
	"fmt"
	"slices"
	"strconv"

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

// turnTo returns what shows a rule set's results, or with nil all of them.
func (s *statsScene) turnTo(page *ui.Page, g *rules.Game) func() {
	return func() {
		s.of = g
		page.ScrollToTop()
		page.Say(s.speech())
	}
}

func (s *statsScene) Build(page *ui.Page) {
	stats := s.lobby.Profile.Stats(s.of)
	scores := s.lobby.Profile.Settings().On(profile.Score)
	s.build(page, "Statistics", 680, func(c *ui.Column) {
		s.pager(c)
		c.Figures(s.figures(stats, scores)...)
		if stats.Results() > stats.Played {
			c.Figures(roundFigures(stats)...)
		}
		if stats.Results() == 0 {
			c.Paragraph("No results yet. A game counts once you win it, or leave it for another deal.", c.Note())
		} else if s.of == nil {
			s.table(c)
		}
		if stats.Played > 0 && scores {
			chart(c, stats.Recent)
		}
		if stats.Played > 0 {
			s.recentDeals(c, stats.Recent)
		}
		if s.of == nil && stats.Results() > 0 {
			c.Y += ui.Gap
			c.Buttons(ui.Button{Label: "Reset statistics…", Do: s.askToReset})
		}
	}, s.speech())
}

func (s *statsScene) pager(c *ui.Column) {
	pages := []*rules.Game{nil}
	for _, family := range families() {
		pages = append(pages, ruleSets(family)...)
	}
	step := func(by int) func() {
		return s.turnTo(c.Page, pages[(slices.Index(pages, s.of)+by+len(pages))%len(pages)])
	}
	row := c.Take(ui.Touch)
	c.Button(row.CutLeft(52), ui.Button{Spoken: "Previous game", Icon: assets.IconBack, Again: true, Do: step(-1)})
	c.Button(row.CutRight(52), ui.Button{Spoken: "Next game", Icon: assets.IconNext, Again: true, Do: step(1)})
	if s.of != nil {
		all := ui.Button{Label: "All games", Icon: assets.IconMenu, Shape: ui.Stacked, Do: s.turnTo(c.Page, nil)}
		c.Button(row.CutRight(68), all)
		row.CutLeft(max(0, min(68, row.W-220))) // centres the name, where there is room
	}
	c.Label(row.Inset(ui.Gap, 0), s.name(), c.Strong(17).Centred())
}

const noFigure = "–"

// best words one of the bests, of which there are none before the first win.
func best(s profile.Stats, text string) string {
	if s.Won == 0 {
		return noFigure
	}
	return text
}

func (s *statsScene) figures(stats profile.Stats, scores bool) []ui.Figure {
	won := count(stats.Won, "Won")
	if stats.Won > 0 {
		won.Name = fmt.Sprintf("Won, %d%%", stats.PercentWon())
	}
	figures := []ui.Figure{count(stats.Played, "Played"), won, count(stats.Assisted, "With help"), count(stats.Streak, "Streak")}
	if s.of == nil {
		return figures // the best of unlike games says nothing
	}
	figures = append(figures, count(stats.BestStreak, "Best streak"),
		ui.Figure{Value: best(stats, clockText(stats.BestSeconds)), Name: "Best time"},
		ui.Figure{Value: best(stats, strconv.Itoa(stats.BestMoves)), Name: "Best moves"})
	if scores {
		figures = append(figures, ui.Figure{Value: best(stats, strconv.Itoa(stats.BestScore)), Name: "Best score"})
	}
	return figures
}

func roundFigures(s profile.Stats) []ui.Figure {
	rounds, lowest := count(s.Rounds+s.AssistedRounds, "Rounds"), count(s.BestRound, "Best round")
	if s.Rounds+s.AssistedRounds == 1 {
		rounds.Name = "Round"
	}
	if s.Rounds == 0 {
		lowest.Value = noFigure
	}
	return []ui.Figure{rounds, count(s.AssistedRounds, "With help"), lowest}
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
