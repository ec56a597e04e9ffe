package menu

import (
	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules/record"
	"solitaire/scenes/games"
	"solitaire/scenes/profile"
	"solitaire/scenes/progress"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// Today is the panel with three of the day's deals and its puzzle. Its heading has the streak, and opens the calendar.

const (
	todayID      = "today"
	offerGap     = 6
	narrowOffer  = 104
	lowOffer     = 48
	offerPicture = 150 // the least width of an offer that has a picture
)

// todayOffer is a deal, or with no emblem the puzzle.
type todayOffer struct {
	scene.Daily
	id     string
	emblem games.Emblem
}

// todayOffers returns the deals and the puzzle in rows, for a panel of this width.
func (m *Screen) todayOffers(width float64) [][]todayOffer {
	today := m.Frame.Today
	if m.chosenFor != today {
		m.todaysGames, m.chosenFor = progress.TodaysGames(m.profile, today), today
	}
	var offers []todayOffer
	for _, family := range m.todaysGames {
		offers = append(offers, todayOffer{scene.DailyDeal(m.lobby, m.profile, family, today), family.ID(), games.ListingOf(family).Emblem})
	}
	if m.profile.Settings().On(profile.Improving) {
		offers = append(offers, todayOffer{Daily: scene.DailyPuzzle(m.lobby, m.profile, m.tracker, today), id: "puzzle"})
	}
	return rowsOf(offers, max(1, int((width-offerGap)/(narrowOffer+offerGap))))
}

// todayHeight returns the least height of the panel.
func todayHeight(rows [][]todayOffer) float64 {
	return ui.Touch + float64(len(rows))*(lowOffer+offerGap)
}

func (m *Screen) addToday(page *ui.Page, panel ui.Rect, rows [][]todayOffer) {
	page.Paint(panel, func(c *ui.Canvas) { c.Tile(panel, ui.Idle) })
	rest := panel
	m.addTodayHeading(page, rest.CutTop(ui.Touch))
	rest.CutBottom(offerGap)
	for y, row := range rows {
		strip := rest.Inset(offerGap, 0).Cell(y, 1, len(rows), offerGap)
		for x, offer := range row {
			m.addOffer(page, strip.Cell(x, len(row), 1, offerGap), offer)
		}
	}
}

func (m *Screen) addTodayHeading(page *ui.Page, r ui.Rect) {
	const dayWidth, week = 32, 7
	today := m.Frame.Today
	title, streak, gold := msg.Of("today.title"), scene.Streak(m.profile, today), page.Strong(16).In(page.Theme.Accent)
	page.Add(ui.Item{
		Rect: r, ID: todayID, Name: msg.Of("today.calendar").With("streak", streak), Do: func() { m.OpenCalendar(today) },
		Draw: func(c *ui.Canvas, s ui.State) { c.Touched(r.Inset(2, 2), s) },
	})
	words := r.Inset(offerGap, 0)
	icon := words.CutRight(36)
	page.Paint(icon, func(c *ui.Canvas) { c.Icon(assets.IconCalendar, icon, 22, c.Theme.Text) })
	words.CutLeft(10)
	titleWidth, streakWidth := page.Measure(title, gold)+12, page.Measure(streak, page.Note())+4
	if titleWidth+streakWidth > words.W {
		words = words.Inset(0, 4)
		page.Label(words.CutTop(20), title, gold)
		page.Label(words, streak, page.Note())
		return
	}
	page.Label(words.CutLeft(titleWidth), title, gold)
	page.Label(words.CutLeft(streakWidth).Moved(ui.Point{Y: 1}), streak, page.Note())
	if days := min(week, int(words.W/dayWidth)); days >= 3 { // Fewer would not read as a row of days.
		for ago := range record.Day(days) {
			m.addDay(page, words.CutRight(dayWidth).Centred(26, 26), today-ago)
		}
	}
}

// addDay shows one of the days up to today: its date, or a tick if it is won.
func (m *Screen) addDay(page *ui.Page, disc ui.Rect, day record.Day) {
	if outcome := m.profile.DayOutcome(nil, day); outcome != 0 {
		colour := scene.OutcomeColour(page.Look, outcome)
		page.Paint(disc, func(c *ui.Canvas) {
			c.Fill(disc, disc.W/2, colour)
			c.Icon(assets.IconCheck, disc, 16, c.Theme.Panel)
		})
		return
	}
	isToday := day == m.Frame.Today
	page.Paint(disc, func(c *ui.Canvas) {
		if c.Fill(disc, disc.W/2, c.Theme.Button); isToday {
			c.Outline(disc, disc.W/2, 1.5, c.Theme.Accent)
		}
	})
	page.Label(disc, msg.Number(day.Date().Day()), page.Strong(12).Centred())
}

func (m *Screen) addOffer(page *ui.Page, r ui.Rect, offer todayOffer) {
	page.Add(ui.Item{
		Rect: r, ID: todayID + " " + offer.id, Name: msg.Of("today.offer").With("name", offer.Name),
		Do: func() { m.Play(offer.Open()) }, Draw: func(c *ui.Canvas, s ui.State) { c.Row(r, s) },
	})
	words, size := r.Inset(4, 2), 14.0
	if r.H > 60 && r.W >= offerPicture {
		size = 16
	}
	switch {
	case r.W < offerPicture:
		words.CutLeft(3)
	case offer.emblem == "":
		picture := words.CutLeft(min(0.36*r.W, 1.1*r.H))
		page.Paint(picture, func(c *ui.Canvas) { c.Icon(assets.IconPuzzle, picture, 0.56*r.H, c.Theme.Accent) })
	default:
		picture := words.CutLeft(min(0.36*r.W, 1.1*r.H))
		m.addEmblem(page, picture.Inset(5, r.H/8), offer.emblem)
	}
	words.CutLeft(min(6, r.W/40))
	offer.AddWords(page, words, size)
}
