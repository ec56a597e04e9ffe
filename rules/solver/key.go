package solver

import "solitaire/rules"

// key appends bytes that two positions share only if they play alike, apart
// from how far the talon has been advanced. It leaves out the order of like
// piles, which twin is which, covered foundation cards, and suits where no
// pile looks at them.
func (p *prepared) key(key []byte, s *rules.State) []byte {
	for _, group := range p.groups {
		var room [16]uint32
		for _, entry := range p.sorted(room[:0], s, group) {
			if name := rules.Pile(entry); name.Kind() == rules.Foundation {
				key = append(key, p.code[s.Top(name)])
			} else {
				for _, c := range p.keyed(s, name) {
					key = append(key, p.code[c])
				}
				key = append(key, 0)
			}
		}
	}
	if p.talon {
		key = p.talonPlace(key, s)
		for _, c := range s.Cards(waste) {
			key = append(key, p.code[c.Face()])
		}
		for cards, i := s.Cards(hand), 1; i <= len(cards); i++ {
			key = append(key, p.code[cards[len(cards)-i].Face()])
		}
	}
	return key
}

// keyed returns the cards of a pile that a key shows. With like cards, which of
// two holds which cards makes no difference, so a run shows only its first card.
// The rest are the cards that are found nowhere else in the key.
func (p *prepared) keyed(s *rules.State, name rules.Pile) []rules.Card {
	cards := s.Cards(name)
	if p.traits.Pruning.LikeCards && len(cards) > 1 && name.Kind() == rules.Tableau {
		return cards[:len(cards)-s.Liftable(name)+1]
	}
	return cards
}

// sorted orders like piles by their outer cards, with each pile's name in the
// low byte. A tie can only make one position count as two.
func (p *prepared) sorted(order []uint32, s *rules.State, group []rules.Pile) []uint32 {
	inOrder := p.inOrder(s, group[0])
	for _, name := range group {
		entry := uint32(name)
		if cards := p.keyed(s, name); len(cards) > 0 && !inOrder {
			entry |= uint32(p.code[cards[len(cards)-1]]) << 8
			if name.Kind() != rules.Foundation {
				entry |= uint32(p.code[cards[0]])<<24 | uint32(len(cards))<<16
			}
		}
		i := len(order)
		for order = append(order, entry); i > 0 && order[i-1] > entry; i-- {
			order[i] = order[i-1]
		}
		order[i] = entry
	}
	return order
}
