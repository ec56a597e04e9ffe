package session

import (
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/fair"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
)

// basis is which cards the coach has gone by.
type basis uint8

const (
	allCards  basis = iota // the player has seen them all too
	seenCards              // only those that the player has seen
	peeking                // hidden ones as well, which it must then say
)

// opinion is what the coach makes of a position.
type opinion struct {
	coach.Answer
	basis  basis
	reason fair.Reason // for the first move, if it is a hint
	chance fair.Chance // if it goes by the seen cards
}

// basisFor returns which cards a question is answered from.
func (s *Session) basisFor(asked Command) basis {
	switch {
	case s.allSeen:
		return allCards
	case (asked == Hint || asked == AskVerdict) && !s.profile.Settings().On(profile.AllSeeing):
		return seenCards
	}
	return peeking
}

// HintsFindTheWin reports whether hints would lead to a win that the banner speaks of.
// Fair hints know nothing of one that was found among the hidden cards.
func (s *Session) HintsFindTheWin() bool {
	return s.basisFor(Hint) != seenCards || s.dialogue.opinion.basis == seenCards
}

// consult puts a question about the position to the coach, and reports whether it has answered.
func (s *Session) consult(asked Command) (o opinion, ready bool) {
	switch o.basis = s.basisFor(asked); {
	case o.basis == seenCards:
		var advice fair.Advice
		advice, ready = s.coach.Advise(s.game)
		o.Answer, o.chance = coach.Answer{Verdict: advice.Verdict, Line: advice.Moves}, advice.Chance
		if len(o.Line) > 0 {
			o.reason = advice.Reasons[0]
		}
	case asked == Hint:
		if o.Answer, ready = s.coach.Hint(*s.state()); len(o.Line) > 0 {
			o.reason = o.Reason(*s.state())
		}
	default:
		o.Answer, ready = s.coach.Ask(*s.state())
	}
	return o, ready
}

// hinted returns the moves that playing the hint would make, if one is on show.
func (s *Session) hinted() []rules.Move {
	if d := s.dialogue; d.phase == hinting && len(d.opinion.Line) > 0 {
		return d.opinion.Turn(*s.state(), s.profile.Settings().AutoPlay())
	}
	return nil
}

// playHint keeps to the hint's own line, since auto-play might stray from it.
func (s *Session) playHint() Outcome {
	o, turn, after := s.dialogue.opinion, s.hinted(), play.Off
	// A fair line stops at the card that it turns up. The next would begin with the safe cards.
	if o.basis == seenCards && len(turn) == len(o.Line) {
		after = min(play.Safe, s.profile.Settings().AutoPlay())
	}
	return s.change(func() { s.game.PlayTurn(turn, after) })
}
