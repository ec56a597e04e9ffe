package player

import (
	"math/bits"

	"solitaire/rules"
)

// Where whole suits go home, a column is read a run at a time. A run is cards of
// one suit that lift together, and a sequence is runs that descend in any suits.
// A position is read in one of two modes: to be played on, or to have a row dealt on it.
var (
	runSpan     = ofSuits.family(ranks, ranks, 1)                // rank of its highest card, length
	runFooting  = ofSuits.family(2*int(footings), ranks, levels) // mode and footing, rank, level
	runJoin     = ofSuits.family(2*2*levels, farEnd+2, 2)        // mode, whether it is built, level; its base in suit; unseen ones
	runBase     = ofSuits.family(2*3*levels, farEnd+3, 3)        // mode, footing, level; its base; runs in its sequence
	runBreak    = ofSuits.family(2*levels, 7, 1)                 // mode and level, the step in rank to the card beneath
	suitsShape  = ofSuits.family(2, 6, 8)                        // mode, unseen cards, sequences
	suitsRuns   = ofSuits.family(2, 3, 14)                       // mode, unseen cards, runs
	suitsLate   = ofSuits.family(6, 2, 5)                        // rows left, whether it has unseen cards, sequences
	suitsDig    = ofSuits.family(6, 6, 3)                        // unseen cards, spaces that clearing it takes, spaces
	suitsTop    = ofSuits.family(ranks, 2, 1)                    // rank of a top card, whether another column has it too
	suitsKing   = ofSuits.family(2, 6, 4)                        // mode, unseen cards and sequences under a king
	suitsFresh  = ofSuits.family(6, 3, 1)                        // unseen cards under one that has just turned up, spaces
	rankBalance = ofSuits.family(2*4, 5, 5)                      // mode and unseen bases, sequences that need the base, that offer it
	rankReady   = ofSuits.family(3, 3, 3)                        // of those, needing it on top, offering it on top, needing it next
	suitNear    = ofSuits.family(2, 7, 7)                        // mode, ranks of a suit in the top sequences, in the top two
	suitSeen    = ofSuits.family(ranks+1, 7, 1)                  // ranks of a suit in view, its longest run
	suitWhole   = ofSuits.family(2, levels+1, 3)                 // mode, the level down to which a whole suit lies, spaces
	suitsOuts   = ofSuits.family(10, 3, 1)                       // the share of unseen cards that could move, spaces
	suitsReady  = ofSuits.family(5, 5, 3)                        // columns that can be emptied, and turned up; spaces
	rowsSpaces  = ofSuits.family(6, 4, 3)                        // rows left, spaces, what ends the turn
	rowsHidden  = ofSuits.family(6, 23, 1)                       // rows left, unseen cards in the columns
	rowsHome    = ofSuits.family(6, 9, 1)                        // rows left, suits at home
	rowsBreaks  = ofSuits.family(6, 20, 1)                       // rows left, sequences
)

// A run's level is the number of sequences that lie on its own. Deeper ones count as the last level.
const levels = 3

// How near the lowest card of a run is to taking another card. Between these two, it is one more than its level.
const (
	onTop  = 0
	farEnd = levels + 1
)

// run is cards of one suit that lift together.
type run struct {
	high    rules.Card
	under   rules.Rank // of the seen card beneath, or 0
	length  uint8
	footing footing
	level   uint8
	place   uint8 // in its sequence, from the top
}

// column is what a column holds. Its runs are a part of those in the scan, from the top down.
type column struct {
	from, to, hidden int
	fresh            bool // its top card has just turned up
}

// suitScan is where the runs lie. Each nearness is stored as farEnd+1 less its value, so that 0 means none.
type suitScan struct {
	runs           [2 * 52]run
	columns        [15]column
	faceEnd        [faces]uint8
	rankEnd        [ranks + 2]uint8
	tops           [ranks + 2]uint8
	ends           [ranks + 2]uint8         // the sequences that end in each rank
	heads          [ranks + 1][levels]uint8 // and those that start with it and lie on something
	ranksOfSuit    [4][levels + 1]uint16
	longest        [4]uint8
	spaces, hidden int
}

