package profile

import (
	"cmp"

	"solitaire/rules/play"
)

// Three kinds of attempt come to the table without taking the place of the game in
// progress: a lesson, practice from a review, and a finished game that is only being looked at.

// BeginLesson makes an attempt of a lesson's deal, and opens it at its first step.
func (p *Profile) BeginLesson(g *play.Game) *Attempt {
	a := p.newAttempt(g)
	a.Lesson, a.LessonStep = true, 1
	p.Resume(a)
	return a
}

// BeginPractice makes an attempt of a game that has come from a review, and opens it. It is not counted.
func (p *Profile) BeginPractice(g *play.Game) *Attempt {
	g.Assisted, g.Reviewed = true, true
	return p.Begin(g, false)
}

// Practice reports whether an attempt is uncounted, and has come from a review or had one.
func (a *Attempt) Practice() bool { return a.Reviewed && a.Dealt.IsZero() }

// standsAside reports whether an attempt must not become the game in progress. A
// lesson that is being taught never does; the others may if no game is at stake.
func (p *Profile) standsAside(a *Attempt) bool {
	own := p.current[a.Rules()]
	guest := a.Lesson || a.Practice() || a.Started() && !a.AtStake()
	return own != a && (a.LessonStep > 0 || guest && own != nil && own.AtStake())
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
	guest := p.Latest(func(a *Attempt) bool { return s.guest != "" && a.ID == s.guest && a.Rules() == s.open })
	return cmp.Or(guest, p.current[s.open])
}
