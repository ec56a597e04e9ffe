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
	s.Apply(st.move)
	return p.settle(append(line, st.move), s)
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
		} else if kind := piles[i].name.Kind(); kind != rules.Hand && kind != rules.Waste {
			set |= empty
		}
	}
	return set
}

// redundant reports whether m does no more than swap two like piles, or
// repeats the move before it with a pile that is just the same.
func (p *plan) redundant(s *rules.State, m, before rules.Move) bool {
	top := s.Top(m.To)
	if top == 0 && p.like[m.From] == p.like[m.To] && int(m.Count) == len(s.Cards(m.From)) {
		return true
	}
	return m.From == before.From && m.Count == before.Count && p.like[m.To] == p.like[before.To] &&
		(top == 0 || m.To.Kind() == rules.Foundation) && p.code[top] == p.code[s.Top(before.To)]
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
