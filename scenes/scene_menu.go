package scenes

import (
	"math"
	"slices"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/felt"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// menuScene offers the game to go on with, today's deals, and then every game by
// kind. Its other files are the first two tiles, and a game's tile.
type menuScene struct {
	nav   navigator
	lobby session.Lobby
	frame *frame
	left  *rules.Game // has just come off the table, so the keyboard starts there
	today record.Day
}

func newMenuScene(nav navigator, lobby session.Lobby, f *frame) *menuScene {
	return &menuScene{nav: nav, lobby: lobby, frame: f, left: lobby.Profile.Settings().LeftOpen()}
}

func (m *menuScene) Update(*ui.Page) { watchDate(&m.today, m.lobby.Now(), m.frame) }

// Handle gives the game in focus the keys that it has at the table.
func (m *menuScene) Handle(page *ui.Page, e ui.Event) bool {
	family, notAGame := rules.Find(page.OuterID())
	switch c := commandFor(e); {
	case notAGame != nil:
		return false
	case c == openHelp:
		m.nav.push(newHelpScene(m.nav, m.ruleSet(family)))
	case c == chooseDeal:
		m.nav.push(newDealScene(m.nav, m.lobby, m.ruleSet(family)))
	default:
		return false
	}
	return true
}

func (m *menuScene) ruleSet(family *rules.Game) *rules.Game {
	g, _ := m.lobby.Profile.Settings().RuleSet(family)
	return g
}

// menuGrid is the measures of the menu on one screen.
type menuGrid struct {
	across     int
	lead, tile float64 // the heights of the first two tiles, and of a game's
}

const (
	topMargin    = 12
	tileGap      = 8
	shelfHeading = 24
)

// fitMenu fills a room that can hold every game. In any other the menu scrolls.
func fitMenu(room ui.Rect) menuGrid {
	const narrowest, lowest, highest, leadShare = 284, 102, 170, 0.79
	g, rows := menuGrid{across: 4}, 0
	for g.across > 1 && room.Cell(0, g.across, 1, tileGap).W < narrowest {
		g.across /= 2
	}
	for _, s := range shelves() {
		rows += (len(s.games) + g.across - 1) / g.across
	}
	spare := room.H - float64(len(shelves())*shelfHeading+rows*tileGap)
	g.tile = math.Floor(min(highest, spare/(float64(rows)+leadShare)))
	if g.tile < lowest {
		g.tile = 112
	}
	g.lead = math.Floor(g.tile * leadShare)
	return g
}

func (m *menuScene) Build(page *ui.Page) {
	room := page.Bounds
	bar, inside := room.CutTop(headerHeight), room.Inset(pageMargin(room), topMargin)
	grid := fitMenu(inside)
	page.Scroll(func() (float64, ui.Rect) {
		rest := ui.Rect{X: inside.X, Y: inside.Y - room.Y, W: inside.W}
		for tiles := range slices.Chunk([]func(*ui.Page, ui.Rect){m.continueTile, m.todayTile}, grid.across) {
			row := rest.CutTop(grid.lead)
			for i, tile := range tiles {
				tile(page, row.Cell(i, len(tiles), 1, tileGap))
			}
			rest.CutTop(tileGap)
		}
		for _, s := range shelves() {
			heading := rest.CutTop(shelfHeading)
			page.Label(heading.CutTop(shelfHeading-3).Inset(4, 0), s.title, page.Strong(15))
			for games := range slices.Chunk(s.games, grid.across) {
				row := rest.CutTop(grid.tile)
				for i, g := range games {
					m.gameTile(page, row.Cell(i, grid.across, 1, tileGap), g)
				}
				rest.CutTop(tileGap)
			}
		}
		return rest.Y - tileGap + topMargin, room
	})
	m.header(page, bar)
}

func (m *menuScene) header(page *ui.Page, bar ui.Rect) {
	buttons := []command{openSettings, openStats, openLibrary, pasteGame, openKeys}
	if bar.W < 480 || m.nav.byTouch() {
		buttons = buttons[:4] // a phone has no keys
	}
	rest := header(page, m.nav, bar, 860, buttons...)
	sign := rest.CutLeft(26 + pageMargin(bar)/2).Centre()
	page.Paint(bar, func(c *ui.Canvas) { felt.Sign(c, assets.Spades, sign, 24, 0, c.Theme.Accent) })
	if m.lobby.Profile.Failure() != nil {
		page.Label(rest.CutBottom(14), "Not saving", ui.Style{Size: 12, Colour: ui.Alarm})
	}
	page.Label(rest, "Solitaire", page.Strong(23))
}
