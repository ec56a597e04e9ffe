package fair

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/solver"
	"solitaire/rules/wording"
)

// Reason is a fact that explains why a move is good. Its cards have all been seen.
type Reason struct {
	Purpose     Purpose
	Card, Other rules.Card
	Count       int
}

// Purpose is the kind of fact. It is the key of its sentence in the catalogue.
type Purpose msg.Key

// The purposes.
const (
	NoPurpose Purpose = ""

	// Of a draw or a redeal.
	OnlyMove       Purpose = "reason.onlyMove"
	ReachesCard    Purpose = "reason.reachesCard"
	NothingTurnsUp Purpose = "reason.nothingTurnsUp"
	HandComesRound Purpose = "reason.handComesRound"
	HasNoPlace     Purpose = "reason.hasNoPlace"
	KeepsSpace     Purpose = "reason.keepsSpace"
	KeepsUncovered Purpose = "reason.keepsUncovered"
	KeepsForLater  Purpose = "reason.keepsForLater"

	// Of a choice among wastes.
	OnSameRank    Purpose = "reason.onSameRank"
	OnFollower    Purpose = "reason.onFollower"
	OnEmptyWaste  Purpose = "reason.onEmptyWaste"
	OnLaterCard   Purpose = "reason.onLaterCard"
	OnSpareCard   Purpose = "reason.onSpareCard"
	OnFewestCards Purpose = "reason.onFewestCards"

	// Of any other move.
	CompletesSuit    Purpose = "reason.completesSuit"
	StartsFoundation Purpose = "reason.startsFoundation"
	GoesHomeSafely   Purpose = "reason.goesHomeSafely"
	TurnsUpCard      Purpose = "reason.turnsUpCard"
	PlaysInARow      Purpose = "reason.playsInARow"
	MakesSpaceFor    Purpose = "reason.makesSpaceFor"
	MakesSpace       Purpose = "reason.makesSpace"
	FreesCard        Purpose = "reason.freesCard"
	MakesPlaceFor    Purpose = "reason.makesPlaceFor"
	DigsForCard      Purpose = "reason.digsForCard"
	DigsForFaceDown  Purpose = "reason.digsForFaceDown"
	JoinsSuit        Purpose = "reason.joinsSuit"
	FillsSpace       Purpose = "reason.fillsSpace"
	FreesCell        Purpose = "reason.freesCell"
	SparesHand       Purpose = "reason.sparesHand"
	GoesHome         Purpose = "reason.goesHome"
	AwaitsCards      Purpose = "reason.awaitsCards"
	StaysOutOfWaste  Purpose = "reason.staysOutOfWaste"
	BuildsRun        Purpose = "reason.buildsRun"
)

// Message gives the reason as a sentence. It is the zero Message if there is no purpose.
func (r Reason) Message() msg.Message {
	return msg.Count(msg.Key(r.Purpose), r.Count).With("card", wording.Card(r.Card)).With("other", wording.Card(r.Other))
}

// Why gives a sentence for the first move, or for there being none.
func (a Advice) Why() msg.Message {
	switch wins := a.Verdict == solver.Won; {
	case len(a.Moves) > 0 && a.Reasons[0].Purpose != NoPurpose:
		return a.Reasons[0].Message()
	case len(a.Moves) > 0 && wins:
		return msg.Of("advice.wins")
	case len(a.Moves) > 0:
		return msg.Of("advice.best")
	case wins:
		return msg.Of("advice.won")
	case a.Verdict == solver.Lost:
		return msg.Of("advice.lost")
	}
	return msg.Of("advice.nothing")
}
