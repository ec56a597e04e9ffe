package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// calendarScene shows a month of daily deals, and opens those of any day up to today.
type calendarScene struct {
	dialog
	lobby      session.Lobby
	frame      *frame
	today, day record.Day // the day is the one whose month and deals are on show
}

func newCalendarScene(nav navigator, lobby session.Lobby, f *frame, day record.Day) *calendarScene {
	today := record.DayOf(lobby.Now())
	return &calendarScene{dialog{nav: nav}, lobby, f, today, min(day, today)}
}

// firstDay is as far back as the calendar goes.
var firstDay = record.DayOf(time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC))

// monthStart returns the first day of a day's month, or of one some months after it.
func monthStart(day record.Day, after int) record.Day {
	year, month, _ := day.Date().Date()
	return record.DayOf(time.Date(year, month+time.Month(after), 1, 0, 0, 0, 0, time.UTC))
}

// Update follows today when the date changes, unless an earlier day is on show.
func (s *calendarScene) Update(*ui.Page) {
	onToday := s.day == s.today
	watchDate(&s.today, s.lobby.Now(), s.frame)
	if onToday || s.day > s.today {
		s.day = s.today
	}
}

func (s *calendarScene) Build(page *ui.Page) {
	s.build(page, "Daily deals", 900, func(c *ui.Column) {
		c.Beside(680, 0.46, s.month, s.deals)
		c.Paragraph("Each deal is winnable, and the same for everyone. Any one of a day's deals adds to your streak, even if you catch up on it later. "+
			"A win with help keeps the streak, but does not add to it.", c.Note())
	}, s.summary(s.day), streakText(s.lobby.Profile, s.today))
}

// summary says how a day stands.
func (s *calendarScene) summary(day record.Day) string {
	return fmt.Sprintf("%s: %d of %d won", dayName(day), dealsWon(s.lobby.Profile, day), len(families()))
}

// turnTo returns what shows a day, or nil if the calendar does not have it.
func (s *calendarScene) turnTo(page *ui.Page, day record.Day) func() {
	if day > s.today || day < min(firstDay, s.today) {
		return nil
	}
	return func() {
		s.day = day
		page.Say(s.summary(day))
	}
}

func (s *calendarScene) month(c *ui.Column) {
	first, next := monthStart(s.day, 0), monthStart(s.day, 1)
	// Another month opens at its last day so far.
	var later func()
	if next <= s.today {
		later = s.turnTo(c.Page, min(s.today, monthStart(s.day, 2)-1))
	}
	row := c.Take(ui.Touch)
	c.Button(row.CutLeft(52), ui.Button{Spoken: "Previous month", Icon: assets.IconBack, Again: true, Do: s.turnTo(c.Page, first-1)})
	c.Button(row.CutRight(52), ui.Button{Spoken: "Next month", Icon: assets.IconNext, Again: true, Do: later})
	c.Label(row.CutBottom(18), streakText(s.lobby.Profile, s.today), c.Note().In(c.Theme.Accent).Centred())
	c.Label(row, first.Date().Format("January 2006"), c.Strong(17).Centred())

	const week = 7
	monday := first - record.Day(first.Date().Weekday()+week-1)%week
	weeks, height := int(next-monday+week-1)/week, float64(ui.Touch)
	if c.Bounds.H > 600 && c.W > 370 {
		height = 356 / float64(weeks) // as tall as the deals beside it
	}
	grid := c.Take(20 + float64(weeks)*height)
	names := grid.CutTop(20)
	for i := range week {
		c.Label(names.Cell(i, week, 1, 0), (monday + record.Day(i)).Date().Format("Mon"), ui.Style{Size: 12, Colour: c.Theme.Muted}.Centred())
	}
	for day := first; day < next; day++ {
		s.cell(c.Page, grid.Cell(int(day-monday), week, weeks, 0), day)
	}
}

func (s *calendarScene) cell(page *ui.Page, r ui.Rect, day record.Day) {
	face, style, fill := r.Inset(2, 2), page.Strong(15).Centred(), ui.Fade(page.Theme.Button, 0.5)
	if day > s.today {
		page.Label(face, strconv.Itoa(day.Date().Day()), style.In(ui.Fade(page.Theme.Muted, 0.5)))
		return
	}
	outcome, name := s.lobby.Profile.DayOutcome(nil, day), s.summary(day)
	_, colour := dailyIcon(page.Look, outcome)
	if outcome != 0 {
		fill = ui.Blend(page.Theme.Button, colour, 0.1)
	}
	if outcome == profile.AssistedWin {
		name += ", with help"
	}
	if day == s.today {
		name, style.Colour = name+", today", page.Theme.Accent
	}
	chosen := day == s.day
	page.Add(ui.Item{Rect: r, ID: dayName(day), Name: name, First: chosen, Do: s.turnTo(page, day), Draw: func(c *ui.Canvas, state ui.State) {
		c.Fill(face, 10, fill)
		c.Touched(face, state)
		if chosen {
			c.Outline(face, 10, 2, c.Theme.Text)
		}
	}})
	words := face.Centred(face.W, 34)
	if outcome != 0 {
		won, small := strconv.Itoa(dealsWon(s.lobby.Profile, day)), ui.Style{Size: 11, Colour: colour}
		tally := words.CutBottom(14).Centred(13+small.Width(won), 14)
		tick := tally.CutLeft(13)
		page.Paint(tick, func(c *ui.Canvas) { c.Icon(assets.IconCheck, tick, 11, colour) })
		page.Paint(tally, func(c *ui.Canvas) { c.Text(won, tally, small) })
	}
	page.Label(words, strconv.Itoa(day.Date().Day()), style)
}

func (s *calendarScene) deals(c *ui.Column) {
	const across, gap = 2, 4
	c.Label(c.Take(ui.Touch), s.summary(s.day), c.Strong(17))
	c.Y -= gap
	for games := range slices.Chunk(families(), across) {
		row := c.Take(ui.Touch)
		c.Y -= ui.Gap - gap
		for i, family := range games {
			s.deal(c.Page, row.Cell(i, across, 1, gap), family)
		}
	}
	c.Y += ui.Gap
}

func (s *calendarScene) deal(page *ui.Page, r ui.Rect, family *rules.Game) {
	player, day := s.lobby.Profile, s.day
	g, _ := player.Settings().RuleSet(family)
	outcome, begun := player.DayOutcome(family, day), player.DailyUnderWay(family, day)
	if begun != nil {
		g = begun.Rules()
	}
	icon, colour := dailyIcon(page.Look, outcome)
	name, note := g.Name()+spokenOutcomes[outcome], outcomeNames[outcome]
	switch {
	case outcome != 0:
	case begun != nil:
		icon, colour, name, note = assets.IconPlay, page.Theme.Text, name+", under way", "Under way"
	case len(ruleSets(family)) > 1:
		icon, note = assets.IconNone, g.Traits().RuleSet
	default:
		icon = assets.IconNone
	}
	page.Add(ui.Item{
		Rect: r, ID: family.ID(), Name: name, Do: func() { s.nav.play(s.lobby.Daily(g, day)) },
		Draw: func(c *ui.Canvas, state ui.State) { c.Row(r, state) },
	})
	words := r.Inset(10, 5)
	if icon != assets.IconNone {
		mark := words.CutRight(20)
		page.Paint(mark, func(c *ui.Canvas) { c.Icon(icon, mark, 18, colour) })
	}
	if note != "" {
		page.Label(words.CutBottom(15), note, ui.Style{Size: 11, Colour: colour})
	}
	page.Label(words, family.Name(), page.Strong(14))
}
