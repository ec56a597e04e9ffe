package progress

import (
	"slices"

	"solitaire/rules/review"
	"solitaire/scenes/profile"
)

// What the page of a rule set has room for.
const (
	MostLessons  = 3
	MostExamples = 3
)

// Lesson is a habit to work on, with the player's own examples of it.
type Lesson struct {
	review.Habit
	Examples []profile.Mistake
}

// Lessons returns the habits that cost most, each with its latest examples from the same game. All that is
// already shown keeps its place, and anything new goes after it, so that no button moves while games are being assessed.
func (s *Summary) Lessons(shown []Lesson, mistakes []profile.Mistake) []Lesson {
	lessons := slices.Clone(shown)
	for _, h := range s.Habits {
		if len(lessons) < MostLessons && !teaches(lessons, h.Habit) {
			lessons = append(lessons, Lesson{Habit: h.Habit})
		}
	}
	for i := range lessons {
		l := &lessons[i]
		for _, m := range mistakes {
			isShown := func(example profile.Mistake) bool { return example.ID == m.ID }
			if m.Habit == l.Habit && m.Rules.Family() == s.Rules.Family() && len(l.Examples) < MostExamples && !slices.ContainsFunc(l.Examples, isShown) {
				l.Examples = append(slices.Clip(l.Examples), m)
			}
		}
	}
	return lessons
}

func teaches(lessons []Lesson, h review.Habit) bool {
	return slices.ContainsFunc(lessons, func(l Lesson) bool { return l.Habit == h })
}

// Outdates reports whether the lessons on show are no longer those of the costliest habits, in their order.
func (s *Summary) Outdates(shown []Lesson) bool {
	return !slices.EqualFunc(shown, s.Lessons(nil, nil), func(a, b Lesson) bool { return a.Habit == b.Habit })
}
