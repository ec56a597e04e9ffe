package solver

import "solitaire/rules"

// step leads from one visited position to the next: turn the talon, make a
// move, then send home every card that is safe.
type step struct {
	turns uint8
	move  rules.Move // if zero, the search has yet to look further along the talon
}

// turn discards, or redeals if the hand is empty.
func turn(s *rules.State) rules.Move {
	if s.Top(hand) == 0 {
		return redeal
	}
	return discard
}

// take makes a step, and appends its moves to line.
func (p *plan) take(line []rules.Move, s *rules.State, st step) []rules.Move {
	for range st.turns {
		line = append(line, turn(s))
		s.Apply(turn(s))
	}
	if st.move.Count == 0 {
		return line
	}
	return p.play(line, s, st.move, takenBy(p.homes, s, p.starters))
}

// play makes m and the safe moves that it opens up, and appends them to line.
// wanted is what the foundations take before m.
func (p *plan) play(line []rules.Move, s *rules.State, m rules.Move, wanted cardSet) []rules.Move {
	s.Apply(m)
	if line = append(line, m); m.To.Kind() == rules.Foundation || wanted.has(s.Top(m.From)) {
		return p.settle(line, s)
	}
	return line
}

// settle makes the safe moves, and appends them to line.
func (p *plan) settle(line []rules.Move, s *rules.State) []rules.Move {
	for m, ok := p.safeMove(s); ok; m, ok = p.safeMove(s) {
		s.Apply(m)
		line = append(line, m)
	}
	return line
}

func (p *plan) safeMove(s *rules.State) (rules.Move, bool) {
	wanted := takenBy(p.homes, s, p.forced)
	for i := range p.sources {
		from := p.sources[i].name
		c := s.Top(from)
		if !wanted.has(c) || !c.FaceUp() {
			continue
		}
		for j := range p.homes {
			m := rules.Move{From: from, To: p.homes[j].name, Count: 1}
			if takenBy(p.homes[j:j+1], s, p.forced).has(c) && s.Safe(m) && s.Check(m) == nil {
				return m, true
			}
		}
	}
	return rules.Move{}, false
}

// takenBy returns the cards that fit one of the piles, given those that an
// empty one takes.
func takenBy(piles []pile, s *rules.State, empty cardSet) cardSet {
	var set cardSet
	for i := range piles {
		if top := s.Top(piles[i].name); top != 0 {
			set |= piles[i].builds[top.Face()]
		} else {
			set |= empty
		}
	}
	return set
}

func talonSize(s *rules.State) int { return len(s.Cards(hand)) + len(s.Cards(waste)) }

// detour reports whether m is a move that a shorter win might do without.
func detour(s *rules.State, m rules.Move) bool {
	return m.To.Kind() != rules.Foundation || !s.Top(m.From).FaceUp()
}

func detours(s rules.State, line []rules.Move) int32 {
	var n int32
	for _, m := range line {
		if detour(&s, m) {
			n++
		}
		s.Apply(m)
	}
	return n
}

// after counts the detours from the start to the end of a step from n.
func (n *node) after(st step) int32 {
	detours := n.detours + int32(st.turns)
	switch {
	case st.move.Count == 0:
		return detours
	case st.turns == 0:
		return detours + one(detour(&n.state, st.move))
	}
	// Tidying saves the last turn, by playing the card straight from the hand.
	return detours - one(st.move.To.Kind() == rules.Foundation)
}
