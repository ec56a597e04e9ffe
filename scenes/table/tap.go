package table

import (
	"slices"

	"solitaire/assets"
	"solitaire/rules"
)

// hold is a card that the player has picked out, and so those on top of it.
// The depth is -1 on an empty spot, and the zero hold is nothing at all.
type hold struct {
	Spot
	depth int
}

func (h hold) card(s *rules.State) rules.Card {
	if cards := s.Cards(h.Pile); h.depth >= 0 && h.depth < len(cards) {
		return cards[h.depth]
	}
	return 0
}

// count is the number of cards that come up with the held one.
func (h hold) count(s *rules.State) int {
	cards, first := s.Cards(h.Pile), h.depth
	for s.Game().MovesAsUnit(h.Pile) && first > 0 && cards[first-1].FaceUp() {
		first--
	}
	return len(cards) - first
}

// to returns the move that takes the held cards to a pile. The top card of a
// unit goes to a foundation alone.
func (h hold) to(s *rules.State, p rules.Pile) rules.Move {
	n := h.count(s)
	if p.Kind() == rules.Foundation {
		n = len(s.Cards(h.Pile)) - h.depth
	}
	return rules.Move{From: h.Pile, To: p, Count: uint8(n)}
}

// moves returns where the held cards can go, starting to their right so that
// tap after tap visits every place.
func (h hold) moves(s *rules.State) []rules.Move {
	moves := slices.DeleteFunc(s.Legal(nil), func(m rules.Move) bool { return m != h.to(s, m.To) || m.To == hand })
	behind := func(m rules.Move) int {
		if m.To.Kind() == m.From.Kind() && m.To < m.From {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return behind(a) - behind(b) })
	return moves
}

// Where a tap sends a card, best first.
const (
	homeForGood = iota
	onBuild
	homeEarly
	intoSpace
	intoCell
	playersChoice
	nowhere
)

func preference(s *rules.State, m rules.Move) int {
	switch kind := m.To.Kind(); {
	case kind == rules.Foundation && (s.Safe(m) || !needed(s, s.Top(m.From))):
		return homeForGood
	case kind == rules.Foundation:
		return homeEarly
	case kind == rules.Tableau && s.Top(m.To) != 0:
		return onBuild
	case kind == rules.Tableau && (m.From.Kind() != kind || int(m.Count) < len(s.Cards(m.From))):
		return intoSpace
	case kind == rules.Cell && m.From.Kind() != kind:
		return intoCell
	case kind == rules.Waste && m.To != waste:
		return playersChoice
	}
	return nowhere
}

// needed reports whether a card still in play could be built on c.
func needed(s *rules.State, c rules.Card) bool {
	builds := func(other rules.Card) bool { return s.Game().Builds(rules.Tableau.Pile(1), c, other) }
	return slices.ContainsFunc(s.Game().Piles(), func(p rules.Pile) bool {
		return p.Kind() != rules.Foundation && slices.ContainsFunc(s.Cards(p), builds)
	})
}

// rivals reports whether two moves send a card to foundations that go on differently.
func rivals(s *rules.State, a, b rules.Move) bool {
	c := s.Top(a.From)
	for r := rules.Ace; r <= rules.King && a.To.Kind() == rules.Foundation && b.To.Kind() == rules.Foundation; r++ {
		if next := rules.NewCard(r, c.Suit()); s.Game().Builds(a.To, c, next) != s.Game().Builds(b.To, c, next) {
			return true
		}
	}
	return false
}

// tap does what a tap on h means, and reports whether it sent the card away.
func (t *Table) tap(h hold, selects bool) bool {
	was := t.selected
	t.choose(hold{})
	switch {
	case h.Spot == Spot{Pile: hand}:
		if was.Pile != hand || t.state.Cards(waste) != nil {
			t.Turn()
		}
	case was.Pile != 0 && h.Pile != 0 && was.Pile != h.Pile:
		return t.place(was, h, selects)
	case h.card(&t.state) == 0:
	case t.hintMark == Hinted && h.to(&t.state, t.hint.To) == t.hint:
		t.listener.Move(t.hint)
		return true
	case t.stuckFast(h):
	case selects && h != was:
		t.choose(h)
	default:
		return t.send(h, h != was)
	}
	return false
}

