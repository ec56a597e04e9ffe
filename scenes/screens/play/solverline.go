package play

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
)

// solverLine is the solver's way through a deal, which the coach looks for in the
// background. The game is over, so that is no help.
type solverLine struct {
	start    rules.State
	autoPlay play.Auto
	searched bool
	moves    int // counted as the player's are, without auto-play; 0 if it found no win
}

func newSolverLine(g *play.Game, autoPlay play.Auto) *solverLine {
	fresh := g.Clone()
	fresh.Restart()
	return &solverLine{start: *fresh.State(), autoPlay: autoPlay}
}

// poll reports whether the search has just ended.
func (l *solverLine) poll(c *coach.Coach) bool {
	if l.searched {
		return false
	}
	answer, ready := c.Ask(l.start)
	l.searched = ready
	for s := l.start; answer.Wins() && s.Status() != rules.Won; l.moves++ {
		turn := answer.Turn(s, l.autoPlay)
		s = *play.After(s, turn...)
		answer.Line = answer.Line[min(len(turn), len(answer.Line)):] // a finish may be longer than the line's
	}
	return ready
}

func (l *solverLine) figure() msg.Message {
	switch {
	case !l.searched:
		return msg.Literal("…")
	case l.moves == 0:
		return msg.Of("win.solverGaveUp")
	}
	return msg.Number(l.moves)
}

func (l *solverLine) speech() msg.Message {
	if l.moves == 0 {
		return msg.Of("win.solverFoundNone")
	}
	return msg.Count("win.solverTakes", l.moves)
}