// readSuits lists the features of a game in which whole suits go home.
func (r *reader) readSuits() {
	var scan suitScan
	columns := scan.columns[:len(r.columns)]
	at := 0
	for i, p := range r.columns {
		columns[i] = r.scanColumn(&scan, p, at)
		at = columns[i].to
	}
	mode, rows := bit(r.dealing), (len(r.state.Cards(theHand))+r.Draw-1)/r.Draw
	sequences, fresh, toEmpty, toTurnUp := 0, false, 0, 0
	for _, c := range columns {
		switch runs := scan.runs[c.from:c.to]; {
		case c.fresh:
			fresh = true
			r.add(suitsFresh.of(c.hidden-1, scan.spaces, 0))
		case len(runs) > 0:
			n := r.readRunsOf(&scan, runs, c.hidden, mode)
			sequences += n
			r.add(suitsLate.of(rows, c.hidden, n-1))
			if r.dealing {
				continue
			}
			taken, needed := scan.dig(runs)
			r.add(suitsDig.of(c.hidden, taken+needed, scan.spaces))
			if c.hidden > 0 && needed <= scan.spaces {
				toTurnUp++
			} else if taken == 0 && needed <= scan.spaces {
				toEmpty++
			}
		}
	}
	r.readRanks(&scan, mode)
	r.readWholeSuits(&scan, mode)
	if !r.dealing {
		r.add(suitsReady.of(toEmpty, toTurnUp, scan.spaces))
	}
	r.add(rowsSpaces.of(rows, scan.spaces, 2*mode+bit(fresh)))
	r.add(rowsHidden.of(rows, (scan.hidden+1)/2, 0))
	r.add(rowsBreaks.of(rows, sequences/2, 0))
	home := 0
	for _, p := range r.foundations {
		home += len(r.state.Cards(p)) / ranks
	}
	r.add(rowsHome.of(rows, home, 0))
}

// scanColumn adds a column's runs to the scan, from the given index on.
func (r *reader) scanColumn(scan *suitScan, p rules.Pile, at int) column {
	cards := r.state.Cards(p)
	c := column{from: at, hidden: int(r.unseenAtBottom[p])}
	c.fresh = c.hidden > 0 && c.hidden == len(cards)
	scan.hidden, scan.spaces = scan.hidden+c.hidden, scan.spaces+bit(len(cards) == 0)
	var level, place uint8
	for top := len(cards) - 1; top >= c.hidden; at++ {
		low, i := cards[top].Face(), top
		for i > c.hidden && cards[i-1].Face() == cards[i].Face()+1 {
			i--
		}
		u := &scan.runs[at]
		u.high, u.length, u.footing, u.level, u.place = cards[i].Face(), uint8(top-i+1), onNothing, level, place
		switch {
		case i > c.hidden:
			if u.under, u.footing = cards[i-1].Rank(), loose; u.under == u.high.Rank()+1 {
				u.footing = built
			}
		case i > 0:
			u.footing = onFaceDown
		}
		scan.note(u, low)
		if top, place = i-1, place+1; u.footing != built {
			level, place = level+1, 0
		}
	}
	c.to = at
	return c
}

// note counts what a run offers to other cards, and what it needs of them.
func (scan *suitScan) note(u *run, low rules.Card) {
	near := farEnd - min(u.level, levels)
	if u.level == 0 && u.place == 0 {
		near = farEnd + 1 - onTop
		scan.tops[low.Rank()]++
	}
	scan.faceEnd[low] = max(scan.faceEnd[low], near)
	if u.place == 0 {
		scan.rankEnd[low.Rank()] = max(scan.rankEnd[low.Rank()], near)
		scan.ends[low.Rank()]++
	}
	if u.footing != built {
		scan.heads[u.high.Rank()][min(u.level, levels-1)]++
	}
	suit := low.Suit()
	scan.ranksOfSuit[suit][min(u.level, levels)] |= (1<<u.length - 1) << low.Rank()
	scan.longest[suit] = max(scan.longest[suit], u.length)
}