// place moves the selected cards to the tapped pile. Where it cannot take them,
// the tap is about that pile's own card if it has a move.
func (t *Table) place(selected, h hold, selects bool) bool {
	m := selected.to(&t.state, h.Pile)
	err := t.state.Check(m)
	switch {
	case err == nil && h.Pile != hand:
		t.listener.Move(m)
		return true
	case h.card(&t.state).FaceUp() && h.depth >= 0 && len(h.moves(&t.state)) > 0:
		return t.tap(h, selects)
	case err != nil:
		t.refuse(selected, err.Error())
	}
	return false
}

// stuckFast refuses a card that may not be picked up at all.
func (t *Table) stuckFast(h hold) bool {
	kind := h.Pile.Kind()
	if h.card(&t.state).FaceUp() && kind != rules.Foundation && kind != rules.Index {
		return false
	}
	if err := t.state.Check(h.to(&t.state, rules.Foundation.Pile(1))); err != nil {
		t.refuse(h, err.Error())
	}
	return true
}

// send moves the held cards to the best place. If that is the player's choice
// to make, and mayAsk, it selects them.
func (t *Table) send(h hold, mayAsk bool) bool {
	s, moves := &t.state, h.moves(&t.state)
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return preference(s, a) - preference(s, b) })
	switch {
	case len(moves) == 0 || preference(s, moves[0]) == nowhere:
		t.refuse(h, whyNowhere(s, h))
	case preference(s, moves[0]) != playersChoice && (len(moves) == 1 || !rivals(s, moves[0], moves[1])):
		t.listener.Move(moves[0])
		return true
	case mayAsk:
		t.choose(h)
	}
	return false
}

// whyNowhere gives the rule that stops the cards going where they would fit.
func whyNowhere(s *rules.State, h hold) string {
	cards := s.Cards(h.Pile)
	lead := cards[len(cards)-h.count(s)]
	for _, p := range s.Game().Piles(rules.Tableau, rules.Foundation) {
		if err := s.Check(h.to(s, p)); err != nil && p != h.Pile && s.Fits(p, lead) {
			return err.Error()
		}
	}
	return "the " + lead.Name() + " has nowhere to go"
}

// Turn does what a tap on the face-down hand does.
func (t *Table) Turn() {
	t.Cancel()
	s, top := &t.state, t.state.Top(hand)
	m := rules.Move{From: hand, To: waste, Count: 1}
	switch hasWaste := s.Cards(waste) != nil; {
	case s.Cards(hand) == nil:
		return
	case hasWaste && top == 0:
		m.From, m.To = waste, hand
	case top == 0:
		t.refuse(hold{}, "the hand is empty")
		return
	case !top.FaceUp():
		m.To = rules.Foundation.Pile(1)
	case !hasWaste:
		t.catchUp()
		t.choose(hold{Spot{hand, true}, len(s.Cards(hand)) - 1})
		return
	}
	if err := s.Check(m); err != nil {
		t.refuse(hold{}, err.Error())
		return
	}
	t.listener.Move(m)
}

// choose selects cards, and lights where they can go.
func (t *Table) choose(h hold) {
	t.selected = h
	t.aim(h)
	if h.Pile != 0 {
		t.listener.Sound(assets.SoundLift)
		t.listener.Say(t.describeChoice(h))
	}
}

func (t *Table) aim(h hold) {
	t.targets = t.targets[:0]
	if h.Pile != 0 {
		for _, m := range h.moves(&t.state) {
			t.targets = append(t.targets, m.To)
		}
	}
}

func (t *Table) refuse(h hold, why string) {
	if cards := t.state.Cards(h.Pile); t.Pace > 0 {
		for _, c := range cards[len(cards)-h.count(&t.state):] {
			t.motion(c).shakeEnd = t.now + shakeTime
		}
	}
	t.listener.Refuse(why)
}

// Selecting reports whether cards are selected, and waiting for a place.
func (t *Table) Selecting() bool { return t.selected.Pile != 0 }
