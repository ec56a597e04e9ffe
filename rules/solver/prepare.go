package solver

import (
	"slices"
	"sync"

	"solitaire/rules"
	"solitaire/rules/solver/internal/weights"
)

// cardSet has a bit for each face.
type cardSet uint64

const (
	faces    = 64
	anyCards = ^cardSet(0)
)

func only(c rules.Card) cardSet { return 1 << c.Face() }

func (set cardSet) has(c rules.Card) bool { return set&only(c) != 0 }

var (
	hand    = rules.Hand.Pile(0)
	waste   = rules.Waste.Pile(0)
	discard = rules.Move{From: hand, To: waste, Count: 1}
	redeal  = rules.Move{From: waste, To: hand, Count: 1}
)

func everyFace(yield func(rules.Card) bool) {
	for i := range 52 {
		if !yield(rules.NewCard(rules.Rank(i/4)+rules.Ace, rules.Suit(i%4))) {
			return
		}
	}
}

// pile is what the search needs to know about one pile.
type pile struct {
	name   rules.Pile
	builds *[faces]cardSet // what goes on each top card
	prices *prices         // nil if it is not scored
}

// prepared is a game's declaration, compiled into look-up tables.
type prepared struct {
	*weights.Weights
	sources     []pile          // the piles that cards leave
	foundations []pile          // the foundations
	places      []pile          // the sources other than the hand and the wastes
	groups      [][]rules.Pile  // interchangeable piles, without the talon
	like        [256]rules.Pile // the first of each pile's group
	// talon says that there is a hand and a single waste. Discards leave the
	// order of their cards alone, so the search treats the two as one row.
	talon bool
	// starters may be the first card of a foundation. The forced ones lose nothing
	// by going there at once.
	starters, forced cardSet
	code             [256]byte // each card as a key shows it
}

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
		cache[id] = compile(id.game, id.base)
	}
	return cache[id]
}

func compile(g *rules.Game, base rules.Rank) *prepared {
	names := g.Piles(rules.Tableau, rules.Cell, rules.Stock, rules.Waste, rules.Hand, rules.Foundation)
	p := &prepared{talon: slices.Contains(names, hand) && slices.Contains(names, waste), Weights: weights.Of(g)}
	suits := false
	for len(names) > 0 {
		n := 1
		for n < len(names) && g.Alike(names[0], names[n]) {
			n++
		}
		builds := tabulate(g, names[0])
		suits = suits || seesSuits(builds)
		p.add(names[:n], builds, base)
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
	return p
}

func (p *prepared) add(group []rules.Pile, builds *[faces]cardSet, base rules.Rank) {
	first, kind := group[0], group[0].Kind()
	if !p.talon || first != hand && first != waste {
		p.groups = append(p.groups, group)
	}
	prices := newPrices(pileWeights(p.Weights, kind), builds, base)
	for _, name := range group {
		p.like[name] = first
		compiled := pile{name, builds, prices}
		switch kind {
		case rules.Foundation:
			p.foundations = append(p.foundations, compiled)
		case rules.Hand, rules.Waste:
			p.sources = append(p.sources, compiled)
		default:
			p.sources, p.places = append(p.sources, compiled), append(p.places, compiled)
		}
	}
}

func tabulate(g *rules.Game, name rules.Pile) *[faces]cardSet {
	var builds [faces]cardSet
	for under := range everyFace {
		for c := range everyFace {
			if g.Builds(name, under, c) {
				builds[under] |= only(c)
			}
		}
	}
	return &builds
}

func seesSuits(builds *[faces]cardSet) bool {
	club := func(c rules.Card) rules.Card { return rules.NewCard(c.Rank(), rules.Clubs) }
	for under := range everyFace {
		for c := range everyFace {
			if builds[under].has(c) != builds[club(under)].has(club(c)) {
				return true
			}
		}
	}
	return false
}

// findStarters works out which cards start a foundation, and which of those a
// proof may send home at once. [rules.State.Safe] passes them all, but one that
// another card could rest on may be worth keeping down, unless that card could
// as well follow it home.
func (p *prepared) findStarters(g *rules.Game, base rules.Rank) {
	first, last := p.foundations[0], p.foundations[len(p.foundations)-1]
	dealt, err := g.Deal(1)
	if err != nil || dealt.Top(last.name) != 0 || !g.Alike(first.name, last.name) {
		p.starters = anyCards // the foundations differ or are dealt started, so assume any card
		return
	}
	for c := range everyFace {
		if !dealt.Fits(last.name, c) {
			continue
		}
		c = rules.NewCard((c.Rank()+base-dealt.Base()+rules.King-1)%rules.King+1, c.Suit())
		p.starters |= only(c)
		followers := first.builds[c]
		if g.Packs() > 1 {
			followers = 0 // only one of two twins could follow it
		}
		if !slices.ContainsFunc(p.places, func(t pile) bool { return t.builds[c]&^followers != 0 }) {
			p.forced |= only(c)
		}
	}
}
