package fair

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// A search does not mind in which order it makes its pairs, or which of two fours it uses.
// A player does, and is puzzled by a discard while a pair that would do as well is on the table.

// Natural rewrites a legal line in a game of pairs, so that it passes up a pair only
// where making it at once would end differently. In other games it returns the line as it is.
func (v View) Natural(line []rules.Move) []rules.Move {
	for again := v.position.State.Game().Traits().Pairs; again; {
		line, again = pairSooner(v.position, line)
	}
	return line
}

// pairSooner replaces the first draw that a pair can take the place of, and reports whether there was one.
func pairSooner(p play.Position, line []rules.Move) ([]rules.Move, bool) {
	for i, m := range line {
		if draw, _ := p.State.HandMove(); m == draw {
			for _, first := range p.State.Legal(nil) {
				if rest, ok := startWith(p, first, line[i:]); ok {
					return slices.Concat(line[:i], rest), true
				}
			}
		}
		p.Play(m)
	}
	return line, false
}

// removal is the two cards of a pair. A card that needs no partner is there twice.
type removal [2]rules.Card

func removalOf(s *rules.State, m rules.Move) removal {
	if m.IsPair() {
		return removal{s.Top(m.From), s.Top(m.To)}
	}
	return removal{s.Top(m.From), s.Top(m.From)}
}

// startWith returns a line that starts by removing some cards, and ends as well as another line does.
func startWith(p play.Position, first rules.Move, line []rules.Move) ([]rules.Move, bool) {
	if draw, _ := p.State.HandMove(); first == draw {
		return nil, false
	}
	end, reveals := p, false
	var later []removal
	for _, m := range line {
		if draw, _ := end.State.HandMove(); m != draw {
			later = append(later, removalOf(&end.State, m))
		}
		reveals = end.Play(m)
	}
	rest := without(&p.State, later, removalOf(&p.State, first))
	if len(rest) == len(later) && first.IsPair() && first.From.Kind() != rules.Place {
		return nil, false // it gains nothing, and the line has no use for it
	}
	moves, revealed := []rules.Move{first}, p.Play(first)
	for !revealed && p.State.Status() == rules.Playing && (len(rest) > 0 || reveals) {
		m, _ := p.State.HandMove()
		if len(rest) > 0 {
			if next, ok := take(&p.State, rest[0][0], rest[0][1]); ok {
				m, rest = next, rest[1:]
			}
		}
		if p.State.Check(m) != nil {
			return nil, false
		}
		moves, revealed = append(moves, m), p.Play(m)
	}
	if reveals {
		return moves, revealed && alike(&p.State, &end.State)
	}
	return moves, !revealed && play.CardsLeft(&p.State) <= play.CardsLeft(&end.State)
}

// without returns the removals that are left once some cards have gone early. If those were to have
// other partners, the two partners pair with each other instead, unless neither lies in a place.
func without(s *rules.State, removals []removal, gone removal) (left []removal) {
	var single rules.Card
	for _, r := range removals {
		switch kept := slices.DeleteFunc([]rules.Card{r[0], r[1]}, func(c rules.Card) bool { return slices.Contains(gone[:], c) }); {
		case len(kept) == 2:
			left = append(left, r)
		case len(kept) == 0:
		case single == 0:
			single = kept[0]
		case inPlace(s, single) || inPlace(s, kept[0]):
			left = append(left, removal{single, kept[0]})
		}
	}
	return left
}

// take returns the move that removes two cards, or one if they are the same, and whether it is legal.
func take(s *rules.State, a, b rules.Card) (rules.Move, bool) {
	from, to := pileTopped(s, a), pileTopped(s, b)
	m := rules.Pair(from, to)
	if a == b {
		m = rules.Move{From: from, To: rules.Foundation.Pile(1), Count: 1}
	}
	return m, from != 0 && to != 0 && s.Check(m) == nil
}

// pileTopped returns the place, the hand or the waste whose top card is c, face up; or 0.
func pileTopped(s *rules.State, c rules.Card) rules.Pile {
	for _, p := range s.Game().Piles(rules.Place, rules.Hand, rules.Waste) {
		if s.Top(p) == c {
			return p
		}
	}
	return 0
}

// alike reports whether two positions differ only in suits, and in the cards that have left.
func alike(a, b *rules.State) bool {
	sameRank := func(c, d rules.Card) bool { return c.Rank() == d.Rank() }
	differs := func(p rules.Pile) bool { return !slices.EqualFunc(a.Cards(p), b.Cards(p), sameRank) }
	return a.Redeals() == b.Redeals() && !slices.ContainsFunc(a.Game().Piles(rules.Place, rules.Hand, rules.Waste), differs)
}

func inPlace(s *rules.State, c rules.Card) bool { return pileTopped(s, c).Kind() == rules.Place }

// withoutReturns drops each move of a line that the next takes back. Two
// sequences that are carried a card at a time, one after the other, may have such moves between them.
func withoutReturns(s rules.State, line []rules.Move) (kept []rules.Move) {
	states := []rules.State{s}
	for _, m := range line {
		s.Apply(m)
		if n := len(kept); n > 0 && states[n-1] == s && m.From.Kind() == rules.Tableau {
			kept, states = kept[:n-1], states[:n]
		} else {
			kept, states = append(kept, m), append(states, s)
		}
	}
	return kept
}
