package profile

import (
	"slices"
	"strings"
	"time"

	"solitaire/rules"
	"solitaire/rules/record"
)

// todayKey is the setting that holds a date, and then the ids of the games that Today offers on it.
const todayKey = "today"

// TodaysGames returns the games that Today offers. choose picks them, from the rule sets of the
// latest results of games that were dealt before today. Its choice is stored, because a game
// of an earlier day may still get its result today, and that must not change the offer.
func (p *Profile) TodaysGames(today record.Day, choose func(played []*rules.Game) []*rules.Game) []*rules.Game {
	const lately = 100 // results
	date, zone := today.Date().Format(time.DateOnly), p.now().Location()
	if stored := p.storedGames(date); stored != nil {
		return stored
	}
	isEarlier := func(dealt time.Time) bool { return record.DayOf(dealt.In(zone)) < today }
	var played []*rules.Game
	for i := len(p.results.all) - 1; i >= 0 && len(played) < lately; i-- {
		if r := &p.results.all[i]; r.Game != nil && isEarlier(time.UnixMilli(r.dealt)) {
			played = append(played, r.Game)
		}
	}
	chosen, words := choose(played), []string{date}
	for _, g := range chosen {
		words = append(words, g.ID())
	}
	// On a player's first day the choice cannot change, so a visit that only looks stores nothing.
	if played != nil || p.Latest(func(a *Attempt) bool { return a.Counts() && isEarlier(a.Dealt) }) != nil {
		p.saveSettings(entry{todayKey, strings.Join(words, " ")})
	}
	return chosen
}

// TodaysDeals is how many deals Today offers.
const TodaysDeals = 3

// storedGames returns the games that were chosen for a date, or nil if the setting does not name that many different ones.
func (p *Profile) storedGames(date string) (stored []*rules.Game) {
	for _, e := range readEntries(p.seen[settingsFile]) {
		if ids, found := strings.CutPrefix(e.value, date); found && e.key == todayKey {
			for id := range strings.FieldsSeq(ids) {
				if g := gamesByID[id]; g != nil && !slices.Contains(stored, g.Family()) {
					stored = append(stored, g.Family())
				}
			}
		}
	}
	if len(stored) != TodaysDeals {
		return nil
	}
	return stored
}
