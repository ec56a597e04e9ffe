package solver

import (
	"math/bits"
	"slices"

	"solitaire/rules"
)

// expand queues the steps from the newest node, whose position is t.state.
func (t *tree) expand() Verdict {
	s, id := &t.state, t.nodes.len-1
	if t.lossTest != nil && t.lossTest(t.prepared, s) {
		return Unknown
	}
	t.legal = s.Legal(t.legal[:0])
	if len(t.legal) == 0 && s.Status() == rules.Won {
		return Won
	}
	if t.talon {
		t.legal = slices.DeleteFunc(t.legal, func(m rules.Move) bool { return m.From == hand || m == redeal })
	}
	t.tryAll(id, 0)
	if t.talon {
		t.advanceToPlayable(id, 0)
	}
	return Unknown
}

// advanceToPlayable advances the talon of t.state to the next card that can
// leave it. It queues that card's moves, and a candidate for advancing further.
// Other moves are left out, because they could as well be made before advancing.
// It goes round once at most, because a second round shows the same cards.
func (t *tree) advanceToPlayable(id int32, advances uint8) {
	s, refills := &t.state, t.nodes.at(id).refills
	playable := takenBy(t.foundations, s, t.starters) | takenBy(t.places, s, anyCards)
	for int(advances) <= talonSize(s) && (s.Top(hand) != 0 || s.Redeals() > 0 && s.Top(waste) != 0) {
		s.Apply(advance(s))
		advances++
		if !refills && !playable.has(s.Top(waste)) {
			continue
		}
		t.looked++
		t.legal = slices.DeleteFunc(s.Legal(t.legal[:0]), func(m rules.Move) bool {
			takesCard := m.From == waste || refills && causesRefill(s, m)
			return m.From == hand || m == redeal || !takesCard
		})
		if len(t.legal) > 0 {
			t.tryAll(id, advances)
			t.queue(s, candidate{t.scoreParts.total, id, step{advances: advances}})
			return
		}
	}
}

// causesRefill reports whether m empties a pile that then refills from the talon.
func causesRefill(s *rules.State, m rules.Move) bool {
	if len(s.Cards(m.From)) > int(m.Count) {
		return false
	}
	next := *s
	next.Apply(m)
	return next.Top(m.From) != 0
}

// tryAll scores and queues t.legal, the moves from t.state.
func (t *tree) tryAll(id int32, advances uint8) {
	s := &t.state
	t.scoreAll(&t.scoreParts, s)
	for i, m := range t.legal {
		if t.swapsPiles(s, m) || i > 0 && t.repeats(s, m, t.legal[i-1]) {
			continue
		}
		if t.talon && causesRefill(s, m) {
			t.nodes.at(id).refills = true
		}
		t.child = *s
		t.moves = t.play(t.moves[:0], &t.child, m, t.scoreParts.wanted)
		score := t.rescore(&t.scoreParts, &t.child, t.moves) + t.Retried*int32(bits.Len16(*t.timesTried(s, m)))
		t.queue(&t.child, candidate{score, id, step{advances, m}})
	}
}

// swapsPiles reports whether m moves a whole pile to an empty one like it.
func (p *prepared) swapsPiles(s *rules.State, m rules.Move) bool {
	return p.like[m.From] == p.like[m.To] && s.Top(m.To) == 0 && int(m.Count) == len(s.Cards(m.From))
}

// repeats reports whether two moves differ only in which of two like empty
// piles, or like foundations at the same card, they go to.
func (p *prepared) repeats(s *rules.State, m, other rules.Move) bool {
	if m.From != other.From || m.Count != other.Count || p.like[m.To] != p.like[other.To] {
		return false
	}
	top := s.Top(m.To)
	return (top == 0 || m.To.Kind() == rules.Foundation) && p.code[top] == p.code[s.Top(other.To)]
}

func (t *tree) timesTried(s *rules.State, m rules.Move) *uint16 {
	cards := s.Cards(m.From)
	return &t.tried[cards[len(cards)-int(m.Count)].Face()][s.Top(m.To).Face()]
}

// queue files a candidate, which reaches s, under its stage: how far the hand has
// been dealt or, if there is none to deal, how many detours have been made.
func (t *tree) queue(s *rules.State, c candidate) {
	const lastStage = 48 // without a limit, new stages could keep the first from being served again
	t.looked++
	detours := t.nodes.at(c.parent).detoursAfter(c.step)
	if detours >= t.bound {
		return
	}
	c.score += t.Detour*detours + t.Advanced*oneIf(c.step.advances > 0)
	stage := int(min(detours, lastStage))
	if t.start.Top(hand) != 0 || t.start.Redeals() > 0 {
		stage = t.handProgress(s)
	}
	for stage >= len(t.queues) {
		t.queues = append(t.queues, queue{})
	}
	q := &t.queues[stage]
	t.pages -= len(q.pages)
	q.push(c)
	t.pages += len(q.pages)
	t.waiting++
}
