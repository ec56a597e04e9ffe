package play

import (
	"slices"

	"solitaire/rules"
)

// hints is what the coach has shown in a game. Its slices are never changed, so copies of a game can share them.
type hints struct {
	shown []outcome    // of every move that was shown
	from  rules.State  // where the latest line starts
	line  []rules.Move // that line
}

// outcome has, for each level of auto-play, the key of the position that a move then leads to.
// A key ignores which of two free cells or spaces was used.
type outcome [Always + 1]uint64

func outcomeOf(s *rules.State) (o outcome) {
	hasher := NewHasher(s.Game())
	for level := range Always + 1 {
		settled := s
		if level != Off {
			settled = After(*s, sweep(*s, nil, level.eagerKinds(s.Game())...)...)
		}
		o[level] = hasher.Key(settled, &Position{})
	}
	return o
}

func (h *hints) add(s *rules.State) {
	if o := outcomeOf(s); !slices.Contains(h.shown, o) {
		h.shown = append(slices.Clip(h.shown), o)
	}
}

// leadTo reports whether a move that was shown leads to a position. Auto-play may
// change the order of moves, so the positions are also compared after it.
func (h *hints) leadTo(s *rules.State, level Auto) bool {
	if len(h.shown) == 0 {
		return false
	}
	made := outcomeOf(s)
	return slices.ContainsFunc(h.shown, func(o outcome) bool { return o[Off] == made[Off] || o[level] == made[level] })
}

// NoteHint notes that the coach has shown a line from the present position. A move
// that keeps to it is then [Game.Hinted]. The line ends at its first move that is not legal.
func (g *Game) NoteHint(line []rules.Move) {
	s, legal := g.state, 0
	for ; legal < len(line) && s.Check(line[legal]) == nil; legal++ {
		s.Apply(line[legal])
		g.hints.add(&s)
	}
	if legal > 0 {
		g.hints.from, g.hints.line = g.state, slices.Clone(line[:legal])
	}
}

// HintAhead returns what is left of the latest hint, if the present position lies on it.
func (g *Game) HintAhead() []rules.Move {
	s := g.hints.from
	for i, m := range g.hints.line {
		if s == g.state {
			return g.hints.line[i:]
		}
		s.Apply(m)
	}
	return nil
}

// Hinted reports whether the i-th move of the history was not the player's own idea:
// it kept to a line that the coach had shown, or it was made after a review.
func (g *Game) Hinted(i int) bool { return g.steps[i].hinted }

// MarkHinted notes that the i-th move of a history that is being read was hinted.
func (g *Game) MarkHinted(i int) { g.steps[i].hinted = true }

// keepHints remembers the hinted moves that a new move is about to replace, in case they are made again.
func (g *Game) keepHints() {
	s := g.state
	for _, undone := range g.steps[g.cursor:] {
		if s.Apply(undone.move); undone.hinted {
			g.hints.add(&s)
		}
	}
}
