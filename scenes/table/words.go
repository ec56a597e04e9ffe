package table

import (
	"fmt"
	"strings"

	"solitaire/rules"
)

// PileName says a pile in words: "column 3", "the waste".
func PileName(p rules.Pile) string {
	name := [...]string{
		rules.Tableau: "column", rules.Foundation: "foundation", rules.Cell: "free cell",
		rules.Hand: "hand", rules.Waste: "waste", rules.Stock: "stock", rules.Index: "index card",
	}[p.Kind()]
	if p.Number() == 0 {
		return "the " + name
	}
	return fmt.Sprintf("%s %d", name, p.Number())
}

// Tell says a move that is about to be made in s: "7♠ to the 8♥ in column 3".
func Tell(s *rules.State, m rules.Move) string {
	cards := s.Cards(m.From)
	lead, under := cards[len(cards)-int(m.Count)], s.Top(m.To)
	what := lead.Name()
	if m.Count > 1 {
		what += fmt.Sprintf(" and %d more", m.Count-1)
	}
	switch {
	case m.To == hand:
		return "redeal"
	case !lead.FaceUp():
		return "turn the hand"
	case m.To == waste:
		return "discard the " + what
	case m.To.Kind() == rules.Tableau && under != 0:
		return fmt.Sprintf("%s to the %s in %s", what, under.Name(), PileName(m.To))
	}
	return what + " to " + PileName(m.To)
}

// Narrate says a turn's moves, made from s, and each card that they turn up.
func Narrate(s rules.State, line []rules.Move) string {
	const most = 6
	var parts []string
	for _, m := range line[:min(most, len(line))] {
		before := s
		s.Apply(m)
		told := []string{Tell(&before, m)}
		for _, p := range [...]rules.Pile{m.From, m.To} {
			if top := s.Top(p); top != 0 && top.FaceUp() && wasHidden(&before, top) {
				told = append(told, top.Name()+" turns up")
			}
		}
		parts = append(parts, strings.Join(told, ", "))
	}
	if len(line) > most {
		parts = append(parts, fmt.Sprintf("and %d more", len(line)-most))
	}
	return strings.Join(parts, "; ")
}

func wasHidden(s *rules.State, c rules.Card) bool {
	for _, p := range s.Game().Piles() {
		for _, o := range s.Cards(p) {
			if o.Face() == c.Face() && o.Pack() == c.Pack() {
				return !o.FaceUp()
			}
		}
	}
	return false
}

func cardNames(cards []rules.Card) string {
	var names []string
	for _, c := range cards {
		if c.FaceUp() {
			names = append(names, c.Name())
		}
	}
	if down := len(cards) - len(names); down > 0 {
		names = append([]string{fmt.Sprintf("%d face down", down)}, names...)
	}
	return strings.Join(names, ", ")
}

func (t *Table) describe(h hold) string {
	name := PileName(h.Pile)
	if h.Turned {
		name = "the turned card"
	}
	cards, first := cardsAt(&t.state, h.Spot)
	switch {
	case h.depth < 0:
		return name + ", empty"
	case h.Spot == Spot{Pile: hand}:
		return name + ", " + cardNames(cards)
	}
	return fmt.Sprintf("%s, %s, card %d of %d", name, cardNames(cards[h.depth-first:][:1]), h.depth-first+1, len(cards))
}

func (t *Table) describeChoice(h hold) string {
	cards := t.state.Cards(h.Pile)
	places := []string{}
	for _, p := range t.targets {
		places = append(places, PileName(p))
	}
	if len(places) == 0 {
		places = append(places, "no pile")
	}
	return "picked up " + cardNames(cards[len(cards)-h.count(&t.state):]) + "; fits " + strings.Join(places, ", ")
}
