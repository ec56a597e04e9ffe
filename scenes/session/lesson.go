package session

import (
	"solitaire/assets/msg"
	"solitaire/scenes/lesson"
	"solitaire/scenes/table"
)

// A lesson is an attempt at a fixed deal, which the statistics do not count.
// While it is being taught there is no auto-play, and only the move that it asks
// for is made. Its step follows from the position, so undo and reopening need no extra code.

// Lesson returns the banners of all the lesson's steps, and the index of the present one.
// There are none once the lesson is over.
func (s *Session) Lesson() (banners []Banner, at int) {
	for i := range s.dialogue.steps {
		banners = append(banners, stepBanner(&s.dialogue.steps[i]))
	}
	return banners, s.dialogue.at
}

func stepBanner(st *lesson.Step) Banner { return Banner{Teaching, st.Title, st.Text} }

// step returns the lesson's present step. The phase must be teaching.
func (d dialogue) step() *lesson.Step { return &d.steps[d.at] }

// guiding reports whether a lesson decides which moves the player may make. At its last step
// they are free, and whatever they do next ends it.
func (d dialogue) guiding() bool { return d.phase == teaching && d.at < len(d.steps)-1 }

// followLesson finds the step for the position, or ends a lesson that play has left.
// If several steps share the position, a move leads to the first of them and an undo to the last.
func (s *Session) followLesson() {
	a := s.attempt
	if a.LessonStep == 0 {
		return
	}
	steps, at := lesson.Steps(s.game), -1
	for i, st := range steps {
		if st.Cursor == s.game.Cursor() && st.Position == *s.state() && (at < 0 || i < a.LessonStep) {
			at = i
		}
	}
	if a.LessonStep = at + 1; at >= 0 {
		s.dialogue = dialogue{phase: teaching, steps: steps, at: at}
	}
}

// next goes on from a step that asks for no move.
func (s *Session) next() Outcome {
	s.selected = table.Hold{}
	if !s.dialogue.guiding() {
		s.endLesson()
		return Outcome{Changed: true, Speech: msg.Of("speech.lessonOver")}
	}
	if ahead := s.dialogue.step().Ahead; ahead != nil {
		out := s.playLine(ahead)
		out.Speech = s.Banner().Speech() // The moves are not read out, since they teach nothing.
		return out
	}
	s.attempt.LessonStep++
	s.followLesson()
	s.profile.Save(s.attempt)
	return Outcome{Changed: true, Speech: s.Banner().Speech()}
}

// endLesson ends the lesson, and leaves its deal on the table for the player to finish.
func (s *Session) endLesson() {
	s.attempt.LessonStep, s.dialogue = 0, dialogue{}
	s.profile.Resume(s.attempt)
}
