package play

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
)

// Unseen stands for a face-down card that has never been face up.
const Unseen rules.Card = 0

// Seen is a position as its player knows it. It holds nothing about an
// [Unseen] card but where it lies.
type Seen struct {
	Rules   *rules.Game
	Redeals int
	Piles   map[rules.Pile][]rules.Card // buried card first
}

// Seen returns what the moves up to a cursor have shown on the table.
func (g *Game) Seen(cursor int) Seen {
	w, _ := g.watchUntil(cursor)
	return w.seen()
}

// Known returns a position as someone knows it who has been told every card.
func Known(s rules.State) Seen { return newWatcher(s).seen() }

// AllSeen reports whether every card has been face up on the way here.
func (g *Game) AllSeen() bool {
	w, _ := g.watchUntil(g.cursor)
	return slices.Max(w.unseen) == 0
}

// LastReveal returns the cursor just after the last move that turned up an
// unseen card, or 0 if none has.
func (g *Game) LastReveal() int {
	_, revealed := g.watchUntil(g.cursor)
	return revealed
}

func (g *Game) watchUntil(cursor int) (w *watcher, revealed int) {
	w = g.watch()
	for i, step := range g.steps[:cursor] {
		if w.apply(step.move) {
			revealed = i + 1
		}
	}
	return w, revealed
}

// watcher follows a game from its start, and knows which cards it has yet to see.
type watcher struct {
	state  rules.State
	piles  []rules.Pile
	unseen []int // in each pile; they are always its lowest cards
}

func newWatcher(s rules.State) *watcher {
	piles := s.Game().Piles()
	return &watcher{s, piles, make([]int, len(piles))}
}

func (g *Game) watch() *watcher {
	w := newWatcher(g.start)
	for i, p := range w.piles {
		w.unseen[i] = countFaceDown(w.state.Cards(p))
	}
	return w
}

// apply makes a move, and reports whether it turned up an unseen card.
func (w *watcher) apply(m rules.Move) (news bool) {
	w.state.Apply(m)
	for i, p := range w.piles {
		if w.unseen[i] == 0 {
			continue
		}
		if left := countFaceDown(w.state.Cards(p)); left < w.unseen[i] {
			w.unseen[i], news = left, true
		}
	}
	return news
}

func (w *watcher) seen() Seen {
	s, piles, unseen := &w.state, w.piles, w.unseen
	seen := Seen{s.Game(), s.Redeals(), map[rules.Pile][]rules.Card{}}
	for i, p := range piles {
		cards := make([]rules.Card, unseen[i], len(s.Cards(p)))
		for _, c := range s.Cards(p)[unseen[i]:] {
			if c.FaceUp() {
				cards = append(cards, c.Face()) // which pack it is from does not show
			} else {
				cards = append(cards, FaceDown(c))
			}
		}
		seen.Piles[p] = cards
	}
	return seen
}

func countFaceDown(cards []rules.Card) int {
	if i := slices.IndexFunc(cards, rules.Card.FaceUp); i >= 0 {
		return i
	}
	return len(cards)
}

// FaceDown returns the face-down card of the first pack that has the face of c.
func FaceDown(c rules.Card) rules.Card { return backs[c.Suit()][c.Rank()] }

var backs = func() (cards [rules.Spades + 1][rules.King + 1]rules.Card) {
	for suit := range rules.Spades + 1 {
		for r := rules.Ace; r <= rules.King; r++ {
			cards[suit][r], _ = rules.ParseCard("(" + rules.NewCard(r, suit).String() + ")")
		}
	}
	return cards
}()

// Missing returns the cards that are nowhere to be seen, face down and in order.
func (s Seen) Missing() []rules.Card {
	dealt, _ := s.Rules.Deal(1) // any deal has every card
	var missing []rules.Card
	for _, p := range s.Rules.Piles() {
		for _, c := range dealt.Cards(p) {
			missing = append(missing, c.Face())
		}
	}
	slices.Sort(missing)
	for _, cards := range s.Piles {
		for _, c := range cards {
			if i, found := slices.BinarySearch(missing, c.Face()); found {
				missing = slices.Delete(missing, i, i+1)
			}
		}
	}
	for i, c := range missing {
		missing[i] = FaceDown(c)
	}
	return missing
}

// Suppose returns the position in which the unseen cards are these, in order.
// Like [rules.Game.Arrange], it refuses one whose cards do not add up.
func (s Seen) Suppose(cards []rules.Card) (rules.State, error) {
	piles, blanks := map[rules.Pile][]rules.Card{}, 0
	for _, p := range s.Rules.Piles() {
		for _, c := range s.Piles[p] {
			if c == Unseen {
				if blanks++; blanks > len(cards) {
					continue
				}
				c = cards[blanks-1]
			}
			piles[p] = append(piles[p], c)
		}
	}
	state, err := s.Rules.Arrange(piles, s.Redeals)
	// With too few blanks, Arrange would name a missing card that nobody chose.
	if blanks > 0 && (blanks < len(cards) || blanks > len(cards) && err == nil) {
		err = msg.Count("position.unseenCount", blanks).Int("left", len(cards)).Err()
	}
	return state, err
}
