package record

import (
	"cmp"
	"maps"
	"slices"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/internal/pergame"
	"solitaire/rules/play"
	"solitaire/rules/wording"
)

// layout is the cards that a text gives to each pile of a game, buried card first.
// Other programs' boards name only kinds of pile, so the game's declaration says which they are.
type layout struct {
	game  *rules.Game
	piles map[rules.Pile][]rules.Card
}

func newLayout(game *rules.Game) layout { return layout{game, map[rules.Pile][]rules.Card{}} }

// dealtLayout returns a deal of a game, for the shape that all its deals have. It must not be changed.
var dealtLayout = pergame.Once(func(game *rules.Game) layout {
	dealt, _ := game.Deal(1)
	return layout{game, play.Known(dealt).Piles}
})

// columnPiles returns the piles that a board lists as its columns. A game with no tableau has its wastes there.
func columnPiles(game *rules.Game) []rules.Pile {
	if piles := game.Piles(rules.Tableau, rules.Place); piles != nil {
		return piles
	}
	return game.Piles(rules.Waste)
}

// putColumns fills the columns, in their order.
func (l layout) putColumns(columns [][]rules.Card) error {
	piles, dealt := columnPiles(l.game), dealtLayout(l.game)
	if len(columns) != len(piles) {
		return msg.Count("board.columnCount", len(columns)).Int("needed", len(piles)).Err()
	}
	for i, p := range piles {
		l.piles[p] = append(l.piles[p], columns[i]...)
	}
	for _, p := range l.game.Piles(rules.Place) { // A covered place lies as it was dealt, so it needs no mark.
		if l.covered(p) && len(l.piles[p]) == 1 && isDown(dealt.piles[p][0]) {
			l.piles[p][0] = play.FaceDown(l.piles[p][0])
		}
	}
	return nil
}

// put gives an entry to each pile of a kind. The only pile of its kind takes every entry.
func (l layout) put(kind rules.Kind, entries [][]rules.Card) error {
	switch piles, cards := l.game.Piles(kind), slices.Concat(entries...); {
	case len(piles) == 0 && len(cards) > 0:
		return naming("board.noSuchPile", l.game).With("card", wording.Card(cards[0].Face())).Err()
	case len(piles) == 1:
		l.piles[piles[0]] = append(l.piles[piles[0]], cards...)
	case len(piles) > 1 && len(entries) > len(piles):
		return naming("board.tooManyEntries", l.game).Int("count", len(entries)).Int("room", len(piles)).Err()
	case len(piles) > 1:
		for i, cards := range entries {
			if kind == rules.Foundation && len(cards) == 1 {
				cards = foundationTo(l.game, cards[0])
			}
			p := piles[i]
			if kind == rules.Foundation && len(cards) > 0 { // A suit goes where the deal would have put it.
				p = cmp.Or(dealtAces(l.game)[cards[0]], p)
			}
			l.piles[p] = append(l.piles[p], cards...)
		}
	}
	return nil
}

// dealtAces returns the foundation of each ace, if every deal starts with the four of them there.
func dealtAces(game *rules.Game) map[rules.Card]rules.Pile {
	aces := map[rules.Card]rules.Pile{}
	for _, p := range game.Piles(rules.Foundation) {
		cards := dealtLayout(game).piles[p]
		if len(cards) != 1 || cards[0].Rank() != rules.Ace || !game.Traits().BySuit {
			return nil
		}
		aces[cards[0]] = p
	}
	return aces
}

// foundationTo returns a foundation that is given by one card, with the cards that the rules
// say lie beneath it. Where they leave that open, the others will be missed.
func foundationTo(game *rules.Game, top rules.Card) []rules.Card {
	suit, traits := top.Suit(), game.Traits()
	wraps := game.Builds(rules.Foundation.Pile(1), rules.NewCard(rules.King, suit), rules.NewCard(rules.Ace, suit))
	switch {
	case traits.WholeSuits && (top.Rank() == rules.King || top.Rank() == rules.Ace): // Programs give either end.
		cards := suitTo(rules.NewCard(rules.King, suit))
		slices.Reverse(cards)
		return cards
	case traits.BySuit && !wraps:
		return suitTo(top)
	}
	return []rules.Card{top}
}

// suitTo returns a suit from its ace up to a card.
func suitTo(top rules.Card) (cards []rules.Card) {
	for r := rules.Ace; r <= top.Rank(); r++ {
		cards = append(cards, rules.NewCard(r, top.Suit()))
	}
	return cards
}

// cards returns the cards of these piles, one pile after another.
func (l layout) cards(piles []rules.Pile) (cards []rules.Card) {
	for _, p := range piles {
		cards = append(cards, l.piles[p]...)
	}
	return cards
}

func (l layout) covered(p rules.Pile) bool { return l.cards(l.game.Covering(p)) != nil }

func isDown(c rules.Card) bool { return c == play.Unseen || !c.FaceUp() }

// hasFaceDown reports whether any of these piles has a face-down card.
func (l layout) hasFaceDown(piles []rules.Pile) bool {
	return slices.ContainsFunc(l.cards(piles), isDown)
}

// checkFaceDown refuses a face-down card where play would have none.
func (l layout) checkFaceDown() error {
	for _, p := range slices.Sorted(maps.Keys(l.piles)) {
		if fault := l.faceDownFault(p); fault != "" {
			return naming(fault, l.game).Literal("pile", p.String()).Err()
		}
	}
	return nil
}

func (l layout) faceDownFault(p rules.Pile) msg.Key {
	cards := l.piles[p]
	if !slices.ContainsFunc(cards, isDown) {
		return ""
	}
	up := slices.IndexFunc(cards, func(c rules.Card) bool { return !isDown(c) })
	switch top := cards[len(cards)-1]; {
	case p.Kind() == rules.Hand && top == play.Unseen && !l.game.Traits().HandFaceDown:
		return "position.turnedCardUnseen"
	case p.Kind() == rules.Hand:
	case !dealtLayout(l.game).hasFaceDown(l.game.Piles(p.Kind())):
		return "position.noFaceDown"
	case l.covered(p):
	case p.Kind() == rules.Place:
		return "position.freeFaceDown"
	case isDown(top):
		return "position.topFaceDown"
	case slices.ContainsFunc(cards[up:], isDown):
		return "position.faceDownOnFaceUp"
	}
	return ""
}

// arrange returns the position. No board says how many redeals are left, so it has them all.
func (l layout) arrange() (rules.State, error) {
	if err := l.checkFaceDown(); err != nil {
		return rules.State{}, err
	}
	s, err := l.game.Arrange(l.piles, l.game.Traits().Redeals)
	return s, worded(err)
}
