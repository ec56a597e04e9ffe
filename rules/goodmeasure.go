package rules

// Good Measure never fills a space, so the deal puts the kings out of the way.
var goodMeasure = define(Game{
	id: "good-measure", name: "Good Measure", packs: 1,
	piles: piles(
		tableau(10, pile{build: downAnySuit}),
		foundations(4, upInSuit)),
	deal: func(d *dealer) {
		d.takeOut(aces, Foundation.Pile(1))
		d.takeOut(aces, Foundation.Pile(2))
		d.across(50)
		d.buryKings()
	},
	safe:    whenEverySuitIsClose,
	finish:  FinishByItself,
	pruning: Pruning{SafeCards: true, Starters: true, BuriedCards: true},
})
