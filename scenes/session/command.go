package session

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/scenes/table"
)

// Command is something that the player asks of the game on the table.
type Command uint8

// The commands.
const (
	NoCommand Command = iota
	Undo
	Redo
	Restart
	TurnHand
	SendHome
	Hint
	PlayHint
	ShowLine  // ShowLine starts or ends a preview of the hint's line, or of the line of the move that was tried.
	WhyNot    // WhyNot starts or stops weighing the player's moves against the hint.
	PlayTried // PlayTried makes the move that was weighed.
	AskVerdict
	Peek // Peek asks for a verdict that uses the hidden cards.
	Rewind
	ShowMe // ShowMe has the solver play. While it does, ShowMe pauses or resumes it.
	Step
	ShowSeries // ShowSeries shows or hides what the counting foundations still need.
	Next       // Next goes to a lesson's next step, or ends the lesson at its last.
	Dismiss    // Dismiss closes the banner, and stops the coach.
)

// Can reports whether a command would do anything now.
func (s *Session) Can(c Command) bool { return s.obstacle(c) == "" }

// obstacle returns the key of the reason why a command cannot be carried out, or "" if it can.
func (s *Session) obstacle(c Command) msg.Key {
	g, d := s.game, &s.dialogue
	if why := s.puzzleObstacle(c); why != "" {
		return why
	}
	switch {
	case c == Undo && d.explaining(), c == Redo && d.phase == previewing: // They act on what the table shows.
		return ""
	case (c == Undo || c == Restart) && !g.CanUndo():
		return "refusal.nothingToUndo"
	case c == Redo && !g.CanRedo():
		return "refusal.nothingToRedo"
	case c == Undo || c == Redo || c == Restart || c == Dismiss:
		return ""
	case c == Next && s.dialogue.phase == teaching && s.dialogue.step().Move == rules.Move{}:
		return ""
	case c == Next:
		return "refusal.nothingOnShow"
	case s.dialogue.guiding() && c != TurnHand:
		return "refusal.notInALesson"
	case s.status == rules.Won:
		return "refusal.alreadyWon"
	case c == Rewind && !g.CanUndo():
		return "refusal.nothingToUndo"
	case c == TurnHand && g.Rules().Traits().Draw == 0:
		return "refusal.noHand"
	case c == ShowSeries && !g.Rules().Traits().Counting:
		return "refusal.noSeries"
	case c == Peek && s.allSeen:
		return "refusal.nothingHidden"
	case c == TurnHand || c == ShowSeries || c == Rewind || c == AskVerdict || c == Peek:
		return ""
	case s.status == rules.Stuck:
		return "refusal.noMovesLeft"
	case (c == ShowLine || c == WhyNot) && !d.hasHint():
		return "refusal.askForAHint"
	case c == ShowLine:
		return s.lineObstacle()
	case c == WhyNot && len(s.state().Legal(nil)) == 1:
		return "refusal.noOtherMove"
	case c == PlayTried && d.phase != weighed:
		return "refusal.tryAMoveFirst"
	case c == SendHome && d.trying():
		return "refusal.tryOneMove"
	case c == SendHome && s.finish == nil && !g.Rules().Traits().BySuit:
		return "refusal.eachCardIsAChoice"
	case c == PlayHint && s.hinted() == nil, c == Step && !s.Showing():
		return "refusal.nothingOnShow"
	}
	return ""
}

// Do carries out a command, or says why not.
func (s *Session) Do(c Command) Outcome {
	if why := s.obstacle(c); why != "" {
		return refuse(why)
	}
	s.wanting = nil
	if s.dialogue.phase == previewing {
		return s.doInPreview(c)
	}
	if c == WhyNot || s.dialogue.trying() && (c == Undo || c == Dismiss) {
		return s.switchTrying()
	}
	if s.dialogue.phase == teaching && !slices.Contains([]Command{Undo, Redo, Restart, TurnHand, Next}, c) {
		s.endLesson()
	}
	switch c {
	case Undo:
		return s.change(s.game.Undo)
	case Redo:
		return s.change(s.game.Redo)
	case Restart:
		s.attempt.LessonStep = min(1, s.attempt.LessonStep)
		out := s.change(s.restart)
		s.offerSolution()
		return out
	case TurnHand:
		s.Pause()
		s.selected = table.Hold{}
		return s.turnHand()
	case SendHome:
		return s.sendHome()
	case PlayHint:
		return s.playHint()
	case ShowLine:
		return s.startPreview()
	case PlayTried:
		return s.playTried()
	case Step:
		s.Pause()
		return s.showNext()
	case ShowSeries:
		s.seriesWanted, s.dialogue = s.Banner().Topic != Series, dialogue{}
		return Outcome{Changed: true, Speech: s.Banner().Speech()}
	case Next:
		return s.next()
	case Dismiss:
		s.dismiss()
	default:
		s.ask(c)
	}
	return Outcome{Changed: true}
}

// sendHome finishes the game if it can, or else sends home every card that fits.
func (s *Session) sendHome() Outcome {
	switch line := s.game.Homeward(); {
	case s.finish != nil:
		return s.playLine(s.finish)
	case line != nil:
		return s.playLine(line)
	case slices.ContainsFunc(s.state().Legal(nil), func(m rules.Move) bool { return m.To.Kind() == rules.Foundation }):
		return refuse("refusal.twinsCompete")
	}
	return refuse("refusal.nothingGoesHome")
}
