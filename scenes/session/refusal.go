package session

import (
	"solitaire/rules"
	"solitaire/scenes/table"
)

// cause is why a gesture or a command does nothing.
type cause uint8

const (
	none cause = iota
	againstRules
	nowhereToGo
	onlyDiscard
	changesNothing
	coveredOnWaste
	notOntoHand
	handIsTurned
	handIsEmpty
	noHand
	nothingToUndo
	nothingToRedo
	alreadyWon
	noMovesLeft
	eachCardIsAChoice
	twinsCompete
	nothingGoesHome
	nothingHidden
	nothingOnShow
	noSeries
	lessonWaits
	notTheLessonsMove
	notInALesson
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
