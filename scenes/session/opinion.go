package session

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/fair"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
)

// basis says which cards the coach used for an answer.
type basis uint8

const (
	allCards  basis = iota // all cards, since the player has seen them all
	seenCards              // only the cards that the player has seen
	peeking                // hidden cards as well, which the answer must admit
)

// opinion is the coach's answer about a position.
type opinion struct {
	coach.Answer
	basis  basis
	advice fair.Advice // the same line with its reason, in a hint; and the chance, if the basis is seenCards
}

// basisFor returns which cards a question is answered from.
func (s *Session) basisFor(asked Command) basis {
	switch {
	case s.allSeen:
		return allCards
	case s.puzzle != nil, (asked == Hint || asked == AskVerdict) && !s.profile.Settings().On(profile.AllSeeing):
		return seenCards
	}
	return peeking
}

// HintsFindTheWin reports whether hints would lead to the win that the banner mentions.
// Fair hints cannot follow a win that was found by looking at hidden cards.
func (s *Session) HintsFindTheWin() bool {
	return s.basisFor(Hint) != seenCards || s.dialogue.opinion.basis == seenCards
}

// consult puts a question about the position to the coach, and reports whether it has answered.
func (s *Session) consult(asked Command) (o opinion, ready bool) {
	switch o.basis = s.basisFor(asked); {
	case o.basis == seenCards:
		o.advice, ready = s.coach.Advise(s.game)
		o.Answer = coach.Answer{Verdict: o.advice.Verdict, Line: o.advice.Moves}
	case asked == Hint:
		if o.Answer, ready = s.coach.Hint(*s.state()); len(o.Line) > 0 {
			o.advice = o.Advice(*s.state())
		}
	default:
		o.Answer, ready = s.coach.Ask(*s.state())
	}
	return o, ready
}

// hinted returns the moves that playing the hint would make, if a hint is shown.
func (s *Session) hinted() []rules.Move {
	if d := s.dialogue; d.phase == hinting && len(d.opinion.Line) > 0 {
		return d.opinion.StepTurn(*s.state(), s.profile.Settings().AutoPlay())
	}
	return nil
}

// playHint plays the hint's own moves, since auto-play might make others.
func (s *Session) playHint() Outcome {
	o, turn, after := s.dialogue.opinion, s.hinted(), play.Off
	if s.AsksOneMove() {
		return s.answerWithHint()
	}
	// A fair line stops when it turns up a card. The next would begin with the safe cards, so play those now.
	if o.basis == seenCards && len(turn) == len(o.Line) {
		after = min(play.Safe, s.profile.Settings().AutoPlay())
	}
	s.game.NoteHint(turn) // The setting for auto-play may have changed since the hint was given.
	return s.change(func() { s.game.PlayTurn(turn, after) })
}

// followHint makes the hint's first move for a player who has made it on the table. A tap on the
// hand always draws once, so a run of draws is then hinted again with one fewer.
func (s *Session) followHint() Outcome {
	line := s.dialogue.opinion.Line
	if play.StepLength(*s.state(), line) == 1 || s.AsksOneMove() {
		return s.playHint()
	}
	out := s.playLine(line[:1])
	s.ask(Hint)
	return out
}

// recallWin hands the coach the game, and the winning line that was saved with it.
func (s *Session) recallWin() {
	s.coach.Meet(s.game)
	if win := s.attempt.Win; win.Line != nil {
		s.coach.Remember(*play.After(s.game.At(0), win.Line[:win.From]...), win.Line[win.From:])
	}
}

// keepWin copies a winning line that the coach knows into the attempt, so that it is
// still known after a restart. It reports whether the line is new.
func (s *Session) keepWin() bool {
	answer, _ := s.coach.Known(*s.state())
	if !answer.Wins() {
		return false
	}
	line := append(s.game.Line(), answer.Line...)
	news := !slices.Equal(line, s.attempt.Win.Line)
	if news {
		s.attempt.Win.Line, s.attempt.Win.From = line, s.game.Cursor()
	}
	return news
}
