package lobby

import (
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/lesson"
	"solitaire/scenes/profile"
)

// Lesson begins the guided first deal of a game, in place of any that was left half way.
func (l *Lobby) Lesson(g *rules.Game) Arrival {
	g = profile.FirstRuleSet(g)
	earlier := l.profile.Attempts(func(a *profile.Attempt) bool { return a.Rules() == g && a.LessonStep > 0 })
	arrival := l.begin(record.Saved{Game: dealt(g, lesson.Deal(g)), Kind: record.Lesson, LessonStep: 1})
	arrival.JustDealt = true
	for _, a := range earlier {
		l.profile.Delete(a)
	}
	return arrival
}

// LeaveLesson forgets a lesson, and opens the player's own game or else deals one.
func (l *Lobby) LeaveLesson(a *profile.Attempt) Arrival {
	if l.profile.InProgress(l.OwnRules(a)) == a { // Another window has played on in it, so it is the player's game.
		a.LessonStep = 0
		return l.Resume(a)
	}
	arrival := l.Continue(l.OwnRules(a))
	l.profile.Delete(a)
	return arrival
}
