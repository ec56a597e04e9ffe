package lobby

import (
	"slices"

	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// Reopen returns to the attempt that a browser's tab held before it was reloaded.
// It reports false if that attempt is gone, or if the address now names another deal.
func (l *Lobby) Reopen(id, address string) (Arrival, bool) {
	a := l.profile.Latest(func(a *profile.Attempt) bool { return a.ID == id })
	if a == nil || address != "" && address != record.Address(a.Game) {
		return Arrival{}, false
	}
	return l.Resume(a), true
}

// Open opens a link, a record or a board. A plain deal is the player's own to win or
// lose. Any other is shared, unless the player has a game at that very position.
func (l *Lobby) Open(g *play.Game) Arrival {
	if g.Cursor() == 0 && g.Deal() != 0 {
		return l.Number(g.Rules(), g.Deal())
	}
	a := l.profile.Latest(func(a *profile.Attempt) bool {
		samePosition := a.Cursor() == g.Cursor() && *a.State() == *g.State()
		sameBoard := g.Cursor() == 0 && a.Kind == record.Shared && !a.Over()
		return a.SameStart(g) && a.Kind != record.Watched && a.LessonStep == 0 && (samePosition || sameBoard)
	})
	if a != nil {
		return l.Resume(a)
	}
	return l.begin(record.Saved{Game: g, Kind: record.Shared})
}

// Watch opens a won game from outside at its start, ready to be played through.
// The player's own win is opened as it stands.
func (l *Lobby) Watch(solution *play.Game) Arrival {
	a := l.profile.Latest(func(a *profile.Attempt) bool {
		return (a.Counts() || a.Kind == record.Watched) && a.SameStart(solution) && slices.Equal(a.History(), solution.History())
	})
	switch {
	case a == nil:
		solution.Restart()
		return l.begin(record.Saved{Game: solution, Kind: record.Watched})
	case a.Kind == record.Watched:
		a.Restart()
	}
	return l.Resume(a)
}
