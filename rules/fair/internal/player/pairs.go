package player

import "solitaire/rules/internal/cover"

// readPairs reads places whose cards leave in pairs. What matters is how many
// partners each card has left, and how soon they can be reached.
func (r *reader) readPairs(scan *placeScan) {
	stuck := 0
	var soonest [ranks + 1]int // how deeply the nearest card of each rank is buried
	for rank := 1; rank <= ranks; rank++ {
		soonest[rank] = r.shallowest(scan, scan.ofRank[rank])
		if len(r.bases[rank]) == 0 {
			for i := range scan.ofRank[rank].All {
				r.add(pairNeedless.of(r.buried(scan, i), 0, 0))
			}
			continue
		}
		partner := int(r.bases[rank][0])
		r.readPartners(scan, rank, partner)
		if rank < partner {
			stuck += r.readSupply(scan, rank, partner)
		}
	}
	r.add(pairsStuck.of(stuck, r.state.Redeals(), 0))
	waste := r.state.Cards(r.DrawTo)
	for i, c := range waste {
		if partners := r.bases[c.Rank()]; len(partners) > 0 {
			partner := partners[0]
			r.add(pairInWaste.of(grade(len(waste)-1-i), soonest[partner], int(r.hidden[partner])))
			r.add(pairNextPass.of(i/3, soonest[partner], 0))
		}
	}
	r.add(pileSize.of(int(inWaste), len(waste), 0))
}

// shallowest returns how deeply the nearest of some places is buried, or depths if there are none.
func (r *reader) shallowest(scan *placeScan, places cover.Set) int {
	least := depths
	for i := range places.All {
		least = min(least, r.buried(scan, i))
	}
	return least
}

// meets returns those of some places that can be free at the same time as a given one.
func (r *reader) meets(place int, others cover.Set) cover.Set {
	return others &^ (r.covers[place].Before | r.covers[place].After)
}

// readPartners reads each card of one rank in the places.
func (r *reader) readPartners(scan *placeScan, rank, partner int) {
	seen, hidden := scan.inTalon[partner], int(r.hidden[partner])
	for i := range scan.ofRank[rank].All {
		buried, holds, others := r.buried(scan, i), r.holdsBack(scan, i), r.meets(i, scan.ofRank[partner])
		r.add(pairPartners.of(holds, others.Size(), seen+hidden))
		r.add(pairToCome.of(buried, seen, hidden))
		r.add(pairMeets.of(buried, r.shallowest(scan, others), seen+hidden))
		// Cards of one rank that lie over one another need their partners one after another.
		r.add(pairQueue.of((r.covers[i].Before & scan.ofRank[rank]).Size(), (r.covers[i].Before & scan.ofRank[partner]).Size(), hidden))
	}
}

// readSupply reads two ranks that pair, and returns how many of their cards in the places can have no partner.
func (r *reader) readSupply(scan *placeScan, a, b int) (stuck int) {
	these, those := scan.ofRank[a], scan.ofRank[b]
	spare := scan.inTalon[b] + int(r.hidden[b])
	// The hand and the waste have too few partners for so many, which must pair within the places.
	needed, possible := max(0, these.Size()-spare), r.mostPairs(these, those)
	r.add(pairSupply.of(min(these.Size(), those.Size()), max(these.Size(), those.Size()), those.Size()+spare))
	r.add(pairSlack.of(needed, possible, max(0, spare-these.Size())))
	return max(0, needed-possible)
}

// mostPairs returns how many pairs two sets of places can make, each with one card of each.
func (r *reader) mostPairs(these, those cover.Set) (most int) {
	for i := range these.All {
		these &^= 1 << i
		for j := range r.meets(i, those).All {
			most = max(most, 1+r.mostPairs(these, those&^(1<<j)))
		}
	}
	return most
}
