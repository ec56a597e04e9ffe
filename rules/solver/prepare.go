package solver

import (
	"sync"

	"solitaire/rules"
	"solitaire/rules/internal/cover"
	"solitaire/rules/solver/internal/weights"
)

var (
	hand    = rules.Hand.Pile(0)
	waste   = rules.Waste.Pile(0)
	discard = rules.Move{From: hand, To: waste, Count: 1}
	redeal  = rules.Move{From: waste, To: hand, Count: 1}
	dealRow = rules.Move{From: hand, To: rules.Tableau.Pile(0), Count: 1}
)

// pile is what the search needs to know about one pile.
type pile struct {
	name      rules.Pile
	builds    *[faces]cardSet // what goes on each top card
	series    []rules.Rank    // of a counting foundation
	inTableau bool            // of a scored pile: it is among prepared.tableau
	prices    *prices         // nil if it is not scored
}

// prepared is a game's declaration, compiled into look-up tables.
type prepared struct {
	*weights.Weights
	traits      rules.Traits
	sources     []pile          // the piles that cards leave
	foundations []pile          // the foundations
	tableau     []pile          // the columns, cells and stock
	places      []cover.Place   // nil if the game has none
	scored      []pile          // the sources that have prices
	row         [256]uint8      // each pile's index in scored, counted from 1
	groups      [][]rules.Pile  // interchangeable piles, without the talon; none in a game of places
	like        [256]rules.Pile // the first of each pile's group
	// talon says that the hand is drawn to a single waste. That leaves the order
	// of their cards alone, so the search treats the two as one sequence.
	talon bool
	// rows says that the hand is dealt a card to each column.
	rows bool
	// waits says that the player sorts the hand into wastes for counting foundations.
	waits bool
	// starters may be the first card of a foundation. The forced ones are sent
	// there at once.
	starters, forced cardSet
	// singles need no partner in a game of pairs, and leave as soon as they can.
	singles cardSet
	// helpers has, for each card, those that it pairs with or may follow onto the foundation.
	helpers *[faces]cardSet
	code    [256]byte // each card as a key shows it
}

// A game is compiled once for each base rank, and again if the tuner changes its weights.
type cacheKey struct {
	game *rules.Game
	base rules.Rank
}

var (
	cache     = map[cacheKey]*prepared{}
	cacheLock sync.Mutex
)

func prepare(s *rules.State) *prepared {
	cacheLock.Lock()
	defer cacheLock.Unlock()
	id := cacheKey{s.Game(), s.Base()}
	if cache[id] == nil || cache[id].Weights != weights.Of(id.game) {
		cache[id] = compile(id.game, id.base, weights.Of(id.game))
	}
	return cache[id]
}

func compile(g *rules.Game, base rules.Rank, w *weights.Weights) *prepared {
	names := g.Piles(rules.Tableau, rules.Cell, rules.Stock, rules.Place, rules.Waste, rules.Hand, rules.Foundation)
	traits := g.Traits()
	p := &prepared{Weights: w, traits: traits, talon: traits.DrawTo == waste, rows: traits.DrawTo == dealRow.To}
	p.waits = traits.Counting && !p.talon
	p.places = cover.Of(g)
	suits := traits.BySuit || traits.Pairs && seesSuits(tabulate(g.Pairs))
	for len(names) > 0 {
		n := 1
		for n < len(names) && (g.Alike(names[0], names[n]) || p.rows && names[n].Kind() == rules.Tableau) {
			n++
		}
		builds := tabulate(func(under, c rules.Card) bool { return g.Builds(names[0], under, c) })
		// Where columns are built on, what lifts from them may go by suit.
		suits = suits || seesSuits(builds) || names[0].Kind() == rules.Tableau && *builds != [faces]cardSet{}
		p.add(g, names[:n], builds, base)
		names = names[n:]
	}
	for i := range p.code {
		c := rules.Card(i)
		p.code[i] = byte(c.Rank())
		if suits {
			p.code[i] = byte(c.Face())
		}
		if !c.FaceUp() {
			p.code[i] += faces
		}
	}
	p.findStarters(g, base)
	p.findHelpers(g)
	return p
}

func (p *prepared) add(g *rules.Game, group []rules.Pile, builds *[faces]cardSet, base rules.Rank) {
	first, kind := group[0], group[0].Kind()
	if first != hand && (!p.talon || first != waste) && p.places == nil {
		p.groups = append(p.groups, group)
	}
	prices := newPrices(pileWeights(p.Weights, kind), builds, base)
	if (p.endless() || p.places != nil) && kind == rules.Waste {
		prices = nil // scoreRest prices it
	}
	if p.traits.WholeSuits && kind == rules.Tableau {
		prices.runs = &p.Runs
	}
	for _, name := range group {
		p.like[name] = first
		compiled := pile{name, builds, g.Series(name), kind != rules.Waste, prices}
		if prices != nil {
			p.scored = append(p.scored, compiled)
			p.row[name] = uint8(len(p.scored))
		}
		switch kind {
		case rules.Foundation:
			p.foundations = append(p.foundations, compiled)
		case rules.Hand, rules.Waste, rules.Place:
			p.sources = append(p.sources, compiled)
		default:
			p.sources, p.tableau = append(p.sources, compiled), append(p.tableau, compiled)
		}
	}
}

// inOrder reports whether the piles of a group each have cards of their own
// still to come from the hand, so that they are not yet interchangeable.
func (p *prepared) inOrder(s *rules.State, name rules.Pile) bool {
	return p.rows && name.Kind() == rules.Tableau && s.Top(hand) != 0
}

func tabulate(goesWith func(under, c rules.Card) bool) *[faces]cardSet {
	var builds [faces]cardSet
	for under := range wholePack.all {
		for c := range wholePack.all {
			if goesWith(under, c) {
				builds[under] |= only(c)
			}
		}
	}
	return &builds
}

func seesSuits(builds *[faces]cardSet) bool {
	club := func(c rules.Card) rules.Card { return rules.NewCard(c.Rank(), rules.Clubs) }
	for under := range wholePack.all {
		for c := range wholePack.all {
			if builds[under].has(c) != builds[club(under)].has(club(c)) {
				return true
			}
		}
	}
	return false
}

// findStarters works out which cards start a foundation, and whether a proof
// may send them home at once.
func (p *prepared) findStarters(g *rules.Game, base rules.Rank) {
	first, last := p.foundations[0], p.foundations[len(p.foundations)-1]
	dealt, err := g.Deal(1)
	if err != nil || dealt.Top(last.name) != 0 || !g.Alike(first.name, last.name) {
		p.starters = anyCards // the foundations differ or are dealt started, so assume any card
		return
	}
	for c := range wholePack.all {
		if !dealt.Fits(last.name, c) {
			continue
		}
		c = rules.NewCard((c.Rank()+base-dealt.Base()+rules.King-1)%rules.King+1, c.Suit())
		p.starters |= only(c)
	}
	if p.traits.Pruning.Starters {
		p.forced = p.starters
	}
}
