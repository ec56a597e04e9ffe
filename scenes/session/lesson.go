package session

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/scenes/lesson"
	"solitaire/scenes/table"
)

// A lesson is an attempt like any other, at a fixed deal, that counts for nothing.
// While it is being taught there is no auto-play, and only the move that it asks
// for is made. Its step follows from the position, so undo and reopening need no care.

// Lesson returns all that the lesson has to say, and which of it is being said.
// There is nothing once it is over.
func (s *Session) Lesson() (banners []Banner, at int) {
	for i := range s.dialogue.steps {
		banners = append(banners, stepBanner(&s.dialogue.steps[i]))
	}
	return banners, s.dialogue.at
}

func stepBanner(st *lesson.Step) Banner { return Banner{Teaching, st.Title, st.Text} }

// step returns the lesson's present step, which needs the phase to be teaching.
func (d dialogue) step() *lesson.Step { return &d.steps[d.at] }

// guiding reports whether a lesson decides which moves the player may make. At its last step
// they are free, and whatever they do next ends it.
func (d dialogue) guiding() bool { return d.phase == teaching && d.at < len(d.steps)-1 }

// followLesson finds the step for the position, or ends a lesson that play has left.
// Of several steps there, going forwards leads to the first and going back to the last.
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
		out.Speech = s.Banner().Speech() // the moves themselves teach nothing
		return out
	}
	s.attempt.LessonStep++
	s.followLesson()
	s.profile.Save(s.attempt)
	return Outcome{Changed: true, Speech: s.Banner().Speech()}
}

// endLesson leaves its deal on the table, to be played on.
func (s *Session) endLesson() {
	s.attempt.LessonStep, s.dialogue = 0, dialogue{}
	s.profile.Resume(s.attempt)
}

// offScript returns why a guided player may not make a possible move, if they may not.
func (d dialogue) offScript(m rules.Move) cause {
	switch {
	case !d.guiding() || d.step().Accepts(m):
		return none
	case d.step().Move == rules.Move{}:
		return lessonWaits
	}
	return notTheLessonsMove
}

// onScript keeps of some cards' moves those that the lesson asks for, if it does for any.
func (d dialogue) onScript(moves []rules.Move) []rules.Move {
	if !d.guiding() || !slices.ContainsFunc(moves, d.step().Accepts) {
		return moves
	}
	return slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.step().Accepts(m) })
}
