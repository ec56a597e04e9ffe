package player

import "solitaire/rules"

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

// Depths are put into grades, which cover more depths the deeper they are.
const (
	depths  = 8
	later   = depths     // a card that the hand will bring
	nowhere = depths + 1 // none has been seen
)

func (r role) column() bool { return r <= overUnseen }

func grade(depth int) int { return int("0123445556666667"[min(depth, 15)] - '0') }

// nearness reduces a graded depth to one of five values: on top, next, deeper, later or nowhere.
func nearness(grade uint8) int { return int("0122222234"[grade] - '0') }

// cardCounts says how many cards of each class there are, and where.
type cardCounts struct {
	seen, onTop [faces]uint8
	nearest     [faces]uint8  // the least graded depth
	waits       [faces]uint16 // a bit for each wait
}

func (r *reader) role(p rules.Pile) role {
	switch kind := p.Kind(); {
	case kind == rules.Tableau && r.unseenAtBottom[p] > 0:
		return overUnseen
	case kind == rules.Tableau:
		return inColumn
	case kind == rules.Hand:
		return inHand
	case kind == rules.Waste && r.state.Redeals() > 0:
		return comingAgain
	case kind == rules.Waste:
		return inWaste
	}
	return inStock
}

// count fills in the counts.
func (r *reader) count() {
	for _, class := range r.classes {
		r.nearest[class] = nowhere
	}
	for _, p := range r.piles {
		cards, role := r.state.Cards(p), r.role(p)
		for i := int(r.unseenAtBottom[p]); i < len(cards); i++ {
			class := r.class[cards[i].Face()]
			r.seen[class]++
			depth := grade(len(cards) - 1 - i)
			if role == inHand || role == comingAgain {
				depth = later
			} else if role.column() && depth == 0 {
				r.onTop[class]++
			}
			r.nearest[class] = min(r.nearest[class], uint8(depth))
		}
	}
}

// among returns the nearness of the nearest card of some classes, and how many are unseen.
func (r *reader) among(classes []uint8) (near, hidden int) {
	nearest := uint8(nowhere)
	for _, class := range classes {
		nearest, hidden = min(nearest, r.nearest[class]), hidden+int(r.hidden[class])
	}
	return nearness(nearest), (hidden + len(classes)/4) / (1 + len(classes)/4)
}
