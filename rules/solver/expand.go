package solver

import (
	"math/bits"
	"slices"

	"solitaire/rules"
)

// expand queues the steps from the newest node, whose position is t.state.
func (t *tree) expand() Verdict {
	s, id := &t.state, t.nodes.len-1
	if t.deadEnd != nil && t.deadEnd(t.plan, s) {
		return Unknown
	}
	if t.legal = s.Legal(t.legal[:0]); len(t.legal) == 0 && s.Status() == rules.Won {
		return Won
	}
	if t.talon {
		t.legal = slices.DeleteFunc(t.legal, func(m rules.Move) bool { return m.From == hand || m == redeal })
	}
	t.tryAll(id, 0)
	if t.talon {
		t.turnOn(id, 0)
	}
	return Unknown
}

// turnOn turns the talon of t.state to the next card that can leave it, and
// queues the ways for it to leave and a lead for turning further. Other moves
// could as well come before the turning, and a second time round adds nothing.
func (t *tree) turnOn(id int32, turns uint8) {
	s, refills := &t.state, t.nodes.at(id).refills
	playable := takenBy(t.homes, s, t.starters) | takenBy(t.places, s, anyCards)
	for int(turns) <= talonSize(s) && (s.Top(hand) != 0 || s.Redeals() > 0 && s.Top(waste) != 0) {
		s.Apply(turn(s))
		if turns++; !refills && !playable.has(s.Top(waste)) {
			continue
		}
		t.looked++
		t.legal = slices.DeleteFunc(s.Legal(t.legal[:0]), func(m rules.Move) bool {
			takesCard := m.From == waste || refills && draws(s, m)
			return m.From == hand || m == redeal || !takesCard
		})
		if len(t.legal) > 0 {
			t.tryAll(id, turns)
			t.queue(s, lead{t.tally.total, id, step{turns: turns}})
			return
		}
	}
}

// draws reports whether m empties a pile that then refills from the talon.
func draws(s *rules.State, m rules.Move) bool {
	if len(s.Cards(m.From)) > int(m.Count) {
		return false
	}
	next := *s
	next.Apply(m)
	return next.Top(m.From) != 0
}

// tryAll scores and queues t.legal, the moves from t.state.
func (t *tree) tryAll(id int32, turns uint8) {
	s := &t.state
	t.count(&t.tally, s)
	for i, m := range t.legal {
		if t.swapsPiles(s, m) || i > 0 && t.repeats(s, m, t.legal[i-1]) {
			continue
		}
		if t.talon && draws(s, m) {
			t.nodes.at(id).refills = true
		}
		t.child = *s
		t.moves = t.play(t.moves[:0], &t.child, m, t.tally.wanted)
		score := t.rescore(&t.tally, &t.child, t.moves) + t.worn*int32(bits.Len16(*t.times(s, m)))
		t.queue(&t.child, lead{score, id, step{turns, m}})
	}
}

// swapsPiles reports whether m moves a whole pile to an empty one like it.
func (p *plan) swapsPiles(s *rules.State, m rules.Move) bool {
	return p.like[m.From] == p.like[m.To] && s.Top(m.To) == 0 && int(m.Count) == len(s.Cards(m.From))
}

// repeats reports whether two moves differ only in which of two like empty
// piles, or like foundations at the same card, they go to.
func (p *plan) repeats(s *rules.State, m, other rules.Move) bool {
	if m.From != other.From || m.Count != other.Count || p.like[m.To] != p.like[other.To] {
		return false
	}
	top := s.Top(m.To)
	return (top == 0 || m.To.Kind() == rules.Foundation) && p.code[top] == p.code[s.Top(other.To)]
}

func (t *tree) times(s *rules.State, m rules.Move) *uint16 {
	cards := s.Cards(m.From)
	return &t.tried[cards[len(cards)-int(m.Count)].Face()][s.Top(m.To).Face()]
}

// queue files a lead, which reaches s, under its stage: how far the hand has
// been dealt or, if there is none to deal, how many detours have been made.
func (t *tree) queue(s *rules.State, l lead) {
	const lastStage = 48 // or else the first turn of the stages might never end
	t.looked++
	detours := t.nodes.at(l.parent).after(l.step)
	if detours >= t.bound {
		return
	}
	l.score += t.detour*detours + t.turned*one(l.step.turns > 0)
	stage := int(min(detours, lastStage))
	if t.start.Top(hand) != 0 || t.start.Redeals() > 0 {
		stage = t.clock(s)
	}
	for stage >= len(t.queues) {
		t.queues = append(t.queues, queue{})
	}
	q := &t.queues[stage]
	t.pages -= len(q.pages)
	q.push(l)
	t.pages += len(q.pages)
	t.leads++
}
