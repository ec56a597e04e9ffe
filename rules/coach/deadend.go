package coach

import (
	"slices"
	"strings"

	"solitaire/rules"
)

// DeadEnd reports whether it is known that no position within reach sends a
// card home, turns one up or advances the hand. Until then it reports false.
func (c *Coach) DeadEnd(s rules.State) bool {
	c.survey.start(&c.worker, s, func(s rules.State, goOn func() bool) bool {
		line, complete := useful(s, goOn)
		return line == nil && complete && s.Status() != rules.Won
	})
	dead, _ := c.survey.answer()
	return dead
}

// useful returns a shortest line that makes progress, or else nil and whether
// every position within reach was seen.
func useful(start rules.State, goOn func() bool) (line []rules.Move, complete bool) {
	const most = 5000
	type node struct {
		state rules.State
		line  []rules.Move
	}
	piles := start.Game().Piles()
	queue, seen := []node{{state: start}}, map[string]bool{likeness(&start, piles): true}
	for ; len(queue) > 0 && len(seen) < most && goOn(); queue = queue[1:] {
		at := queue[0]
		for _, m := range at.state.Legal(nil) {
			next := node{at.state, append(slices.Clip(at.line), m)}
			next.state.Apply(m)
			if m.To.Kind() == rules.Foundation || turnsUp(&at.state, m) || handSize(&next.state) != handSize(&at.state) {
				return next.line, true
			}
			if key := likeness(&next.state, piles); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
	}
	return nil, len(queue) == 0
}

func handSize(s *rules.State) int { return len(s.Cards(rules.Hand.Pile(0))) }

// uncovered returns the card that a move leaves on top, or 0.
func uncovered(s *rules.State, m rules.Move) rules.Card {
	if cards := s.Cards(m.From); len(cards) > int(m.Count) {
		return cards[len(cards)-int(m.Count)-1]
	}
	return 0
}

func turnsUp(s *rules.State, m rules.Move) bool { return !uncovered(s, m).FaceUp() }

// likeness is the same for positions that differ only in the order of like piles.
func likeness(s *rules.State, piles []rules.Pile) string {
	texts := make([]string, len(piles))
	for i, p := range piles {
		text := []byte{byte(p.Kind())}
		for _, c := range s.Cards(p) {
			text = append(text, byte(c))
		}
		texts[i] = string(text)
	}
	slices.Sort(texts)
	return strings.Join(texts, "\x00")
}
