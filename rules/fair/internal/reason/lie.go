package reason

import (
	"slices"

	"solitaire/rules"
)

// These edges compare how the cards lie at the ends of two lines.

// neighbours returns each seen card of the columns that lies face up on another and passes a test, with that other card.
func (t *table) neighbours(s *rules.State, test func(under, c rules.Card) bool) (found [][2]rules.Card) {
	for _, p := range t.columns {
		cards := t.cards(s, p)
		for i := faceDown(s, p) + 1; i < len(cards); i++ {
			if cards[i] != 0 && test(cards[i-1], cards[i]) {
				found = append(found, [2]rules.Card{cards[i], cards[i-1]})
			}
		}
	}
	return found
}

// extra returns an item that a longer list has more often than a shorter one.
func extra[T comparable](longer, shorter []T) (item T, found bool) {
	if len(longer) <= len(shorter) {
		return item, false
	}
	for _, item := range longer {
		if is := func(other T) bool { return other == item }; count(longer, is) > count(shorter, is) {
			return item, true
		}
	}
	return item, false
}

func (t *table) moreJoins(better, worse *rules.State) Fact {
	b, w := t.neighbours(better, t.inSuit), t.neighbours(worse, t.inSuit)
	if len(b) > len(w)+1 {
		return say("edge.moreInSuit").counting(len(b) - len(w))
	}
	if join, found := extra(b, w); found {
		return say("edge.inSuit", join[:]...)
	}
	return Fact{}
}

// lessMixed says that the other line's first move leaves a card under another suit, so that it cannot move.
func (st *step) lessMixed(better, worse *rules.State) Fact {
	mixed := func(under, c rules.Card) bool { return st.WholeSuits && st.builds(under, c) && !st.inSuit(under, c) }
	own, b, w := [2]rules.Card{st.card, st.onto}, st.neighbours(better, mixed), st.neighbours(worse, mixed)
	if len(b) < len(w) && slices.Contains(w, own) && !slices.Contains(b, own) {
		return say("edge.mixesSuits", own[:]...)
	}
	return Fact{}
}

// lessBuried names a card that could go home, and that lies under more cards after the worse line.
func (t *table) lessBuried(better, worse *rules.State) Fact {
	const withinReach = 3
	for _, p := range t.heaps {
		c, few := t.nearestHome(better, p)
		if other, many := t.nearestHome(worse, p); c != 0 && other == c && few < many && few <= withinReach && !t.Clears {
			return say("edge.lessBuried", c).counting(few).against(many)
		}
	}
	return Fact{}
}

// tops returns the seen cards that are free in the columns and the places.
func (t *table) tops(s *rules.State) (cards []rules.Card) {
	for _, p := range slices.Concat(t.columns, t.places) {
		if c := t.top(s, p); c != 0 && !s.Covered(p) {
			cards = append(cards, c)
		}
	}
	return cards
}

// baseKept names a card that the worse line sends home, though another may need to go on it.
func (t *table) baseKept(better, worse *rules.State) Fact {
	if t.Clears {
		return Fact{}
	}
	homeless := t.cards(better, waste)
	for _, pair := range t.neighbours(better, func(under, c rules.Card) bool { return !t.builds(under, c) }) {
		homeless = append(homeless, pair[0])
	}
	stays := t.toClear(worse)
	for _, base := range t.tops(better) {
		if slices.Contains(stays, base) || !t.goesHome(better, base) {
			continue
		}
		if i := slices.IndexFunc(homeless, func(c rules.Card) bool { return t.builds(base, c) && !t.goesHome(worse, c) }); i >= 0 {
			return say("edge.keepsDownFor", base, homeless[i])
		}
		if n := count(t.unseen, func(c rules.Card) bool { return t.builds(base, c) && !t.goesHome(worse, c) }); n > 0 {
			return say("edge.keepsDown", base).counting(n)
		}
	}
	return Fact{}
}

func (t *table) moreFreed(better, worse *rules.State) Fact {
	if c, found := extra(t.freed(&t.start.State, better), t.freed(&t.start.State, worse)); found {
		return say("edge.frees", c)
	}
	return Fact{}
}

// moreHelpers names the card left on the table that has fewest cards to help it leave, if the worse line uses one of those up.
func (t *table) moreHelpers(better, worse *rules.State) (f Fact) {
	const scarce = 3
	if !t.Clears {
		return f
	}
	left := slices.DeleteFunc(t.toClear(worse), func(c rules.Card) bool { return slices.Contains(t.tops(worse), c) && t.goesHome(worse, c) })
	for _, c := range t.toClear(better) {
		b, w := t.helpers(better, c), t.helpers(worse, c)
		if w < b && w < scarce && slices.Contains(left, c) && (f.IsZero() || w < f.Less) {
			if f = say("edge.moreLeaders", c).counting(b).against(w); t.Pairs {
				f.Key = "edge.morePartners"
			}
		}
	}
	return f
}

// outs counts the unseen cards that could be used if they came next.
func (t *table) outs(s *rules.State) int {
	tops := t.tops(s)
	return count(t.unseen, func(c rules.Card) bool {
		if t.Clears {
			return t.Pairs && t.goesHome(s, c) || slices.ContainsFunc(tops, func(top rules.Card) bool { return t.helps(c, top) })
		}
		return t.usable(s, c)
	})
}

// moreOuts names the card that the most unseen ones could use after only the better line, if that has a use for clearly more of them.
func (t *table) moreOuts(better, worse *rules.State) (f Fact) {
	// A card that one line turns up would give places too, so only lines that turn up as many can be compared.
	turned := func(s *rules.State) int {
		return count(slices.Concat(t.columns, t.places), func(p rules.Pile) bool { return t.topUnseen(s, p) && s.Top(p).FaceUp() })
	}
	b, w, most := t.outs(better), t.outs(worse), 0
	if b <= w+1+w/8 || turned(better) != turned(worse) || t.Clears {
		return f
	}
	for _, p := range slices.Concat(t.columns, t.homes) {
		base := t.top(better, p)
		if n := count(t.unseen, func(c rules.Card) bool { return better.Fits(p, c) && !t.usable(worse, c) }); base != 0 && n > most {
			f, most = say("edge.moreOuts", base).counting(b).against(w), n
		}
	}
	return f
}

// usable reports whether a card could go home or into a column.
func (t *table) usable(s *rules.State, c rules.Card) bool {
	return t.goesHome(s, c) || t.fits(s, c, t.columns)
}
