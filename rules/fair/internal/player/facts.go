package player

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
	"solitaire/rules/internal/pergame"
)

const (
	ranks = int(rules.King)
	faces = 64 // bounds [rules.Card.Face]
)

// facts is what a game declares, in tables that are quick to read.
type facts struct {
	rules.Traits
	piles       []rules.Pile // those that cards are played from, but for the places
	columns     []rules.Pile
	places      []rules.Pile
	covers      []cover.Place // of each place
	toClear     []rules.Pile  // the columns and the places
	foundations []rules.Pile
	singly      bool         // runs move a card at a time
	targets     []rules.Pile // columns and foundations

	everyCardCounts bool // see [EveryCardCounts]

	// A class is the cards that no rule tells apart: a face, or where suits play no part a rank.
	class    [faces]uint8
	classes  []uint8
	bases    [faces][]uint8 // the classes that each can be built on, or can pair with
	builders [faces][]uint8 // and those that can be built on it
	footing  [faces][faces]footing
	series   [][]rules.Rank   // of each foundation, where they take ranks in any suit
	place    [][ranks + 1]int // of each rank in each series, or -1
}

// footing is how a card lies on the one beneath.
type footing uint8

const (
	loose footing = iota
	builtInSuit
	built
	followed // the card beneath can follow it home
	onNothing
	onFaceDown
	footings
)

var factsOf = pergame.Once(newFacts)

func newFacts(g *rules.Game) *facts {
	f := &facts{
		Traits: g.Traits(), piles: g.Piles(rules.Tableau, rules.Cell, rules.Stock, rules.Waste, rules.Hand),
		places: g.Piles(rules.Place), covers: cover.Of(g), toClear: g.Piles(rules.Tableau, rules.Place),
		columns: g.Piles(rules.Tableau), singly: g.MovesSingly(rules.Tableau.Pile(1)),
		foundations: g.Piles(rules.Foundation), targets: g.Piles(rules.Foundation, rules.Tableau),
	}
	f.everyCardCounts = f.Scoring == rules.Vegas || len(f.places) > 0
	var cards []rules.Card
	for suit := range rules.Spades + 1 {
		for r := rules.Ace; r <= rules.King; r++ {
			c := rules.NewCard(r, suit)
			if f.class[c] = uint8(r); f.BySuit {
				f.class[c] = uint8(c)
			}
			if f.class[c] == uint8(c) {
				cards, f.classes = append(cards, c), append(f.classes, uint8(c))
			}
		}
	}
	for _, c := range cards {
		for _, under := range cards {
			f.relate(g, c, under)
		}
	}
	if !f.BySuit && !f.Clears {
		for _, p := range f.foundations {
			f.addSeries(g.Series(p))
		}
	}
	return f
}

func (f *facts) addSeries(series []rules.Rank) {
	var place [ranks + 1]int
	for r := rules.Ace; r <= rules.King; r++ {
		if !f.Counting {
			series = append(series, r)
		}
		place[r] = slices.Index(series, r)
	}
	f.series, f.place = append(f.series, series), append(f.place, place)
}

func (f *facts) relate(g *rules.Game, c, under rules.Card) {
	builds := g.Builds(rules.Tableau.Pile(1), under, c)
	switch {
	case builds && c.Suit() == under.Suit():
		f.footing[c][under] = builtInSuit
	case builds:
		f.footing[c][under] = built
	case slices.ContainsFunc(f.foundations, func(p rules.Pile) bool { return g.Builds(p, c, under) }):
		f.footing[c][under] = followed
	}
	if builds || g.Pairs(c, under) || f.Clears && !f.Pairs && g.Builds(f.foundations[0], under, c) {
		f.bases[c] = append(f.bases[c], uint8(under))
		f.builders[under] = append(f.builders[under], uint8(c))
	}
}
