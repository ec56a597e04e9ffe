// Package review goes over a game, and tells the player's choices from the luck
// of the cards.
//
// It is given [play.Stretch]es, in which a card is blank until it has been seen,
// and judges each move from its own stretch. So it has no hindsight.
package review

import (
	"cmp"
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
)

// Report is a review, as far as it has got. Until it is done, an undecided point may
// only be waiting for its search.
type Report struct {
	Points   []Point   // the deal, and then one for each of the player's moves
	Mistakes []Mistake // in the order of play
	// Doubt is the move after which no win was found, where that is all that is
	// known of how a game with every card seen was lost. It is no mistake.
	Doubt  *Mistake
	Ending Ending
}

// Point is the game after a move, with its auto-play and the cards that it turned up.
// Its chance is that of the point before, less the cost, plus the luck.
type Point struct {
	Chance     fair.Chance
	Cost, Luck fair.Chance
	Basis      Basis
	beforeLuck fair.Chance // before the first of its cards turned up
}

// Cards returns the chance before and after the point's luck. Auto-play may have cost more since.
func (p Point) Cards() (from, to fair.Chance) {
	return p.beforeLuck, min(max(p.beforeLuck+p.Luck, 0), fair.Certain)
}

// Basis is what a point's chance rests on.
type Basis uint8

// The bases.
const (
	Estimated Basis = iota // some cards are unseen; the chance is 0 only if the seen cards prove it
	Proved
	Undecided // the search found neither a way on nor a proof, so the chance means nothing
)

// Mistake is a move that cost more than the review's own noise.
type Mistake struct {
	Move   int          // as the player counts them, from 1; 0 is the deal's own auto-play
	Cursor int          // the position in which it was made
	Played []rules.Move // several where a run moved a card at a time
	Auto   bool         // it was made for the player, after their own move
	Better fair.Advice
	// The chance with the better move, and with the one that was played.
	Before, After fair.Chance
	Proved        bool       // it lost the game
	Stranded      rules.Card // a card that it left with too few partners, or 0
}

// Cost is the chance that the move gave away.
func (m Mistake) Cost() fair.Chance { return m.Before - m.After }

// Worst returns the three mistakes that cost most, the worst first.
func (r Report) Worst() []Mistake {
	worst := slices.Clone(r.Mistakes)
	slices.SortStableFunc(worst, func(a, b Mistake) int { return cmp.Compare(b.Cost(), a.Cost()) })
	return worst[:min(3, len(worst))]
}

// Swings returns the moves whose cards did most harm, and most good. Either is 0 if none did much.
func (r Report) Swings() (worst, best int) {
	for move, p := range r.Points {
		from, to := p.Cards()
		switch least := margin(max(from, to)); {
		case p.Luck <= -least && p.Luck < r.Points[worst].Luck:
			worst = move
		case p.Luck >= least && p.Luck > r.Points[best].Luck:
			best = move
		}
	}
	return worst, best
}

// Done reports whether the review is complete.
func (r Report) Done() bool { return r.Ending != Unfinished }

// Ending is what there is to say of the whole game.
type Ending uint8

// The endings.
const (
	Unfinished    Ending = iota // the review is not complete
	WonCleanly                  // with no mistake
	WonWithSlips                // in spite of some
	NeverWinnable               // proved by the cards that the deal showed
	LostByMove                  // the worst mistake is proved to have lost it
	CostMost                    // it is lost, and there was a mistake
	Unlucky                     // it is lost, and the choices gave next to nothing away
	NoOneMove                   // it is lost with no mistake, but the choices may have had a part
	StillAlive                  // it was left with a chance
	TooShort                    // the same, after very few moves and no mistake
	NotSure                     // the coach could not tell where it was lost, or whether
)

func (r Report) ending(won, mostlyAsAdvised bool) Ending {
	const fewestMoves = 5
	first, last := r.Points[0], r.Points[len(r.Points)-1]
	clean := len(r.Mistakes) == 0
	switch {
	case won && clean:
		return WonCleanly
	case won:
		return WonWithSlips
	case !clean && r.Mistakes[len(r.Mistakes)-1].Proved:
		return LostByMove
	case first.Basis != Undecided && first.Chance == 0:
		return NeverWinnable
	case r.Doubt != nil || last.Basis == Undecided || clean && slices.ContainsFunc(r.Points, Point.undecided):
		return NotSure
	case last.Chance > 0 && clean && len(r.Points) <= fewestMoves:
		return TooShort
	case last.Chance > 0:
		return StillAlive
	case !clean:
		return CostMost
	case r.gaveLittleAway() && (mostlyAsAdvised || slices.ContainsFunc(r.Points, Point.measurable)):
		return Unlucky
	}
	return NoOneMove
}

func (p Point) undecided() bool { return p.Basis == Undecided }

// measurable reports whether there was chance enough for poor play to show.
func (p Point) measurable() bool { return p.Chance >= fair.Certain/10 }

// gaveLittleAway reports whether the choices, all told, kept four fifths of the
// chance. Shares count, since a game that is seldom won has few points to lose.
func (r Report) gaveLittleAway() bool {
	kept := fair.Certain
	for i, p := range r.Points[1:] {
		if before := r.Points[i].Chance; p.Cost > 0 && before > 0 {
			kept -= kept * min(p.Cost, before) / before
		}
	}
	return kept >= fair.Certain*4/5
}
