package play

import (
	"cmp"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// PlacedBanner is the session's banner as it lies on the felt, where it does not
// stop play. The zero PlacedBanner is none.
type PlacedBanner struct {
	session.Banner
	Rect, felt ui.Rect
}

// dismissBanner also stops the coach, or skips a lesson that has steps to come. It
// reports whether there was a banner.
func (p *Screen) dismissBanner() bool {
	if banners, at := p.Session.Lesson(); at < len(banners)-1 {
		p.leaveLesson()
	} else {
		p.do(session.Dismiss)
	}
	return p.Banner.Topic != session.NoBanner
}

// wayOn is the main way on from a game that has ended, or is given up.
func wayOn(x scene.Context, a *profile.Attempt) *scene.Command {
	switch {
	case a.HasNextHole():
		return scene.NextHole
	case a.Kind == record.Round && a.Over():
		return scene.NewRound
	case a.Kind == record.Round:
		return scene.Scorecard
	case x.Action(scene.OwnGame).Possible():
		return scene.OwnGame
	}
	return scene.NewDeal
}

func (p *Screen) bannerButtons(topic session.Topic) []ui.Button {
	a := p.Session.Attempt()
	onward := scene.Primary(p.Brief(wayOn(p.Context, a)))
	toTheWin := []ui.Button{p.Button(scene.ShowMe), scene.Primary(p.Button(scene.Hint))}
	if !p.Session.HintsFindTheWin() {
		toTheWin = []ui.Button{scene.Primary(p.Button(scene.ShowMe))}
	}
	switch topic {
	case session.Welcome:
		return []ui.Button{scene.Primary(p.Button(scene.TakeLesson))}
	case session.GameWaits:
		return []ui.Button{p.Button(scene.OwnGame)}
	case session.Winnable:
		return toTheWin
	case session.Odds:
		return []ui.Button{p.Brief(scene.Peek), scene.Primary(p.Button(scene.Hint))}
	case session.NothingFound:
		return []ui.Button{p.Button(scene.Undo), p.Brief(scene.Rewind), p.Button(scene.ReviewGame)}
	case session.NoWayOn:
		if a.Kind == record.Round {
			return []ui.Button{p.Button(scene.Undo), p.Button(scene.ReviewGame), onward}
		}
		return []ui.Button{p.Button(scene.Undo), p.Brief(scene.Rewind), p.Button(scene.ReviewGame), onward}
	case session.Showing:
		pause := ui.Button{Label: msg.Of("show.play"), Icon: assets.IconPlay, ID: "pause or play", Do: func() { p.do(session.ShowMe) }}
		if p.Session.Running() {
			pause.Label, pause.Icon = msg.Of("show.pause"), assets.IconPause
		}
		return []ui.Button{pause, {Label: msg.Of("show.step"), Icon: assets.IconStep, Again: true, Do: func() { p.do(session.Step) }},
			{Label: msg.Of("show.takeOver"), Do: func() { p.dismissBanner() }}}
	case session.WentBack:
		return []ui.Button{p.Button(scene.Redo), toTheWin[len(toTheWin)-1]}
	case session.NoWayBack, session.SolutionShown:
		return []ui.Button{p.Button(scene.Restart), onward}
	case session.WinGiven:
		return []ui.Button{p.Brief(scene.Scorecard), p.Button(scene.ReviewGame), p.Button(scene.OpenMenu), onward}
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
	t.title, t.lines = page.Wrap(b.Title, title, widest-t.indent-closeRoom), page.Wrap(b.Text, body, widest-t.indent)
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

func (p *Screen) buildBanner(page *ui.Page) {
	b, was := p.Session.Banner(), p.Banner
	if b.Topic == session.Teaching {
		p.buildLesson(page)
		return
	}
	if b.Topic == session.NoBanner || p.Ending() || p.Table.Spreading() || page.Covered {
		p.Banner = PlacedBanner{}
		return
	}
	buttons := p.bannerButtons(b.Topic)
	var text bannerText
	r := was.Rect
	// The solver's controls keep their place while its cards move.
	stays := b.Topic == session.Showing && was.Topic == session.Showing && was.felt == p.Regions.Felt
	// A narrow banner may fit beside a move that a wide one would cover.
	for _, widest := range [...]float64{520, 300, 210} {
		text = setBanner(page, b, buttons, min(widest, p.Regions.Area.W)-2*bannerPadding)
		if !stays {
			r = p.Table.RoomFor(text.w+2*bannerPadding, text.h+2*bannerPadding, ui.Rect{}, rules.Move{})
		}
		if len(buttons) > 0 || !p.Table.CoversMove(r) {
			break
		}
	}
	p.Banner = PlacedBanner{b, r, p.Regions.Felt}

	p.addBannerGround(page)
	inner := r.Inset(bannerPadding, bannerPadding)
	addBannerButtons(page, inner.CutBottom(min(text.buttons, ui.Touch)), buttons, text.buttons)
	if text.indent > 0 {
		icon := inner.CutLeft(text.indent)
		icon.W -= ui.Gap
		page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconPlay, icon, 26, c.Theme.Accent) })
	}
	title, body := bannerStyles(page)
	heading := inner.CutTop(float64(len(text.title)) * bannerHeading)
	heading.W -= closeRoom
	page.Lines(heading, bannerHeading, text.title, title)
	page.Lines(inner, body.LineHeight(), text.lines, body)
	page.Button(ui.Rect{X: r.X + r.W - ui.Touch - 2, Y: r.Y + 2, W: ui.Touch, H: ui.Touch},
		ui.Button{Label: msg.Of("banner.dismiss"), Icon: assets.IconClose, Shape: ui.Bare, Do: func() { p.dismissBanner() }})
}

// addBannerGround adds the panel, which for some topics is one large button.
func (p *Screen) addBannerGround(page *ui.Page) {
	r := p.Banner.Rect
	item := ui.Item{Rect: r, ID: "banner", Draw: func(c *ui.Canvas, state ui.State) {
		c.Panel(r)
		c.Touched(r, state)
	}}
	switch p.Banner.Topic {
	case session.HintGiven:
		item.Name, item.Do = msg.Of("banner.playHint"), func() { p.do(session.PlayHint) }
	case session.Welcome:
		item.Name, item.Do = p.Banner.Speech(), func() { p.dismissBanner() }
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
		b.ID = "banner: " + cmp.Or(b.ID, string(b.Label.Key())) // the toolbar may have the same button
		page.Button(r, b)
	}
}
