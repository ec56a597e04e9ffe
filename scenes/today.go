package scenes

import (
	"fmt"
	"time"

	"solitaire/assets"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// What the screens that show the deals of the day share.

// watchDate keeps today up with the clock, and has the pages built again at midnight.
func watchDate(today *record.Day, now time.Time, f *frame) {
	// By the face of the clock: where it is put forward at midnight, there is no such time.
	_, offset := now.Zone()
	f.wakeIn((record.DayOf(now) + 1).Date().Sub(now) - time.Duration(offset)*time.Second)
	if record.DayOf(now) != *today {
		*today, f.stale = record.DayOf(now), true
	}
}

func dayName(day record.Day) string { return day.Date().Format("Monday 2 January") }

func days(n int) string { return session.Count(n, "day", "days") }

// dealsWon counts those of a day, with help or without.
func dealsWon(p *profile.Profile, day record.Day) (won int) {
	for _, g := range families() {
		if p.DayOutcome(g, day) != 0 {
			won++
		}
	}
	return won
}

// streakText speaks of the days running on which any of the deals was won.
func streakText(p *profile.Profile, today record.Day) string {
	if n := p.Daily(nil, today).Streak; n > 0 {
		return fmt.Sprintf("Your daily streak is %s.", days(n))
	}
	return "Win one to start a streak."
}

// spokenOutcomes follow the name of a day, or of its deal.
var spokenOutcomes = map[profile.Outcome]string{profile.Won: ", won", profile.AssistedWin: ", won with help"}

// dailyIcon returns the mark of a day's deal, and its colour.
func dailyIcon(l ui.Look, o profile.Outcome) (assets.Icon, ui.Colour) {
	if o == 0 {
		return assets.IconCalendar, l.Theme.Muted
	}
	return assets.IconCheck, outcomeColour(l, o)
}
