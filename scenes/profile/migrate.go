package profile

import (
	"slices"
	"time"

	"solitaire/rules/deals"
	"solitaire/rules/record"
)

// This file has all that the package knows of storage format 1, which had no library:
// only each rule set's game in progress, and one or two earlier games in a folder.

const format1Folder = "previous"

// apartFromRound makes a plain deal of an earlier hole of a round. Format 1
// stored each hole as a game, and the round must count only once.
func (p *Profile) apartFromRound(s record.Saved) record.Saved {
	later := func(a *Attempt) bool {
		return a.Rules() == s.Rules() && a.Round.Hole() > s.Round.Hole() && a.Contains(s.Game)
	}
	if slices.ContainsFunc(p.attempts, later) {
		s.Kind, s.Round, s.Dealt = record.Shared, nil, time.Time{}
	}
	return s
}

// likelyDay finds the day for format 1, which did not store it: the date, in any
// time zone, on which the deal was today's when it was dealt.
func (r Result) likelyDay() record.Day {
	if !r.Outcome.isWin() {
		return 0
	}
	dealt := time.UnixMilli(r.dealt).UTC()
	for day := record.DayOf(dealt.Add(-12 * time.Hour)); day <= record.DayOf(dealt.Add(14*time.Hour)); day++ {
		if deals.SolvedToday(r.Game, day.Date()) == r.Deal {
			return day
		}
	}
	return 0
}
