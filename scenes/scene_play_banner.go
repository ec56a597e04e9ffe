package scenes

import (
	"cmp"

	"solitaire/assets"
	"solitaire/rules/play"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// placedBanner is the session's banner as it lies on the felt, where it does not
// stop play. The zero placedBanner is none.
type placedBanner struct {
	session.Banner
	rect ui.Rect
}

// dismissBanner also stops the coach, and reports whether there was a banner.
func (p *playScene) dismissBanner() bool {
	p.do(session.Dismiss)
	return p.banner.Topic != session.NoBanner
}

// wayOn is the main way on from a game that has ended, or is given up.
func wayOn(g *play.Game) command {
	switch {
	case g.Hole == 0:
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
	switch topic {
	case session.Winnable:
		return []ui.Button{button(nav, showMe), primary(button(nav, hint))}
	case session.NoWayOn:
		if g.Hole > 0 {
			return []ui.Button{button(nav, undo), onward}
		}
		return []ui.Button{button(nav, undo), brief(nav, rewind), onward}
	case session.Showing:
		pause := ui.Button{Label: "Play", Icon: assets.IconPlay, ID: "pause or play", Do: func() { p.do(session.ShowMe) }}
		if p.session.Running() {
			pause.Label, pause.Icon = "Pause", assets.IconPause
		}
		return []ui.Button{pause, {Label: "Step", Icon: assets.IconStep, Again: true, Do: func() { p.do(session.Step) }},
			{Label: "Take over", Do: func() { p.dismissBanner() }}}
	case session.WentBack:
		return []ui.Button{button(nav, redo), primary(button(nav, hint))}
	case session.NoWayBack:
		return []ui.Button{button(nav, restart), onward}
	case session.WinGiven:
		return []ui.Button{button(nav, openMenu), onward}
	default:
		return nil
	}
}

const bannerPadding = 12

func (p *playScene) buildBanner(page *ui.Page) {
	b, was := p.session.Banner(), p.banner
	if b.Topic == session.NoBanner || p.ending != nothingToShow || p.table.Spreading() || page.Covered {
		p.banner = placedBanner{}
		return
	}
	title, body, buttons := page.Strong(16), page.Body(), p.bannerButtons(b.Topic)
	body.Size, body.Colour = 14, ui.Blend(page.Theme.Text, page.Theme.Muted, 0.4)
	widest, indent := min(520, p.regions.Area.W)-2*bannerPadding, 0.0
	if b.Topic == session.HintGiven {
		indent = ui.Touch
	}
	lines := body.Wrap(b.Text, widest-indent)
	width, height := title.Width(b.Title)+indent+ui.Touch, 24.0
	for _, line := range lines {
		width, height = max(width, body.Width(line)+indent+4), height+body.LineHeight()
	}
	var needed float64
	for _, button := range buttons {
		needed += page.Width(button) + ui.Gap
	}
	if needed > 0 {
		height += ui.Gap + ui.Touch
	}
	// The solver's controls keep their place while its cards move.
	r := was.rect
	if b.Topic != session.Showing || was.Topic != session.Showing || r.Overlap(p.regions.Felt) < 0.99*r.W*r.H {
		r = p.table.RoomFor(min(widest, max(width, needed+20))+2*bannerPadding, height+2*bannerPadding, ui.Rect{})
	}
	p.banner = placedBanner{b, r}

	p.addBannerGround(page)
	inner := r.Inset(bannerPadding, bannerPadding)
	addBannerButtons(page, inner.CutBottom(min(needed, ui.Touch)), buttons, needed)
	if indent > 0 {
		icon := inner.CutLeft(indent)
		icon.W -= ui.Gap
		page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconPlay, icon, 26, c.Theme.Accent) })
	}
	heading := inner.CutTop(24)
	heading.W -= ui.Touch - bannerPadding
	page.Label(heading, b.Title, title)
	for _, line := range lines {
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
