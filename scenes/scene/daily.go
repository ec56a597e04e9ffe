package scene

import (
	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules/record"
	"solitaire/scenes/games"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// What the screens that show results and the deals of the day share.

// DealsWon counts the deals of a day that are won, with help or without.
func DealsWon(p *profile.Profile, day record.Day) (won int) {
	for _, g := range games.Families() {
		if p.DayOutcome(g, day) != 0 {
			won++
		}
	}
	return won
}

// Streak speaks of the days running on which any of the deals was won.
func Streak(p *profile.Profile, today record.Day) msg.Message {
	switch daily := p.Daily(nil, today); {
	case daily.Streak > 0:
		return msg.Count("streak.days", daily.Streak)
	case daily.Outcome == profile.AssistedWin:
		return msg.Of("streak.needsOwnWin")
	}
	return msg.Of("streak.none")
}

// OutcomeNames has the name of each outcome of a deal.
var OutcomeNames = map[profile.Outcome]msg.Message{
	profile.Won: msg.Of("outcome.won"), profile.AssistedWin: msg.Of("outcome.assisted"), profile.Lost: msg.Of("outcome.lost"),
}

// OutcomeColour returns the colour of each.
func OutcomeColour(l ui.Look, o profile.Outcome) ui.Colour {
	return map[profile.Outcome]ui.Colour{
		profile.Won: l.Theme.Accent, profile.AssistedWin: {R: 0x6f, G: 0xb6, B: 0xe8, A: 0xff}, profile.Lost: ui.Fade(l.Theme.Muted, 0.45),
	}[o]
}

// DailyIcon returns the mark of a day's deal, and its colour.
func DailyIcon(l ui.Look, o profile.Outcome) (assets.Icon, ui.Colour) {
	if o == 0 {
		return assets.IconCalendar, l.Theme.Muted
	}
	return assets.IconCheck, OutcomeColour(l, o)
}
