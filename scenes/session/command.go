package session

import (
	"slices"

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
	AskVerdict
	Peek // at the hidden cards, for a verdict
	Rewind
	ShowMe // and, while it is showing, pause or play on
	Step
	ShowSeries // of the counting foundations, or hide them
	Next       // step of a lesson; from its last, play on
	Dismiss    // the banner, and whatever the coach is doing
)

// Can reports whether a command is worth a button now.
func (s *Session) Can(c Command) bool { return s.obstacle(c) == none }

func (s *Session) obstacle(c Command) cause {
	g := s.game
	switch {
	case (c == Undo || c == Restart) && !g.CanUndo():
		return nothingToUndo
	case c == Redo && !g.CanRedo():
		return nothingToRedo
	case c == Undo || c == Redo || c == Restart || c == Dismiss:
		return none
	case c == Next && s.dialogue.phase == teaching && s.dialogue.step().Move == rules.Move{}:
		return none
	case c == Next:
		return nothingOnShow
	case s.dialogue.guiding() && c != TurnHand:
		return notInALesson
	case s.status == rules.Won:
		return alreadyWon
	case c == Rewind && !g.CanUndo():
		return nothingToUndo
	case c == TurnHand && g.Rules().Traits().Draw == 0:
		return noHand
	case c == ShowSeries && !g.Rules().Traits().Counting:
		return noSeries
	case c == Peek && s.allSeen:
		return nothingHidden
	case c == TurnHand || c == ShowSeries || c == Rewind || c == AskVerdict || c == Peek:
		return none
	case s.status == rules.Stuck:
		return noMovesLeft
	case c == SendHome && s.finish == nil && !g.Rules().Traits().BySuit:
		return eachCardIsAChoice
	case c == PlayHint && s.hinted() == nil, c == Step && !s.Showing():
		return nothingOnShow
	}
	return none
}

// Do carries out a command, or says why not.
func (s *Session) Do(c Command) Outcome {
	if why := s.obstacle(c); why != none {
		return refuse(Refusal{cause: why})
	}
	s.wanting = nil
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
		out := s.change(s.game.Restart)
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
		return refuse(Refusal{cause: twinsCompete})
	}
	return refuse(Refusal{cause: nothingGoesHome})
}
