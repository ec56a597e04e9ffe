package player

import "solitaire/rules/internal/cover"

// placeScan is where the cards lie in a game of places, in which only ranks matter.
type placeScan struct {
	filled, unseen cover.Set
	ofRank         [ranks + 1]cover.Set // the places with a seen card of each rank
	inTalon        [ranks + 1]int       // the seen cards of the hand and the waste
}

// readPlaces lists the features of a game whose cards lie in places.
func (r *reader) readPlaces() {
	scan := r.scanPlaces()
	for i := range scan.filled.All {
		r.add(placeCovered.of(i, (r.covers[i].CoveredBy & scan.filled).Size(), 0))
	}
	hand := len(r.state.Cards(theHand))
	r.add(placesLeft.of(scan.filled.Size(), 0, 0))
	r.add(placesHand.of(hand, 0, 0))
	r.add(placesRace.of(scan.filled.Size()/3, (hand+2)/3, 0))
	if r.Pairs {
		r.readPairs(&scan)
	} else {
		r.readRuns(&scan)
	}
}

func (r *reader) scanPlaces() (scan placeScan) {
	for i, p := range r.places {
		switch c := r.state.Top(p); {
		case c == 0:
			continue
		case r.start.Unseen[p].Has(0):
			scan.unseen |= 1 << i
		default:
			scan.ofRank[c.Rank()] |= 1 << i
		}
		scan.filled |= 1 << i
	}
	for _, p := range r.piles {
		for _, c := range r.state.Cards(p)[r.unseenAtBottom[p]:] {
			scan.inTalon[c.Rank()]++
		}
	}
	return scan
}

// buried grades how many cards must leave before a place is free.
func (r *reader) buried(scan *placeScan, place int) int {
	return spread((r.covers[place].Before & scan.filled).Size())
}

// holdsBack grades how many cards cannot be free until a place is empty.
func (r *reader) holdsBack(scan *placeScan, place int) int {
	return spread((r.covers[place].After & scan.filled).Size())
}

// spread is like [grade], for the larger numbers of cards that cover one another.
func spread(cards int) int { return int("01233444555556666667"[min(cards, 19)] - '0') }

// readRuns reads places whose cards follow one another onto the foundation.
func (r *reader) readRuns(scan *placeScan) {
	var free [ranks + 1]int
	for rank := 1; rank <= ranks; rank++ {
		seenBases, hiddenBases := 0, 0
		for _, base := range r.bases[rank] {
			seenBases, hiddenBases = seenBases+scan.ofRank[base].Size(), hiddenBases+int(r.hidden[base])
		}
		for i := range scan.ofRank[rank].All {
			if r.covers[i].CoveredBy&scan.filled == 0 {
				free[rank]++
			}
			r.add(runCard.of(r.holdsBack(scan, i), hiddenBases, seenBases))
		}
		r.add(classSupply.of(scan.ofRank[rank].Size(), int(r.hidden[rank]), seenBases+hiddenBases))
	}
	fresh, hand := 0, len(r.state.Cards(theHand))
	for i := range scan.unseen.All {
		if r.covers[i].CoveredBy&scan.filled == 0 {
			fresh++
		}
	}
	// What the next draw may bring: for each unseen card, the run that it would start.
	total, cards := 0, 0
	for rank := 1; rank <= ranks; rank++ {
		if n := int(r.hidden[rank]); n > 0 {
			run := r.longestRun(&free, uint8(rank))
			r.add(runAfterDraw.of(n-1, run, 0))
			total, cards = total+n*run, cards+n
		}
	}
	r.add(runsToCome.of(4*total/max(1, cards), (hand+3)/4, 0))
	r.add(placesUnseen.of(scan.unseen.Size(), fresh, 0))
	// Unless a card has just turned up, the turn ends with a draw, which covers the foundation's card.
	if top := r.class[r.state.Top(r.foundations[0]).Face()]; fresh > 0 {
		followers := 0
		for _, next := range r.builders[top] {
			followers += int(r.hidden[next])
		}
		run := r.longestRun(&free, top)
		r.add(runGoesOn.of(run, 10*followers/max(1, cards), fresh-1))
		r.add(runAndHand.of(run, hand, 0))
	}
}

// longestRun returns the most free cards that can follow one of a rank.
func (r *reader) longestRun(free *[ranks + 1]int, rank uint8) (longest int) {
	for _, next := range r.builders[rank] {
		if free[next] > 0 {
			free[next]--
			longest = max(longest, 1+r.longestRun(free, next))
			free[next]++
		}
	}
	return longest
}
