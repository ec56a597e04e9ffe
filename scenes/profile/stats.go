package profile

import (
	"solitaire/rules"
	"solitaire/rules/record"
)

// mostRecent is how many games [Stats] lists.
const mostRecent = 30

// Stats are what the results come to. Assisted wins and rounds stand apart: they
// set no best, and neither extend nor break a streak.
type Stats struct {
	Played, Won, Assisted             int
	Streak, BestStreak                int
	BestSeconds, BestScore, BestMoves int // meaningful once Won > 0
	Rounds, AssistedRounds, BestRound int
	Recent                            []Result // the last games, oldest first; no rounds
}

// Stats counts the results under one rule set, or with nil all of them.
func (p *Profile) Stats(of *rules.Game) Stats {
	l := &p.results
	if l.stats[of] == nil {
		s := &Stats{}
		for _, r := range l.all {
			if r.Game != nil && (of == nil || r.Game == of) {
				s.count(r)
			}
		}
		l.stats[of] = s
	}
	return *l.stats[of]
}

func (s *Stats) count(r Result) {
	switch r.Outcome {
	case AssistedRound:
		s.AssistedRounds++
		return
	case Round:
		if s.Rounds == 0 || r.Score < s.BestRound {
			s.BestRound = r.Score
		}
		s.Rounds++
		return
	case Lost:
		s.Streak = 0
	case AssistedWin:
		s.Assisted++
	case Won:
		if s.Won == 0 {
			s.BestSeconds, s.BestMoves = r.Seconds, r.Moves
		}
		s.Won++
		s.Streak++
		s.BestStreak, s.BestScore = max(s.BestStreak, s.Streak), max(s.BestScore, r.Score)
		s.BestSeconds, s.BestMoves = min(s.BestSeconds, r.Seconds), min(s.BestMoves, r.Moves)
	}
	s.Played++
	s.Recent = append(s.Recent[max(0, len(s.Recent)+1-mostRecent):], r)
}

// familyDay is a day's deal of a game, under any of its rule sets.
type familyDay struct {
	family *rules.Game
	day    record.Day
}

func (l *results) markDay(r Result) {
	at := familyDay{r.Game.Family(), r.day}
	if r.day != 0 && r.Outcome.isWin() && l.days[at] != Won {
		l.days[at] = r.Outcome
		clear(l.dailies)
	}
}

// Daily is how a game's deal of the day stands.
type Daily struct {
	Outcome Outcome // Won, AssistedWin or 0
	Streak  int     // days won running; one won with help, or not yet over, neither adds nor breaks
}

// Daily returns how a day's deal of a game stands, under any of its rule sets.
func (p *Profile) Daily(g *rules.Game, day record.Day) Daily {
	l, at := &p.results, familyDay{g.Family(), day}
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
