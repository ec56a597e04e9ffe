package player

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// role is the part that a pile plays for the cards in it.
type role int

const (
	inColumn   role = iota
	overUnseen      // in a column that has unseen cards
	inWaste
	inStock
	inHand
	comingAgain // in a waste that will be redealt
	roles
)

// Depths are graded, more coarsely as they grow.
const (
	depths  = 8
	later   = depths     // a card that the hand will bring
	nowhere = depths + 1 // none has been seen
)

func (r role) column() bool { return r <= overUnseen }

func grade(depth int) int { return int("0123445556666667"[min(depth, 15)] - '0') }

// nearness grades a graded depth again: on top, next, deeper, later or nowhere.
func nearness(grade uint8) int { return int("0122222234"[grade] - '0') }

// census is what there is of each sort.
type census struct {
	seen, hidden, onTop [faces]uint8
	nearest             [faces]uint8  // the least graded depth
	waits               [faces]uint16 // a bit for each wait
}

func (r *reader) role(p rules.Pile) role {
	switch kind := p.Kind(); {
	case kind == rules.Tableau && r.start.Unseen[p] != play.Places{}:
		return overUnseen
	case kind == rules.Tableau:
		return inColumn
	case kind == rules.Hand, kind == rules.Waste && r.Redeals == rules.NoLimit:
		return inHand
	case kind == rules.Waste && r.state.Redeals() > 0:
		return comingAgain
	case kind == rules.Waste:
		return inWaste
	}
	return inStock
}

// count takes the census.
func (r *reader) count() {
	for _, sort := range r.sorts {
		r.nearest[sort] = nowhere
	}
	for _, p := range r.piles {
		cards, unseen, role := r.state.Cards(p), &r.start.Unseen[p], r.role(p)
		for i, c := range cards {
			sort := r.sort[c.Face()]
			if unseen.Has(i) {
				r.hidden[sort]++
				continue
			}
			r.seen[sort]++
			depth := grade(len(cards) - 1 - i)
			if role == inHand || role == comingAgain {
				depth = later
			} else if role.column() && depth == 0 {
				r.onTop[sort]++
			}
			r.nearest[sort] = min(r.nearest[sort], uint8(depth))
		}
	}
}

// among returns the nearness of the nearest card of some sorts, and how many are unseen.
func (r *reader) among(sorts []uint8) (near, hidden int) {
	nearest := uint8(nowhere)
	for _, sort := range sorts {
		nearest, hidden = min(nearest, r.nearest[sort]), hidden+int(r.hidden[sort])
	}
	return nearness(nearest), (hidden + len(sorts)/4) / (1 + len(sorts)/4)
}
