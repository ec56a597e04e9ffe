package scenes

import (
	"cmp"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// placedBanner is the session's banner as it lies on the felt, where it does not
// stop play. The zero placedBanner is none.
type placedBanner struct {
	session.Banner
	rect, felt ui.Rect
}

// dismissBanner also stops the coach, or skips a lesson that has steps to come. It
// reports whether there was a banner.
func (p *playScene) dismissBanner() bool {
	if banners, at := p.session.Lesson(); at < len(banners)-1 {
		p.leaveLesson()
	} else {
		p.do(session.Dismiss)
	}
	return p.banner.Topic != session.NoBanner
}

// wayOn is the main way on from a game that has ended, or is given up.
func wayOn(g *play.Game) command {
	switch {
	case g.Round.Hole() == 0:
		return newDeal
	case g.HasNextHole():
		return nextHole
	case g.Over():
		return newRound
	}
	return scorecard
}

func (p *playScene) bannerButtons(topic session.Topic) []ui.Button {
	nav, g := p.nav, p.session.Game()
	onward := primary(button(nav, wayOn(g)))
	toTheWin := []ui.Button{button(nav, showMe), primary(button(nav, hint))}
	if !p.session.HintsFindTheWin() {
		toTheWin = []ui.Button{primary(button(nav, showMe))}
	}
	switch topic {
	case session.Welcome:
		return []ui.Button{primary(button(nav, takeLesson))}
	case session.Winnable:
		return toTheWin
	case session.Odds:
		return []ui.Button{brief(nav, peek), primary(button(nav, hint))}
	case session.NoWayOn:
		if g.Round.Hole() > 0 {
			return []ui.Button{button(nav, undo), button(nav, reviewGame), onward}
		}
		return []ui.Button{button(nav, undo), brief(nav, rewind), button(nav, reviewGame), onward}
	case session.Showing:
		pause := ui.Button{Label: "Play", Icon: assets.IconPlay, ID: "pause or play", Do: func() { p.do(session.ShowMe) }}
		if p.session.Running() {
			pause.Label, pause.Icon = "Pause", assets.IconPause
		}
		return []ui.Button{pause, {Label: "Step", Icon: assets.IconStep, Again: true, Do: func() { p.do(session.Step) }},
			{Label: "Take over", Do: func() { p.dismissBanner() }}}
	case session.WentBack:
		return []ui.Button{button(nav, redo), toTheWin[len(toTheWin)-1]}
	case session.NoWayBack:
		return []ui.Button{button(nav, restart), onward}
	case session.WinGiven:
		return []ui.Button{brief(nav, scorecard), button(nav, reviewGame), button(nav, openMenu), onward}
	default:
		return nil
	}
}

const (
	bannerPadding = 12
	bannerHeading = 24                       // the height of a line of its title
	closeRoom     = ui.Touch - bannerPadding // beside the title
)

func bannerStyles(page *ui.Page) (title, body ui.Style) {
	return page.Strong(16), ui.Style{Size: 14, Colour: ui.Blend(page.Theme.Text, page.Theme.Muted, 0.4)}
}

// bannerText is a banner's words broken into lines, and the room that all inside it needs.
type bannerText struct {
	title, lines []string
	indent       float64 // for an icon
	buttons      float64 // the width of their row
	w, h         float64
}

func setBanner(page *ui.Page, b session.Banner, buttons []ui.Button, widest float64) bannerText {
	var t bannerText
	if b.Topic == session.HintGiven {
		t.indent = ui.Touch
	}
	title, body := bannerStyles(page)
	t.title, t.lines = title.Wrap(b.Title, widest-t.indent-closeRoom), body.Wrap(b.Text, widest-t.indent)
	for _, line := range t.title {
		t.w, t.h = max(t.w, title.Width(line)+t.indent+ui.Touch), t.h+bannerHeading
	}
	for _, line := range t.lines {
		t.w, t.h = max(t.w, body.Width(line)+t.indent+4), t.h+body.LineHeight()
	}
	for _, button := range buttons {
		t.buttons += page.Width(button) + ui.Gap
	}
	if t.buttons > 0 {
		t.h += ui.Gap + ui.Touch
	}
	t.w = min(widest, max(t.w, t.buttons+20))
	return t
}

func (p *playScene) buildBanner(page *ui.Page) {
	b, was := p.session.Banner(), p.banner
	if b.Topic == session.Teaching {
		p.buildLesson(page)
		return
	}
	if b.Topic == session.NoBanner || p.ending != nothingToShow || p.table.Spreading() || page.Covered {
		p.banner = placedBanner{}
		return
	}
	buttons := p.bannerButtons(b.Topic)
	var text bannerText
	r := was.rect
	// The solver's controls keep their place while its cards move.
	stays := b.Topic == session.Showing && was.Topic == session.Showing && was.felt == p.regions.Felt
	// A narrow banner may fit beside a move that a wide one would cover.
	for _, widest := range [...]float64{520, 300, 210} {
		text = setBanner(page, b, buttons, min(widest, p.regions.Area.W)-2*bannerPadding)
		if !stays {
			r = p.table.RoomFor(text.w+2*bannerPadding, text.h+2*bannerPadding, ui.Rect{}, rules.Move{})
		}
		if len(buttons) > 0 || !p.table.CoversMove(r) {
			break
		}
	}
	p.banner = placedBanner{b, r, p.regions.Felt}

	p.addBannerGround(page)
	inner := r.Inset(bannerPadding, bannerPadding)
	addBannerButtons(page, inner.CutBottom(min(text.buttons, ui.Touch)), buttons, text.buttons)
	if text.indent > 0 {
		icon := inner.CutLeft(text.indent)
		icon.W -= ui.Gap
		page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconPlay, icon, 26, c.Theme.Accent) })
	}
	title, body := bannerStyles(page)
	for _, line := range text.title {
		heading := inner.CutTop(bannerHeading)
		heading.W -= closeRoom
		page.Label(heading, line, title)
	}
	for _, line := range text.lines {
		page.Label(inner.CutTop(body.LineHeight()), line, body)
	}
	page.Button(ui.Rect{X: r.X + r.W - ui.Touch - 2, Y: r.Y + 2, W: ui.Touch, H: ui.Touch},
		ui.Button{Label: "Dismiss", Icon: assets.IconClose, Shape: ui.Bare, Do: func() { p.dismissBanner() }})
}

// addBannerGround adds the panel, which for some topics is one large button.
func (p *playScene) addBannerGround(page *ui.Page) {
	r := p.banner.rect
	item := ui.Item{Rect: r, Draw: func(c *ui.Canvas, state ui.State) {
		c.Panel(r)
		c.Touched(r, state)
	}}
	switch p.banner.Topic {
	case session.HintGiven:
		item.Name, item.Do = "Play the hint", func() { p.do(session.PlayHint) }
	case session.Welcome:
		item.Name, item.Do = p.banner.Speech(), func() { p.dismissBanner() }
	default:
	}
	page.Add(item)
}

// addBannerButtons shares a row out by need, without icons if it is short.
func addBannerButtons(page *ui.Page, row ui.Rect, buttons []ui.Button, needed float64) {
	row.W += ui.Gap
	whole := row.W
	for _, b := range buttons {
		r := row.CutLeft(whole * (page.Width(b) + ui.Gap) / needed)
		r.W -= ui.Gap
		if needed > whole {
			b.Icon = assets.IconNone
		}
		b.ID = "banner: " + cmp.Or(b.ID, b.Label) // the toolbar may have the same button
		page.Button(r, b)
	}
}
