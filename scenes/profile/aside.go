package profile

import (
	"cmp"

	"solitaire/rules/record"
)

// Some attempts come to the table without taking the place of the game in progress.
// They "stand aside": the menu still continues the player's own game.

// standsAside reports whether an attempt must not become the game in progress.
func (p *Profile) standsAside(a *Attempt) bool {
	switch own := p.current[a.Rules()]; {
	case own == a:
		return false
	case a.LessonStep > 0 || a.Kind == record.Watched:
		return true
	case own == nil || !own.AtStake():
		return false
	case a.Started() && !a.AtStake(): // It is over, and is only being looked at.
		return true
	case a.Kind == record.Shared:
		return own.Counts()
	}
	return !a.Counts()
}

// makeCurrent makes an attempt the game in progress, unless it stands aside.
func (p *Profile) makeCurrent(a *Attempt) {
	if !p.standsAside(a) {
		p.current[a.Rules()] = a
		a.opened++
	}
}

// LeftOnTable returns the attempt that was last open, or nil for the menu.
func (p *Profile) LeftOnTable() *Attempt {
	s := &p.settings
	aside := p.Latest(func(a *Attempt) bool { return a.ID == s.openAttempt && a.Rules() == s.open })
	return cmp.Or(aside, p.current[s.open])
}
