package rules

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// define completes a declaration. It panics on one that a [State] cannot hold
// or that contradicts itself, so that no program starts with such a game.
func define(g Game) *Game {
	g.piles = slices.Clone(g.piles)
	g.suits = cmp.Or(g.suits, 4)
	g.ruleSet = cmp.Or(g.ruleSet, "Standard")
	g.newcomers = cmp.Or(g.newcomers, g.id)
	for _, step := range []func() error{g.checkBasics, g.namePiles, g.checkPiles, g.checkHand} {
		g.must(step())
	}
	for i := range g.piles {
		g.piles[i].compileRun()
	}
	g.compileCovers()
	g.traits = g.collectTraits()
	g.must(cmp.Or(g.checkEnding(), g.checkPruning()))
	return &g
}

// vary declares an alternative rule set: g, with some changes.
func (g *Game) vary(id, ruleSet string, change func(v *Game)) *Game {
	v := *g
	v.id, v.name, v.ruleSet, v.variesOn = id, g.name+" ("+ruleSet+")", ruleSet, g
	change(&v)
	return define(v)
}

func (g *Game) must(err error) {
	if err != nil {
		panic(fmt.Sprintf("rules: cannot define %q: %v", g.id, err))
	}
}

func (g *Game) checkBasics() error {
	switch {
	case g.id == "" || g.name == "" || g.deal == nil:
		return errors.New("a game needs an id, a name and a deal")
	case g.packs < 1 || g.packs*packSize > maxCards:
		return fmt.Errorf("a game has 1 or 2 packs, not %d", g.packs)
	case g.suits != 1 && g.suits != 2 && g.suits != 4:
		return fmt.Errorf("a game has 1, 2 or 4 suits, not %d", g.suits)
	case len(g.piles) > maxPiles:
		return fmt.Errorf("a game has at most %d piles, not %d", maxPiles, len(g.piles))
	}
	return nil
}

// namePiles numbers the piles of each kind.
func (g *Game) namePiles() error {
	var total, seen [Place + 1]int
	for _, p := range g.piles {
		total[p.kind]++
	}
	switch most := slices.Max(total[:Place]); {
	case most > maxOfAKind:
		return fmt.Errorf("a game has at most %d piles of a kind, not %d", maxOfAKind, most)
	case total[Foundation] == 0:
		return errors.New("a game needs a foundation")
	case total[Foundation] > 1 && g.pairs != nil:
		return errors.New("a game of pairs has one foundation")
	case total[Hand] > 1:
		return errors.New("a game has at most one hand")
	}
	g.slots, g.ofKind = [256]uint8{}, [Place + 1]pileSet{}
	for i := range g.piles {
		p := &g.piles[i]
		if total[p.kind] > 1 || p.kind == Foundation || p.kind == Place {
			seen[p.kind]++
		}
		p.name = p.kind.Pile(seen[p.kind])
		g.slots[p.name] = uint8(i + 1)
		g.ofKind[p.kind] |= 1 << i
	}
	return nil
}

func (g *Game) checkPiles() error {
	first := g.pile(Foundation.Pile(1))
	for _, p := range g.piles {
		switch l := p.lift; {
		case l.runs && (p.kind != Tableau || l.never):
			return fmt.Errorf("%v: runs lift only from columns that cards may leave", p.name)
		case !l.runs && (l.anyOrder || l.inSuit || l.whole || l.intoSpace || l.most != nil):
			return fmt.Errorf("%v: it limits runs, but lifts none", p.name)
		case p.refills && (g.slots[theHand] == 0 || g.slots[theWaste] == 0 || p.space != 0):
			return fmt.Errorf("%v: a pile that refills needs a hand and one waste, and its space takes no card", p.name)
		case p.kind != Foundation && (p.wholeSuit || p.step != 0):
			return fmt.Errorf("%v: only a foundation counts or takes a whole suit", p.name)
		case p.wholeSuit && (!l.never || p.discard):
			return fmt.Errorf("%v: a foundation that takes a whole suit takes nothing else and gives nothing back", p.name)
		case p.kind == Foundation && (l.never != first.lift.never || p.wholeSuit != first.wholeSuit || (p.step == 0) != (first.step == 0)):
			return fmt.Errorf("%v: the foundations must all be of one sort", p.name)
		}
	}
	if first.wholeSuit && !slices.ContainsFunc(g.piles, func(p pile) bool { return p.lift.runs && p.lift.inSuit }) {
		return errors.New("foundations that take whole suits need columns that lift runs in suit")
	}
	return nil
}

func (g *Game) checkHand() error {
	switch h := g.hand; {
	case (g.slots[theHand] == 0) != (h == handRule{}):
		return errors.New("a hand and the rule for drawing from it are declared together")
	case h == handRule{}:
	case h.draw < 1:
		return errors.New("a hand gives at least one card at a time")
	case h.to == everyColumn && h.draw != len(g.Piles(Tableau)):
		return errors.New("a row has one card for each column")
	case h.to != 0 && h.to != everyColumn && (g.slots[h.to] == 0 || !g.pile(h.to).discard):
		return fmt.Errorf("the hand is drawn to %v, which does not take its cards", h.to)
	case h.to == 0 && h.faceDown:
		return errors.New("a face-down hand needs a pile to be drawn to")
	case h.draw > 1 && !h.faceDown:
		return errors.New("a hand that gives several cards at a time has no turned card")
	case h.redeals < NoLimit || h.redeals > math.MaxInt8:
		return fmt.Errorf("a game cannot have %d redeals", h.redeals)
	case h.redeals != 0 && h.to != theWaste:
		return errors.New("a redeal needs a hand that is drawn to one waste")
	}
	return nil
}

func (g *Game) collectTraits() Traits {
	first := g.pile(Foundation.Pile(1))
	mixesSuits := func(p pile) bool { return p.kind == Foundation && (p.discard || *p.build != *p.build.inSuit()) }
	return Traits{
		RuleSet: g.ruleSet, ForNewcomers: g.newcomers == g.id, Suits: g.suits,
		HandFaceDown: g.hand.faceDown, Draw: g.hand.draw, DrawTo: g.hand.to, Redeals: g.hand.redeals,
		BySuit: !slices.ContainsFunc(g.piles, mixesSuits), Counting: first.step != 0,
		TakeDown: !first.lift.never, WholeSuits: first.wholeSuit,
		Pairs: g.pairs != nil, Groups: slices.ContainsFunc(g.piles, func(p pile) bool { return p.lift.anyOrder }),
		Clears: g.clears, Strokes: g.strokes, Scoring: g.scoring, Finish: g.finish, Pruning: g.pruning,
	}
}

func (g *Game) checkEnding() error {
	switch {
	case g.finish < FinishByHand || g.finish > FinishByItself:
		return errors.New("a game must say how it finishes")
	case g.finish == FinishByItself && !g.traits.BySuit:
		return errors.New("a game finishes by itself only if its foundations go by suit")
	case g.clears && (g.finish != FinishByHand || len(g.Piles(Tableau, Place)) == 0):
		return errors.New("a game that is won by clearing has columns or places, and is finished by hand")
	case g.strokes && !g.clears:
		return errors.New("a game of strokes is won by clearing")
	}
	return nil
}
