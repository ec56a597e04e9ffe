package fair

import (
	"strconv"
	"strings"

	"solitaire/rules/solver"
)

var sentences = [...]string{
	OnlyMove:       "Nothing else can be played.",
	ReachesCard:    "Going on through the hand brings up the {card}, which can be played.",
	NothingTurnsUp: "No other move turns up a card, so it is time to use the hand.",
	HandComesRound: "The hand comes round again, so you can look further before you choose.",
	HasNoPlace:     "The {card} has nowhere else to go.",
	KeepsSpace:     "Discarding the {card} keeps a space for a better card.",
	KeepsUncovered: "Discarding the {card} keeps the place on the {other} open.",
	KeepsForLater:  "Drawing keeps the {card} for a later run.",

	OnSameRank:    "The {card} has the same rank as the {other}, so it hides nothing new.",
	OnFollower:    "The {other} can follow the {card} straight onto a foundation.",
	OnEmptyWaste:  "On an empty waste, the {card} covers nothing.",
	OnLaterCard:   "The {card} is needed sooner than the {other} that it covers.",
	OnSpareCard:   "The {other} can be covered, with {count} more of its rank still to come.",
	OnFewestCards: "Here the {card} covers the fewest cards.",

	CompletesSuit:    "This sends a whole suit home.",
	StartsFoundation: "The {card} starts a foundation.",
	GoesHomeSafely:   "The {card} can go home: keeping it down could not help.",
	TurnsUpCard:      "This turns up a face-down card.",
	PlaysInARow:      "From here you can play {count} cards in a row.",
	MakesSpaceFor:    "This makes room for the {card}.",
	MakesSpace:       "This empties a column.",
	FreesCard:        "This frees the {card} to be played.",
	MakesPlaceFor:    "The {card} can then go on the {other}.",
	DigsForCard:      "This digs down towards the {card}, which can be played.",
	DigsForFaceDown:  "This digs down towards a face-down card.",
	JoinsSuit:        "This makes a run of {count} in one suit, which moves as one.",
	FillsSpace:       "This fills a space, so that the next row can be dealt.",
	FreesCell:        "This empties a free cell.",
	SparesHand:       "This clears the {card} without using a card from the hand.",
	GoesHome:         "The {card} goes home, and is out of the way.",
	AwaitsCards:      "Of the cards still to come, {count} can go on the {card}.",
	StaysOutOfWaste:  "In a column, the {card} will not be buried in the waste.",
	BuildsRun:        "The {card} is in sequence on the {other}.",
}

// String gives the reason as a sentence, or "" if there is none.
func (r Reason) String() string {
	return strings.NewReplacer("{card}", r.Card.Name(), "{other}", r.Other.Name(), "{count}", strconv.Itoa(r.Count)).
		Replace(sentences[r.Purpose])
}

// Why gives a sentence for the first move, or for there being none.
func (a Advice) Why() string {
	switch wins := a.Verdict == solver.Won; {
	case len(a.Moves) > 0 && a.Reasons[0].Purpose != NoPurpose:
		return a.Reasons[0].String()
	case len(a.Moves) > 0 && wins:
		return "This starts a line that wins."
	case len(a.Moves) > 0:
		return "This starts the best line that the coach can find."
	case wins:
		return "The game is won."
	case a.Verdict == solver.Lost:
		return "No line wins from here."
	}
	return "The coach can find nothing useful to do."
}
