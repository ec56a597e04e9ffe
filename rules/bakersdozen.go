package rules

// Baker's Dozen is Good Measure with thirteen columns and no ace up.
var bakersDozen = define(Game{
	id: "bakers-dozen", name: "Baker's Dozen", packs: 1,
	piles: piles(
		tableau(13, pile{build: downAnySuit}),
		foundations(4, upInSuit)),
	deal: func(d *dealer) {
		d.across(52)
		d.buryKings()
	},
	safe:    whenEverySuitIsClose,
	finish:  FinishByItself,
	pruning: Pruning{SafeCards: true, Starters: true, BuriedCards: true},
})
