package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"solitaire/rules"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// statsColumn is one figure in the table of all the games.
type statsColumn struct {
	heading string
	value   func(profile.Stats) string
}

// statsColumns are in the order in which they get room.
var statsColumns = []statsColumn{
	{"Played", func(s profile.Stats) string { return strconv.Itoa(s.Played) }},
	{"Won", func(s profile.Stats) string { return fmt.Sprintf("%d%%", s.PercentWon()) }},
	{"Best time", func(s profile.Stats) string { return best(s, clockText(s.BestSeconds)) }},
	{"Best moves", func(s profile.Stats) string { return best(s, strconv.Itoa(s.BestMoves)) }},
	{"Streak", func(s profile.Stats) string { return strconv.Itoa(s.Streak) }},
	{"Best streak", func(s profile.Stats) string { return strconv.Itoa(s.BestStreak) }},
}

// tabled returns each rule set that has results, in the menu's order. A game with
// none still has a row, after those.
func tabled(p *profile.Profile) []*rules.Game {
	var played, unplayed []*rules.Game
	for _, family := range families() {
		sets := slices.DeleteFunc(ruleSets(family), func(g *rules.Game) bool { return p.Stats(g).Results() == 0 })
		played = append(played, sets...)
		if len(sets) == 0 {
			g, _ := p.Settings().RuleSet(family)
			unplayed = append(unplayed, g)
		}
	}
	return append(played, unplayed...)
}

// table adds a row for every game, which leads to that game's own page.
func (s *statsScene) table(c *ui.Column) {
	const padding, nameWidth = 10, 112
	headings, small := c.Take(22).Inset(padding, 0), ui.Style{Size: 12, Colour: c.Theme.Accent}
	width := func(column statsColumn) float64 { return max(32, small.Width(column.heading)) + c.W/24 }
	shown := 0
	for room := headings.W - nameWidth; shown < len(statsColumns) && room >= width(statsColumns[shown]); shown++ {
		room -= width(statsColumns[shown])
	}
	cells := func(r *ui.Rect, style ui.Style, text func(statsColumn) string) {
		for _, column := range slices.Backward(statsColumns[:shown]) {
			c.Label(r.CutRight(width(column)), text(column), style.Right())
		}
	}
	cells(&headings, small, func(column statsColumn) string { return column.heading })
	c.Label(headings, "Game", small)
	c.Y -= ui.Gap / 2
	for i, g := range tabled(s.lobby.Profile) {
		r, stats := c.Take(ui.Touch), s.lobby.Profile.Stats(g)
		c.Y -= ui.Gap
		c.Add(ui.Item{Rect: r, ID: g.ID(), Name: spokenRow(g, stats), Do: s.turnTo(c.Page, g), Draw: func(c *ui.Canvas, state ui.State) {
			if i%2 == 0 {
				c.Fill(r, 10, ui.Fade(c.Theme.Button, 0.4))
			}
			c.Touched(r, state)
		}})
		words, style := r.Inset(padding, 5), c.Strong(14)
		if stats.Played > 0 {
			cells(&words, style, func(column statsColumn) string { return column.value(stats) })
		} else {
			style.Colour = c.Theme.Muted
			cells(&words, style, func(statsColumn) string { return noFigure })
		}
		if len(ruleSets(g.Family())) > 1 {
			c.Label(words.CutBottom(15), g.Traits().RuleSet, ui.Style{Size: 11, Colour: c.Theme.Muted})
		}
		c.Label(words, g.Family().Name(), style)
	}
	c.Y += ui.Gap
}

func spokenRow(g *rules.Game, s profile.Stats) string {
	switch {
	case s.Results() == 0:
		return g.Name() + ": no games yet"
	case s.Played == 0:
		return g.Name() + ": " + session.Count(s.Results(), "round", "rounds")
	}
	var figures []string
	for _, column := range statsColumns {
		if value := column.value(s); value != noFigure {
			figures = append(figures, column.heading+" "+value)
		}
	}
	return g.Name() + ": " + strings.Join(figures, ", ")
}
