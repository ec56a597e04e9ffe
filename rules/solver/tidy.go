package solver

import (
	"slices"

	"solitaire/rules"
)

// draft is a line being rid of its pointless moves: wherever cards move twice
// and once would do, or move only to come back. It ends where it did before.
type draft struct {
	moves        []rules.Move
	start, state rules.State // state is the position before moves[next]
	next         int
	trail        []rules.State // the positions just before, back to a move that is for good
	changed      bool          // in this pass
	looked       int
	trial        []rules.Move
}

func newDraft(start rules.State, moves []rules.Move) *draft {
	return &draft{moves: moves, start: start, state: start}
}

// tidied improves a line all at once.
func tidied(start rules.State, moves []rules.Move) []rules.Move {
	d := newDraft(start, moves)
	for done := false; !done; {
		_, done = d.improve()
	}
	return d.moves
}

// improve tries to do without one move, and reports whether none is left to try.
func (d *draft) improve() (looked int, done bool) {
	d.looked = 1
	switch {
	case d.next == len(d.moves):
		done, d.state, d.next, d.trail, d.changed = !d.changed, d.start, 0, d.trail[:0], false
	case d.merge():
		d.changed = true
	default:
		d.advance()
	}
	return d.looked, done
}

// advance makes the next move, and cuts out the loop if that closes one.
func (d *draft) advance() {
	m := d.moves[d.next]
	if d.trail = append(d.trail, d.state); m.To.Kind() == rules.Foundation || m.From == hand {
		d.trail = d.trail[:0]
	}
	d.state.Apply(m)
	d.next++
	if i := slices.Index(d.trail, d.state); i >= 0 {
		from := d.next - (len(d.trail) - i)
		d.moves, d.next, d.trail, d.changed = slices.Delete(d.moves, from, d.next), from, d.trail[:i], true
	}
}

// merge joins the next move to the one that takes its cards on again.
func (d *draft) merge() bool {
	rest := d.moves[d.next:]
	first, j := rest[0], onward(rest)
	if j == 0 || rest[j].Count != first.Count {
		return false
	}
	joined, between := []rules.Move{{From: first.From, To: rest[j].To, Count: first.Count}}, rest[1:j]
	if first.From == rest[j].To {
		return d.replace(j+1, nil, between)
	}
	return d.replace(j+1, joined, between) || j > 1 && d.replace(j+1, between, joined)
}

// onward finds the move that next takes the cards of moves[0], or else gives 0.
func onward(moves []rules.Move) int {
	to, above := moves[0].To, 0
	for j := 1; j < len(moves) && to.Kind() != rules.Foundation && to != hand; j++ {
		switch m := moves[j]; to {
		case m.To:
			above += int(m.Count)
		case m.From:
			if above -= int(m.Count); above < 0 {
				return j
			}
		}
	}
	return 0
}

// replace puts a and b for the next n moves, if they reach the same position.
func (d *draft) replace(n int, a, b []rules.Move) bool {
	d.trial = append(append(d.trial[:0], a...), b...)
	got, want := d.state, d.state
	for _, m := range d.trial {
		d.looked++
		if !legal(&got, m) {
			return false
		}
		got.Apply(m)
	}
	for _, m := range d.moves[d.next:][:n] {
		want.Apply(m)
	}
	if got == want {
		d.moves = slices.Replace(d.moves, d.next, d.next+n, d.trial...)
	}
	return got == want
}

// legal asks Fits first, because Check is slow to put a refusal into words.
func legal(s *rules.State, m rules.Move) bool {
	cards := s.Cards(m.From)
	first := len(cards) - int(m.Count)
	return first >= 0 && (m.From == hand || m == redeal || s.Fits(m.To, cards[first])) && s.Check(m) == nil
}
