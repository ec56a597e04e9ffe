package rules

// Beleaguered Castle starts with its aces up, and has only spaces to work with.
var beleagueredCastle = define(Game{
	id: "beleaguered-castle", name: "Beleaguered Castle", packs: 1,
	piles: piles(
		tableau(8, pile{build: downAnySuit, space: everyCard}),
		foundations(4, upInSuit)),
	deal: func(d *dealer) {
		d.acesUp()
		d.across(48)
	},
	safe:    whenEverySuitIsClose,
	finish:  FinishByItself,
	pruning: Pruning{SafeCards: true, Starters: true},
})
