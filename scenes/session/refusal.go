package session

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/wording"
	"solitaire/scenes/table"
)

// cause is why a gesture or a command does nothing. It is the key of its sentence in the catalogue.
type cause msg.Key

const (
	none              cause = ""
	againstRules      cause = "rule" // The sentence is that of the rule.
	nowhereToGo       cause = "refusal.nowhereToGo"
	onlyDiscard       cause = "refusal.onlyDiscard"
	changesNothing    cause = "refusal.changesNothing"
	coveredOnWaste    cause = "refusal.coveredOnWaste"
	noSeries          cause = "refusal.noSeries"
	notOntoHand       cause = "refusal.notOntoHand"
	handIsTurned      cause = "refusal.handIsTurned"
	handIsEmpty       cause = "refusal.handIsEmpty"
	noHand            cause = "refusal.noHand"
	nothingToUndo     cause = "refusal.nothingToUndo"
	nothingToRedo     cause = "refusal.nothingToRedo"
	alreadyWon        cause = "refusal.alreadyWon"
	noMovesLeft       cause = "refusal.noMovesLeft"
	eachCardIsAChoice cause = "refusal.eachCardIsAChoice"
	twinsCompete      cause = "refusal.twinsCompete"
	nothingGoesHome   cause = "refusal.nothingGoesHome"
	lessonWaits       cause = "refusal.lessonWaits"
	notTheLessonsMove cause = "refusal.notTheLessonsMove"
	notInALesson      cause = "refusal.notInALesson"
	nothingHidden     cause = "refusal.nothingHidden"
	nothingOnShow     cause = "refusal.nothingOnShow"
)

// Refusal is why the player cannot do something. The zero Refusal is none.
type Refusal struct {
	Cards table.Run // that it is about, if any

	cause cause
	to    rules.Pile // where they were put, if anywhere
	card  rules.Card // the lowest of them
	rule  error      // of againstRules
}

func refuse(r Refusal) Outcome { return Outcome{Changed: true, Refusal: r} }

// Given reports whether there is a refusal.
func (r Refusal) Given() bool { return r.cause != none }

// Move returns as much as there is of the move that was refused.
func (r Refusal) Move() rules.Move {
	return rules.Move{From: r.Cards.Pile, To: r.to, Count: uint8(r.Cards.Count)}
}

// Message words the refusal.
func (r Refusal) Message() msg.Message {
	if r.cause == againstRules {
		return wording.Refusal(r.rule)
	}
	return msg.Of(msg.Key(r.cause)).With("card", wording.Card(r.card))
}
