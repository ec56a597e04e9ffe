package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Game is one set of rules. [Games] and [Find] give them.
type Game struct {
	id, name   string
	ruleSet    string   // its name among the rule sets of its family; "Standard" if left out
	newcomers  string   // the id of the rule set that a new player starts on; its own if left out
	alsoCalled []string // other names that people know it by
	variesOn   *Game    // the game that this is an alternative rule set of

	packs int
	suits int // 4 if left out
	piles []pile
	hand  handRule
	deal  func(d *dealer)
	// pairs holds, for each face, the cards that may leave together with it; nil is none.
	pairs *build
	// dealtBase starts every foundation with the rank that was dealt to the first.
	dealtBase bool

	// safe says that keeping c down could not help. It is asked about a card
	// that fits a started foundation; nil is never.
	safe func(s *State, from Pile, c Card) bool
	// clears makes emptying the columns and places the goal, whatever is left in other piles.
	clears bool
	// strokes also counts the cards that are left, as golf counts strokes.
	strokes bool
	scoring Scoring
	finish  Finish
	pruning Pruning

	// define works out the rest.
	slots  [256]uint8         // each Pile's place in piles, counted from 1
	ofKind [Place + 1]pileSet // the piles of each Kind
	traits Traits
}

var games = []*Game{
	fortress, fortunesFavor, fortyThieves, fourKings, fourSeasons, freeCell,
	frog, gargantua, golf, goodMeasure, harp,
	bakersDozen, beleagueredCastle, calculation, klondike, spider,
	pyramid, triPeaks, yukon,
	freeCellKings, gargantuaClassic, golfQueens, golfWrap,
	klondikeThree, spiderTwo, spiderOne, klondikeVegas, klondikeThreeVegas,
}

// Games lists the games, then their alternative rule sets.
func Games() []*Game { return slices.Clone(games) }

// Find returns the game with this id or name. Case, spaces and punctuation do
// not matter.
func Find(name string) (*Game, error) {
	if g := gamesByLetters[letters(name)]; g != nil {
		return g, nil
	}
	return nil, fmt.Errorf("there is no game called %.40q", name)
}

var gamesByLetters = func() map[string]*Game {
	found := map[string]*Game{}
	for _, g := range slices.Backward(games) { // so that a family keeps a name from its rule sets
		for _, name := range append([]string{g.id, g.name}, g.alsoCalled...) {
			found[letters(name)] = g
		}
	}
	return found
}()

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// ID returns the name used in records, links and commands: "forty-thieves".
func (g *Game) ID() string { return g.id }

// Name returns the name that a player reads: "Forty Thieves".
func (g *Game) Name() string { return g.name }

// Family returns the game that g is an alternative rule set of, or else g.
func (g *Game) Family() *Game {
	if g.variesOn != nil {
		return g.variesOn
	}
	return g
}

// Packs returns the number of packs, 1 or 2.
func (g *Game) Packs() int { return g.packs }

// Piles lists the game's piles of these kinds, or with no kind all of them.
func (g *Game) Piles(kinds ...Kind) []Pile {
	var found []Pile
	for i := range g.piles {
		if p := &g.piles[i]; len(kinds) == 0 || slices.Contains(kinds, p.kind) {
			found = append(found, p.name)
		}
	}
	return found
}

// Builds reports whether card may be built on under when that tops pile p.
func (g *Game) Builds(p Pile, under, card Card) bool {
	return g.slots[p] != 0 && g.pile(p).build[under.Face()].has(card)
}

// Alike reports whether two piles were declared together, so that swapping
// their cards changes nothing that matters. Columns that the hand deals rows to
// are not alike, since each has its own cards coming, and neither are places.
func (g *Game) Alike(p, q Pile) bool {
	if p != q && (p.Kind() == Place || p.Kind() == Tableau && g.hand.to == everyColumn) {
		return false
	}
	return g.slots[p] != 0 && g.slots[q] != 0 && g.pile(p).group == g.pile(q).group
}

func (g *Game) pile(p Pile) *pile { return &g.piles[g.slots[p]-1] }

// MovesAsUnit reports whether the face-up cards of p go to another column only
// all together.
func (g *Game) MovesAsUnit(p Pile) bool { return g.slots[p] != 0 && g.pile(p).lift.whole }