// readRunsOf reads the runs of a column, and returns the number of its sequences.
func (r *reader) readRunsOf(scan *suitScan, runs []run, hidden, mode int) (sequences int) {
	sequences = int(runs[len(runs)-1].level) + 1
	for i := range runs {
		u := &runs[i]
		rank, level := int(u.high.Rank()), min(int(u.level), levels-1)
		r.add(runSpan.of(rank-1, int(u.length)-1, 0))
		r.add(runFooting.of(mode*int(footings)+int(u.footing), rank-1, level))
		base := farEnd + 2
		if rank < ranks {
			base = int(scan.rankEnd[rank+1])
			r.add(runJoin.of((mode*2+bit(u.footing == built))*levels+level, int(scan.faceEnd[u.high+1]), int(r.hidden[u.high+1])))
		} else if u.footing != onNothing {
			r.add(suitsKing.of(mode, hidden, sequences-1-int(u.level)))
		}
		if u.footing == built {
			continue
		}
		r.add(runBase.of((mode*3+max(0, int(u.footing-onNothing+1)))*levels+level, base, int(u.place)))
		if u.under != 0 {
			r.add(runBreak.of(mode*levels+level, max(0, int(u.under)-rank+3), 0))
		}
	}
	r.add(suitsShape.of(mode, hidden, sequences-1))
	r.add(suitsRuns.of(mode, (hidden+2)/3, len(runs)-1))
	return sequences
}

// dig estimates what it takes to move all the runs off a column, with each top card used once:
// the spaces that stay filled, and the most that are needed at one time.
func (scan *suitScan) dig(runs []run) (taken, needed int) {
	tops, waiting := scan.tops, 0
	tops[runs[0].high.Rank()+1-rules.Rank(runs[0].length)]--
	for i := range runs {
		u := &runs[i]
		switch base := u.high.Rank() + 1; {
		case tops[base] > 0:
			needed = max(needed, taken+bits.Len(uint(waiting)))
			tops[base]--
			tops[base-rules.Rank(u.length)]++
			waiting = 0
		case u.footing == built:
			waiting++
		default:
			taken++
			needed, waiting = max(needed, taken+bits.Len(uint(waiting))), 0
			tops[base-rules.Rank(u.length)]++
		}
	}
	return taken, needed
}

// readRanks compares, for each rank, the sequences that need a base with those that offer one.
func (r *reader) readRanks(scan *suitScan, mode int) {
	outs := 0
	for rank := 1; rank <= ranks; rank++ {
		heads, offered := &scan.heads[rank], int(scan.tops[rank+1])
		if rank < ranks {
			r.add(rankBalance.of(mode*4+min(3, (r.hiddenOfRank[rank+1]+1)/2), int(heads[0]+heads[1]+heads[2]), int(scan.ends[rank+1])))
		}
		if r.dealing {
			continue
		}
		if offered > 0 {
			outs += r.hiddenOfRank[rank]
		}
		if rank < ranks {
			r.add(rankReady.of(int(heads[0]), offered, int(heads[1])))
		}
		if tops := int(scan.tops[rank]); tops > 0 {
			r.add(suitsTop.of(rank-1, tops-1, 0))
		}
	}
	if !r.dealing {
		r.add(suitsOuts.of(12*outs/max(1, r.hiddenOfRank[0]), scan.spaces, 0))
	}
}

// readWholeSuits reads how near each suit is to being complete.
func (r *reader) readWholeSuits(scan *suitScan, mode int) {
	for suit, byLevel := range &scan.ranksOfSuit {
		var within [levels + 1]int
		all := uint16(0)
		for level, set := range byLevel {
			all |= set
			within[level] = bits.OnesCount16(all)
		}
		if all == 0 {
			continue
		}
		r.add(suitNear.of(mode, within[0]/2, within[1]/2))
		r.add(suitSeen.of(within[levels], int(scan.longest[suit])/2, 0))
		for level, n := range within {
			if n == ranks {
				r.add(suitWhole.of(mode, level, scan.spaces))
				break
			}
		}
	}
}
