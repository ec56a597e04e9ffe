package fair

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/solver"
	"solitaire/rules/wording"
)

// Reason is a fact that explains why a move is good. Its cards have all been seen.
type Reason struct {
	Purpose     Purpose
	Card, Other rules.Card
	For         rules.Card // what a card or a place is kept for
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
	ColumnsCanWait Purpose = "reason.columnsCanWait"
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

	// Of a draw or a redeal that passes nothing up, where every card counts.
	ReachesPartner  Purpose = "reason.reachesPartner"
	HasNoPartner    Purpose = "reason.hasNoPartner"
	BringsWasteBack Purpose = "reason.bringsWasteBack"

	// Of one that passes up the pair of Card and Other.
	KeptForPartner    Purpose = "reason.keptForPartner"
	SavesLastPartner  Purpose = "reason.savesLastPartner"
	PairsLater        Purpose = "reason.pairsLater"
	PairClearsNothing Purpose = "reason.pairClearsNothing"
	LooksBeforePair   Purpose = "reason.looksBeforePair"
	WaitsToPair       Purpose = "reason.waitsToPair"

	// Of one that passes up a play of Card.
	KeepsPlaceFor   Purpose = "reason.keepsPlaceFor"
	PlaysAfter      Purpose = "reason.playsAfter"
	PlaysLater      Purpose = "reason.playsLater"
	LooksBeforePlay Purpose = "reason.looksBeforePlay"
	WaitsToPlay     Purpose = "reason.waitsToPlay"

	// Of a pair, or a card that needs no partner.
	NeedsNoPartner Purpose = "reason.needsNoPartner"
	FreesSeveral   Purpose = "reason.freesSeveral"
	FreesTwo       Purpose = "reason.freesTwo"
	FreesForPair   Purpose = "reason.freesForPair"
	FreesOne       Purpose = "reason.freesOne"
	LastPartner    Purpose = "reason.lastPartner"
	ClearsTwo      Purpose = "reason.clearsTwo"
	PairsInPassing Purpose = "reason.pairsInPassing"
	PairsFromWaste Purpose = "reason.pairsFromWaste"
	NotNeeded      Purpose = "reason.notNeeded"
	ThinsWaste     Purpose = "reason.thinsWaste"

	// Of a card that leaves a place.
	ClearsTable Purpose = "reason.clearsTable"
	ClearsPeak  Purpose = "reason.clearsPeak"
	TurnsUpTwo  Purpose = "reason.turnsUpTwo"
	RunTurnsUp  Purpose = "reason.runTurnsUp"
	LetsFollow  Purpose = "reason.letsFollow"

	// Of a group.
	FreesForHome     Purpose = "reason.freesForHome"
	UncoversBase     Purpose = "reason.uncoversBase"
	UncoversToTurnUp Purpose = "reason.uncoversToTurnUp"
	OffersBase       Purpose = "reason.offersBase"
	SwapsBase        Purpose = "reason.swapsBase"
	TakesSpace       Purpose = "reason.takesSpace"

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
	EarnsMoney       Purpose = "reason.earnsMoney"
	AwaitsCards      Purpose = "reason.awaitsCards"
	StaysOutOfWaste  Purpose = "reason.staysOutOfWaste"
	BuildsRun        Purpose = "reason.buildsRun"
)

// Message gives the reason as a sentence. It is the zero Message if there is no purpose.
func (r Reason) Message() msg.Message {
	return msg.Count(msg.Key(r.Purpose), r.Count).With("card", wording.Card(r.Card)).With("other", wording.Card(r.Other)).With("for", wording.Card(r.For))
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

// Chance is how often following the advice wins, in thousandths.
type Chance int

// Certain is the chance of a line that wins.
const Certain Chance = player.Certain

// simpleOdds are the fractions that a chance is told by, in rising order.
var simpleOdds = [...]struct{ wins, games Chance }{
	{1, 100}, {1, 50}, {1, 30}, {1, 20}, {1, 15}, {1, 10}, {1, 8}, {1, 6}, {1, 5}, {1, 4}, {1, 3}, {2, 5}, {4, 9},
	{1, 2}, {5, 9}, {3, 5}, {2, 3}, {7, 10}, {3, 4}, {4, 5}, {6, 7}, {9, 10}, {19, 20}, {49, 50},
}

// Message gives the chance as a person would say it: "about 1 in 3".
func (c Chance) Message() msg.Message {
	switch {
	case c <= 0:
		return msg.Of("chance.none")
	case c >= Certain:
		return msg.Of("chance.certain")
	case c < Certain/200:
		return msg.Of("chance.tiny")
	}
	miss := func(i int) Chance {
		share := Certain * simpleOdds[i].wins / simpleOdds[i].games
		return max(share-c, c-share)
	}
	i := 0
	for i+1 < len(simpleOdds) && miss(i+1) < miss(i) {
		i++
	}
	return msg.Of("chance.about").Int("wins", int(simpleOdds[i].wins)).Int("games", int(simpleOdds[i].games))
}
