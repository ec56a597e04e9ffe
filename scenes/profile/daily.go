package profile

import (
	"solitaire/rules"
	"solitaire/rules/record"
)

// familyDay is a day's deal of a game, under any of its rule sets. With no
// family it is any of that day's deals.
type familyDay struct {
	family *rules.Game
	day    record.Day
}

func dealOf(g *rules.Game, day record.Day) familyDay {
	if g == nil {
		return familyDay{nil, day}
	}
	return familyDay{g.Family(), day}
}

func (l *results) markDay(r Result) {
	if r.day == 0 || !r.Outcome.isWin() {
		return
	}
	for _, at := range [...]familyDay{dealOf(r.Game, r.day), dealOf(nil, r.day)} {
		if l.days[at] != Won {
			l.days[at] = r.Outcome
			clear(l.dailies)
		}
	}
}

// DayOutcome returns Won, AssistedWin or 0 for a day's deal of a game, under any
// of its rule sets. With nil it is the best of that day's deals.
func (p *Profile) DayOutcome(g *rules.Game, day record.Day) Outcome {
	return p.results.days[dealOf(g, day)]
}

// Daily is how a deal of the day stands.
type Daily struct {
	Outcome Outcome // Won, AssistedWin or 0
	// Streak counts the days in a row whose deals were won, however late. A day that was
	// won with help, or is not yet over, neither adds to it nor breaks it.
	Streak int
}

// Daily returns [Profile.DayOutcome], and the streak that leads up to that day.
func (p *Profile) Daily(g *rules.Game, day record.Day) Daily {
	l, at := &p.results, dealOf(g, day)
	d, known := l.dailies[at]
	if !known {
		d.Outcome = l.days[at]
		for past := at; past == at || l.days[past] != 0; past.day-- {
			if l.days[past] == Won {
				d.Streak++
			}
		}
		l.dailies[at] = d
	}
	return d
}

// DailyUnderWay returns the latest unfinished attempt at a day's deal of a game,
// under any of its rule sets, or nil.
func (p *Profile) DailyUnderWay(g *rules.Game, day record.Day) *Attempt {
	return p.Latest(func(a *Attempt) bool { return a.Day == day && a.Rules().Family() == g.Family() && a.Unfinished() })
}
