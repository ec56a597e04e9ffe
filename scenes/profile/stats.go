package profile

import (
	"slices"
	"time"

	"solitaire/rules"
)

// Stats are counted afresh from the log. Assisted wins stand apart: they set no
// best, and neither extend nor break a streak.
type Stats struct {
	Played, Won, Assisted             int
	Streak, BestStreak                int
	BestSeconds, BestScore, BestMoves int      // meaningful once Won > 0
	Rounds, BestRound                 int      // of Golf, unassisted
	Games                             []Result // oldest first
}

// Stats counts the results under one rule set, or with nil all of them.
func (p *Profile) Stats(of *rules.Game) Stats {
	var s Stats
	for _, r := range p.log.results {
		if r.Game != nil && (of == nil || r.Game == of) {
			s.count(r)
		}
	}
	return s
}

func (s *Stats) count(r Result) {
	switch r.Outcome {
	case Coached:
		return
	case Round:
		if s.Rounds++; s.Rounds == 1 || r.Score < s.BestRound {
			s.BestRound = r.Score
		}
		return
	case Lost:
		s.Streak = 0
	case Assisted:
		s.Assisted++
	case Won:
		if s.Won++; s.Won == 1 {
			s.BestSeconds, s.BestMoves = r.Seconds, r.Moves
		}
		s.Streak++
		s.BestStreak, s.BestScore = max(s.BestStreak, s.Streak), max(s.BestScore, r.Score)
		s.BestSeconds, s.BestMoves = min(s.BestSeconds, r.Seconds), min(s.BestMoves, r.Moves)
	}
	s.Played++
	s.Games = append(s.Games, r)
}

// Daily says whether today's deal of a game is won, under any of its rule sets,
// and on how many days running. A day not yet over breaks no streak.
type Daily struct {
	Won    bool
	Streak int
}

// Dailies finds the days' deals in the log. dealOf gives a day's deal.
func (p *Profile) Dailies(dealOf func(*rules.Game, time.Time) rules.Deal) map[*rules.Game]Daily {
	// Days are kept in UTC, where no change of the clocks skips an hour.
	date := func(t time.Time) time.Time {
		year, month, day := t.Date()
		return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	}
	now, wins := p.now(), map[time.Time][]attempt{}
	for _, r := range p.log.results {
		if r.Outcome == Won || r.Outcome == Assisted {
			day := date(time.UnixMilli(r.dealt).In(now.Location()))
			wins[day] = append(wins[day], r.attempt)
		}
	}
	dailies := map[*rules.Game]Daily{}
	for _, g := range rules.Games() {
		wonBefore := func(days int) bool {
			day := date(now).AddDate(0, 0, -days)
			return slices.ContainsFunc(wins[day], func(a attempt) bool { return a.Game.Family() == g.Family() && a.Deal == dealOf(a.Game, day) })
		}
		d := Daily{Won: wonBefore(0)}
		for wonBefore(d.Streak + 1) {
			d.Streak++
		}
		if d.Won {
			d.Streak++
		}
		dailies[g] = d
	}
	return dailies
}
