package scenes

import (
	"math"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// banner is a panel on the felt that does not stop play.
type banner struct {
	title, text string
	buttons     []ui.Button
	do          func() // for a tap anywhere on it
	steady      bool   // it keeps its place while the cards move
}

func (b banner) spoken() string { return b.title + ". " + b.text }

// banner returns what there is to say of the position, if anything.
func (p *playScene) banner() banner {
	switch {
	case p.quiet || p.ending != nothingToShow || p.table.Spreading() || len(p.layers) > 1:
		return banner{}
	case p.asked != noCommand:
		return p.adviceBanner()
	case p.rewound != nil:
		return *p.rewound
	case p.status != rules.Playing && p.game.Hole > 0:
		return banner{title: "Hole over: " + plural(p.game.Strokes(), "stroke"), buttons: p.waysOut()}
	case p.status == rules.Won:
		return banner{title: "You won this deal", buttons: []ui.Button{p.button(openMenu), primary(p.button(newDeal))}}
	case p.status == rules.Stuck && play.IsGolf(p.game.Rules()):
		return banner{title: "No moves are left: " + plural(p.game.Strokes(), "stroke"), buttons: p.waysOut()}
	case p.status == rules.Stuck:
		return banner{title: "No moves are left", buttons: p.waysOut()}
	case p.deadEnd:
		return banner{title: "No useful moves", buttons: p.waysOut()}
	case p.intro:
		help, _ := assets.HelpFor(p.game.Rules().Family().ID())
		return banner{title: help.Title, text: strings.Join(help.Brief[:], "\n")}
	}
	return banner{}
}

// dismissBanner also stops the coach, and reports whether there was a banner.
func (p *playScene) dismissBanner() bool {
	if !p.settings.On(profile.Verdict) {
		p.coach.Cancel()
	}
	p.asked, p.quiet, p.intro = noCommand, true, false
	p.table.Show(rules.Move{}, table.Unmarked)
	return p.bannerRect.W > 0
}

func (p *playScene) buildBanner() {
	const padding = 12
	b, page, was := p.banner(), p.page, p.bannerRect
	if b.title == "" {
		p.bannerRect = ui.Rect{}
		return
	}
	title, body := page.Strong(16), page.Body()
	body.Size, body.Colour = 14, ui.Blend(page.Theme.Text, page.Theme.Muted, 0.4)
	widest, reserved := min(520, p.frame.Area.W)-2*padding, 0.0
	if b.do != nil {
		reserved = ui.Touch
	}
	width, height := title.Width(b.title)+reserved+ui.Touch, 24.0
	var lines []string
	if b.text != "" {
		lines = body.Wrap(sentence(b.text), widest-reserved)
	}
	for _, line := range lines {
		width, height = max(width, body.Width(line)+reserved+4), height+body.LineHeight()
	}
	var needed float64
	for _, button := range b.buttons {
		needed += page.Width(button) + ui.Gap
	}
	if needed > 0 {
		height += ui.Gap + ui.Touch
	}
	r := was
	if !b.steady || !p.steadied || r.Overlap(p.frame.Felt) < 0.99*r.W*r.H {
		r = p.clearing(min(widest, max(width, needed+10))+2*padding, height+2*padding, ui.Rect{})
	}
	p.bannerRect, p.steadied = r, b.steady

	item := ui.Item{Rect: r, Do: b.do, Draw: func(c *ui.Canvas, state ui.State) {
		drawPanel(c, r)
		c.Touched(r, state)
	}}
	inner := r.Inset(padding, padding)
	if b.do != nil {
		item.Name = "Play the hint"
	}
	page.Add(item)
	p.addBannerButtons(inner.CutBottom(min(needed, ui.Touch)), b.buttons, needed)
	if b.do != nil {
		icon := inner.CutLeft(ui.Touch)
		icon.W -= ui.Gap
		page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconPlay, icon, 26, c.Theme.Accent) })
	}
	heading := inner.CutTop(24)
	heading.W -= ui.Touch - padding
	page.Label(heading, b.title, title)
	for _, line := range lines {
		page.Label(inner.CutTop(body.LineHeight()), line, body)
	}
	page.Button(ui.Rect{X: r.X + r.W - ui.Touch - 2, Y: r.Y + 2, W: ui.Touch, H: ui.Touch},
		ui.Button{Label: "Dismiss", Icon: assets.IconClose, Shape: ui.Bare, Do: func() { p.dismissBanner() }})
}

// addBannerButtons shares a row out by need, without icons if it is short.
func (p *playScene) addBannerButtons(row ui.Rect, buttons []ui.Button, needed float64) {
	row.W += ui.Gap
	whole := row.W
	for _, b := range buttons {
		w := whole * (p.page.Width(b) + ui.Gap) / needed
		if needed > whole {
			b.Icon = assets.IconNone
		}
		r := row.CutLeft(w)
		r.W -= ui.Gap
		p.page.Button(r, b)
	}
}

// clearing returns where on the felt a panel hides least: at the foot, if that will do.
func (p *playScene) clearing(w, h float64, avoid ui.Rect) ui.Rect {
	layout, state := p.table.Layout(), p.game.State()
	area, places := layout.Area, layout.Places(state, nil)
	from, to, _ := p.table.ShownMove()
	best, least := ui.Rect{}, math.Inf(1)
	for i := range 3 * 13 {
		up, aside := float64(i/3)/12, [...]float64{0.5, 0, 1}[i%3]
		r := ui.Rect{X: area.X + (area.W-w)*aside, Y: area.Y + (area.H-h)*(1-up), W: w, H: h}
		cost := 100*r.Overlap(avoid) + w*h*(0.15*up+0.1*math.Abs(aside-0.5))
		for _, slot := range layout.Slots {
			if cost += r.Overlap(slot.Rect) / 4; slot.Pile.Kind() == rules.Hand {
				cost += 5 * r.Overlap(slot.Rect)
			}
		}
		for _, place := range places {
			hidden := r.Overlap(place.Rect)
			switch kind := place.Pile.Kind(); {
			case place.Rect.Has(from) || place.Rect.Has(to):
				cost += 20 * hidden
			case place.Card != state.Top(place.Pile):
				cost += hidden / float64(len(state.Cards(place.Pile)))
			case kind == rules.Foundation || kind == rules.Index:
				cost += hidden / 2
			default:
				cost += 3 * hidden
			}
		}
		if cost < least {
			best, least = r, cost
		}
	}
	return best
}
