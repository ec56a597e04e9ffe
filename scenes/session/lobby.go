package session

import (
	"time"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// Lobby has every way in which a game comes to the table. Each returns the
// session that takes over from any other.
type Lobby struct {
	Profile *profile.Profile
	Coach   *coach.Coach
	Now     func() time.Time
}

// Resume takes up an attempt where it was left.
func (l Lobby) Resume(a *profile.Attempt) *Session {
	return l.open(a.Rules(), func() *profile.Attempt {
		l.Profile.Resume(a)
		return a
	})
}

// open makes a session of the attempt that put puts on the table.
func (l Lobby) open(g *rules.Game, put func() *profile.Attempt) *Session {
	settings := l.Profile.Settings()
	_, known := settings.RuleSet(g.Family())
	l.Coach.Cancel()
	s := newSession(put(), l.Profile, l.Coach)
	s.offerSolution()
	if !known {
		s.welcome()
	}
	if settings.Choice(profile.Dealing) == profile.Winnable {
		l.Coach.Scout(g)
	}
	return s
}

// Leave clears the table.
func (l Lobby) Leave() {
	l.Coach.Cancel()
	l.Profile.Leave()
}

// begin starts an attempt, which is today's deal if it has that number.
func (l Lobby) begin(g *play.Game) *Session { return l.markToday(l.start(g)) }

// start starts an attempt. A deal counts in the statistics; a board, or a game
// that came with moves, does not.
func (l Lobby) start(g *play.Game) *Session {
	plain := g.Cursor() == 0 && g.Deal() != 0
	kind := record.Shared
	if plain {
		kind = record.Counted
		if g.Round != nil {
			kind = record.Round
		}
		g.Open(l.Profile.Settings().AutoPlay())
	}
	s := l.open(g.Rules(), func() *profile.Attempt { return l.Profile.Begin(record.Saved{Game: g, Kind: kind}) })
	s.JustDealt = plain
	return s
}

// markToday notes that a session is of today's deal, however it was come by.
func (l Lobby) markToday(s *Session) *Session {
	a, now := s.attempt, l.Now()
	if counts(a) && !a.Recorded && a.Day == 0 && a.Deal() == deals.Today(a.Rules(), now) {
		return l.markDay(s, record.DayOf(now))
	}
	return s
}

func (l Lobby) markDay(s *Session, day record.Day) *Session {
	if a := s.attempt; a.Day != day {
		a.Day, a.Winnable = day, a.Winnable || !day.Date().Before(deals.FirstDay)
		l.Profile.Save(a)
	}
	return s
}

// markWinnable notes that the player has been promised a deal that hints win. Looking the
// deal up in the lists instead would tell of its hidden cards.
func (l Lobby) markWinnable(s *Session, winnable bool) *Session {
	if winnable && !s.attempt.Winnable {
		s.attempt.Winnable = true
		l.Profile.Save(s.attempt)
	}
	return s
}

// counts reports whether an attempt can be a win or a loss.
func counts(a *profile.Attempt) bool { return !a.Dealt.IsZero() && a.Round.Hole() == 0 }

// dealt lays out a deal whose number is known to be in range.
func dealt(g *rules.Game, n rules.Deal) *play.Game {
	game, err := play.New(g, n)
	if err != nil {
		panic(err)
	}
	return game
}

// unfinished returns the latest attempt that can be played on from a start, or nil.
func (l Lobby) unfinished(start *play.Game, also func(*profile.Attempt) bool) *profile.Attempt {
	return l.Profile.Latest(func(a *profile.Attempt) bool { return a.SameStart(start) && a.Resumable() && also(a) })
}

func notPractice(a *profile.Attempt) bool { return a.Kind != record.Practice }

// Continue opens the game in progress under a rule set, or else deals one.
func (l Lobby) Continue(g *rules.Game) *Session {
	if a := l.Profile.InProgress(g); a != nil && (a.AtStake() || !a.Started()) {
		return l.Resume(a)
	}
	return l.Deal(g)
}

// Deal starts a game of the kind that the player last chose.
func (l Lobby) Deal(g *rules.Game) *Session {
	game := dealt(g, l.pick(g))
	for tries := 0; tries < 10 && l.unfinished(game, notPractice) != nil; tries++ {
		game = dealt(g, l.pick(g))
	}
	s := l.begin(game)
	kind := l.Profile.Settings().Choice(profile.Dealing)
	if kind != profile.Any {
		s.prepareWin()
	}
	return l.markWinnable(s, kind == profile.Easy || kind == profile.Winnable)
}

func (l Lobby) pick(g *rules.Game) rules.Deal {
	switch kind := l.Profile.Settings().Choice(profile.Dealing); {
	case kind == profile.Easy, kind == profile.Winnable && l.Newcomer(g):
		return l.Coach.GradedDeal(g, deals.Easy)
	case kind == profile.Winnable:
		return l.Coach.WinnableDeal(g)
	case kind == profile.Hard:
		return l.Coach.GradedDeal(g, deals.Hard)
	}
	return l.Coach.AnyDeal()
}

// Newcomer reports whether the player has yet to win or lose a game under a rule set.
// Until then, its Winnable deals are Easy ones.
func (l Lobby) Newcomer(g *rules.Game) bool { return l.Profile.Stats(g).Played == 0 }

// Number opens a deal, whose number must be in range.
func (l Lobby) Number(g *rules.Game, n rules.Deal) *Session {
	return l.resumeOrBegin(dealt(g, n), notPractice)
}

// Today opens today's deal.
func (l Lobby) Today(g *rules.Game) *Session { return l.Daily(g, record.DayOf(l.Now())) }

// Daily opens a day's deal. Its result is for that day, whenever it comes.
func (l Lobby) Daily(g *rules.Game, day record.Day) *Session {
	game := dealt(g, deals.Today(g, day.Date()))
	// Years apart, two days have the same deal. An attempt can be moved on to the later
	// day but not back, since copies of it are merged by taking the later.
	serves := func(a *profile.Attempt) bool { return counts(a) && (a.Day == day || a.Day < day && !a.Recorded) }
	if a := l.unfinished(game, serves); a != nil {
		return l.markDay(l.Resume(a), day)
	}
	s := l.markDay(l.start(game), day)
	s.prepareWin()
	return s
}

func (l Lobby) resumeOrBegin(start *play.Game, also func(*profile.Attempt) bool) *Session {
	if a := l.unfinished(start, also); a != nil {
		return l.markToday(l.Resume(a))
	}
	return l.begin(start)
}

// Open opens a game from outside: a link, a record or a board. If the player has
// that deal or that very position already, theirs is resumed.
func (l Lobby) Open(g *play.Game) *Session {
	same := func(a *profile.Attempt) bool {
		return a != nil && a.SameStart(g) && (g.Cursor() == 0 && (notPractice(a) || a == l.Profile.OnTable()) || a.Cursor() == g.Cursor() && *a.State() == *g.State())
	}
	// What is on the table stays there even if it is over: that is a reload.
	for _, a := range []*profile.Attempt{l.Profile.OnTable(), l.Profile.InProgress(g.Rules())} {
		if same(a) && (a.Unfinished() || l.unfinished(g, same) == nil || a == l.Profile.OnTable() && a.Started()) {
			return l.markToday(l.Resume(a))
		}
	}
	return l.resumeOrBegin(g, same)
}

// Replay starts a new attempt at what another began with.
func (l Lobby) Replay(a *profile.Attempt) *Session {
	switch {
	case a.Round.Hole() > 0:
		return l.Round(a.Rules())
	case a.Deal() == 0:
		return l.begin(play.From(a.At(0)))
	case a.Day != 0:
		return l.markWinnable(l.markDay(l.start(dealt(a.Rules(), a.Deal())), a.Day), a.Winnable)
	}
	return l.markWinnable(l.begin(dealt(a.Rules(), a.Deal())), a.Winnable)
}

// Round starts a round of Golf, on any deals.
func (l Lobby) Round(g *rules.Game) *Session {
	first := dealt(g, l.Coach.AnyDeal())
	first.Round = &play.Round{}
	return l.begin(first)
}

// NextHole goes on with a round, which must have a hole to come.
func (l Lobby) NextHole(a *profile.Attempt) *Session {
	a.Game, a.Win = a.NextHole(dealt(a.Rules(), l.Coach.AnyDeal())), record.Win{}
	s := l.Resume(a)
	s.JustDealt = true
	return s
}
