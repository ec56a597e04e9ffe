package profile

import (
	"cmp"

	"solitaire/rules/play"
	"solitaire/rules/record"
)

// A lesson is kept in the library like any attempt, but it has no result, and
// never takes the place of a game that is under way.

// BeginLesson makes an attempt of a lesson's deal, and opens it at its first step.
func (p *Profile) BeginLesson(g *play.Game) *Attempt {
	a := &Attempt{Saved: record.Saved{Game: g, Lesson: true, LessonStep: 1}}
	a.ID = newID(a.Saved, p.now().UnixMilli())
	a.file.id = a.ID
	p.Resume(a)
	return a
}

// UnderWay reports whether the attempt has been started, and is still to be won.
// One with no move left is, since undo may save it.
func (a *Attempt) UnderWay() bool { return a.Started() && (!a.Won() || a.HasNextHole()) }

// Resumable reports whether the attempt is unfinished, or is a lesson that is being
// taught, which may be some steps in with no move made.
func (a *Attempt) Resumable() bool { return a.Unfinished() || a.LessonStep > 0 }

// standsAside reports whether an attempt is a lesson that must not become the game
// in progress. Played on, it may where there is no other.
func (p *Profile) standsAside(a *Attempt) bool {
	own := p.current[a.Rules()]
	return a.Lesson && own != a && (a.LessonStep > 0 || own != nil && own.UnderWay())
}

// LeftOnTable returns the attempt that was last open, or nil for the menu.
func (p *Profile) LeftOnTable() *Attempt {
	s := &p.settings
	lesson := p.Latest(func(a *Attempt) bool { return a.Lesson && a.ID == s.lesson && a.Rules() == s.open })
	return cmp.Or(lesson, p.current[s.open])
}
