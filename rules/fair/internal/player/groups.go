package player

import "solitaire/rules"

// Where groups lift, a card can move however deep it lies. What holds it back is
// the card that it must go on, so each card is read with the two that could take it.

// access is how near a card is to taking another.
type access int

const (
	open         access = iota // it tops another column
	underOneMove               // the card on it has somewhere to go
	underLoose                 // the card on it is not built on it
	underBuilt                 // it holds the other card that fits it
	ownColumn                  // it lies in the column of the card that needs it
	notSeen
	atHome
	accesses
)

// whereabouts is where a seen card lies in the columns. The zero whereabouts is nowhere there.
type whereabouts struct {
	column rules.Pile
	cover  uint8 // the class of the card on it, or 0
}

func (r *reader) readGroups(spaces int) {
	var at [faces]whereabouts
	for _, p := range r.piles {
		cover, cards := uint8(0), r.state.Cards(p)
		for i := len(cards) - 1; i >= 0 && !r.start.Unseen[p].Has(i); i-- {
			class := r.class[cards[i].Face()]
			at[class], cover = whereabouts{p, cover}, class
		}
	}
	for _, p := range r.piles {
		cards, unseen, below := r.state.Cards(p), 0, uint8(0)
		for i, c := range cards {
			if r.start.Unseen[p].Has(i) {
				unseen++
				continue
			}
			class := r.class[c.Face()]
			if lies := r.footing[class][below]; lies != built && lies != builtInSuit {
				r.readLooseCard(&at, class, unseen, below, spaces)
			}
			below = class
		}
	}
}

// readLooseCard reads a card that is not built on the one below it, which is 0 if that is unseen or there is none.
func (r *reader) readLooseCard(at *[faces]whereabouts, class uint8, unseen int, below uint8, spaces int) {
	stake := min(unseen, 1) // how much moving it would gain
	if below == 0 {
		stake = 2 + (unseen+1)/2
	}
	if len(r.bases[class]) == 0 {
		r.add(groupForSpace.of(stake, spaces, 0))
		return
	}
	best, worst := accesses, open
	for _, base := range r.bases[class] {
		a := r.access(at, base, at[class].column)
		best, worst = min(best, a), max(worst, a)
	}
	r.add(groupBases.of(stake, int(best), int(worst)))
	r.add(groupWait.of(stake/2, int(best), r.wait(class)))
}

func (r *reader) access(at *[faces]whereabouts, base uint8, from rules.Pile) access {
	switch w := at[base]; {
	case r.hidden[base] > 0:
		return notSeen
	case w.column == 0:
		return atHome
	case w.column == from:
		return ownColumn
	case w.cover == 0:
		return open
	case r.footing[w.cover][base] == built || r.footing[w.cover][base] == builtInSuit:
		return underBuilt
	}
	for _, next := range r.bases[at[base].cover] {
		if r.onTop[next] > 0 && at[next].column != at[base].column {
			return underOneMove
		}
	}
	return underLoose
}
