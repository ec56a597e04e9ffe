// Package menu is the first screen, where the player chooses a game.
package menu

import (
	"math"
	"slices"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/scenes/felt"
	"solitaire/scenes/games"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// Screen offers the game to go on with, today's deals, and then every game by group.
type Screen struct {
	scene.Context
	lobby   *lobby.Lobby
	profile *profile.Profile
	left    *rules.Game // has just come off the table, so the keyboard starts there
}

// New returns the menu.
func New(x scene.Context, l *lobby.Lobby, p *profile.Profile) *Screen {
	x.Voice.Say(msg.Of("menu.welcome"))
	return &Screen{x, l, p, p.Settings().LeftOpen()}
}

// Handle gives the game in focus the keys that it has at the table.
func (m *Screen) Handle(page *ui.Page, e ui.Event) bool {
	family, notAGame := rules.Find(page.OuterID())
	c := scene.CommandFor(e)
	used := notAGame == nil && (c == scene.OpenHelp || c == scene.ChooseDeal)
	if used {
		m.ActionFor(c, m.ruleSet(family)).Do()
	}
	return used
}

func (m *Screen) ruleSet(family *rules.Game) *rules.Game {
	g, _ := m.profile.Settings().RuleSet(family)
	return g
}

// grid is the measures of the menu on one screen.
type grid struct {
	across     int
	lead, tile float64 // the heights of the first two tiles, and of a game's
}

const (
	topMargin    = 12
	tileGap      = 8
	groupHeading = 24
)

// fitGrid fills a room that can hold every game. In any other the menu scrolls.
func fitGrid(room ui.Rect) grid {
	const narrowest, lowest, highest, leadShare = 284, 102, 170, 0.79
	g, rows := grid{across: 4}, 0
	for g.across > 1 && room.Cell(0, g.across, 1, tileGap).W < narrowest {
		g.across /= 2
	}
	for _, s := range games.Groups {
		rows += (len(s.Games) + g.across - 1) / g.across
	}
	spare := room.H - float64(len(games.Groups)*groupHeading+rows*tileGap)
	g.tile = math.Floor(min(highest, spare/(float64(rows)+leadShare)))
	if g.tile < lowest {
		g.tile = 112
	}
	g.lead = math.Floor(g.tile * leadShare)
	return g
}

// Build fills the page.
func (m *Screen) Build(page *ui.Page) {
	room := page.Bounds
	bar, inside := room.CutTop(scene.HeaderHeight), room.Inset(scene.PageMargin(room), topMargin)
	fit := fitGrid(inside)
	page.Scroll(func() (float64, ui.Rect) {
		rest := ui.Rect{X: inside.X, Y: inside.Y - room.Y, W: inside.W}
		for tiles := range slices.Chunk([]func(*ui.Page, ui.Rect){m.continueTile, m.todayTile}, fit.across) {
			row := rest.CutTop(fit.lead)
			for i, tile := range tiles {
				tile(page, row.Cell(i, len(tiles), 1, tileGap))
			}
			rest.CutTop(tileGap)
		}
		for _, s := range games.Groups {
			heading := rest.CutTop(groupHeading)
			page.Label(heading.CutTop(groupHeading-3).Inset(4, 0), s.Title(), page.Strong(15))
			for listings := range slices.Chunk(s.Games, fit.across) {
				row := rest.CutTop(fit.tile)
				for i, g := range listings {
					m.gameTile(page, row.Cell(i, fit.across, 1, tileGap), g)
				}
				rest.CutTop(tileGap)
			}
		}
		return rest.Y - tileGap + topMargin, room
	})
	m.addHeader(page, bar)
}

func (m *Screen) addHeader(page *ui.Page, bar ui.Rect) {
	buttons := []*scene.Command{scene.OpenSettings, scene.OpenStats, scene.OpenLibrary, scene.PasteGame, scene.OpenKeys}
	if bar.W < 480 || m.ByTouch() {
		buttons = buttons[:4] // a phone has no keys
	}
	rest := m.Header(page, bar, 860, buttons...)
	sign := rest.CutLeft(26 + scene.PageMargin(bar)/2).Centre()
	page.Paint(bar, func(c *ui.Canvas) { felt.Sign(c, assets.Spades, sign, 24, 0, c.Theme.Accent) })
	if m.profile.Failure() != nil {
		page.Label(rest.CutBottom(14), msg.Of("storage.notSaving"), ui.Style{Size: 12, Colour: ui.Alarm})
	}
	page.Label(rest, msg.Of("app.name"), page.Strong(23))
}
