package rules

// Harp is Klondike with two packs in which only top cards move.
var harp = define(Game{
	id: "harp", name: "Harp", packs: 2,
	piles:   nineColumns(lift{runs: true, intoSpace: true}),
	hand:    turnedToWaste(3),
	deal:    (*dealer).triangle,
	safe:    whenSuitAndOtherColourAreClose,
	finish:  FinishByItself,
	pruning: Pruning{SafeCards: true, Starters: true, HandTurns: true},
})
