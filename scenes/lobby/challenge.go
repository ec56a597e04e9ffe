package lobby

import (
	"cmp"

	"solitaire/rules/challenge"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// IsOwn reports whether a challenge is one that the player sent.
func (l *Lobby) IsOwn(c challenge.Challenge) bool {
	return l.profile.Latest(func(a *profile.Attempt) bool { return c.IsFrom(a.Saved) }) != nil
}

// Accept sets a friend's challenge against the player's own attempt at its deal, in place of any
// earlier challenge, or else starts an attempt. An attempt that has ended, or that the player has left for
// another, is not put on the table, where it would make a loss of the game in progress.
func (l *Lobby) Accept(c challenge.Challenge, link string) (arrival Arrival, ended bool) {
	latest := func(also func(*profile.Attempt) bool) *profile.Attempt {
		return l.profile.Latest(func(a *profile.Attempt) bool { return a.Kind == record.Counted && a.SameStart(c.Game) && also(a) })
	}
	a := cmp.Or(latest(func(a *profile.Attempt) bool { return a.Challenge == link }), latest((*profile.Attempt).Started), latest(always))
	if a == nil {
		return l.begin(record.Saved{Game: dealt(c.Rules(), c.Deal()), Kind: record.Counted, Challenge: link}), false
	}
	a.Challenge = link
	if _, logged := l.profile.ResultOf(a); l.profile.IsAtEnd(a) || logged && a != l.profile.InProgress(a.Rules()) {
		l.profile.Save(a)
		return Arrival{Attempt: a}, true
	}
	a.Saved = l.withToday(a.Saved)
	return l.Resume(a), false
}
