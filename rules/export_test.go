package rules

// BakersDozen is the twelfth game, which only the tests know. It shows that a
// declaration is all that the rules, the solver and the table need.
var BakersDozen = define(Game{
	id: "bakers-dozen", name: "Baker's Dozen", packs: 1,
	piles: piles(
		tableau(13, pile{build: builds(down, anySuit)}),
		foundations(4, upInSuit)),
	deal: func(d *dealer) {
		d.across(52)
		d.buryKings()
	},
	safe: goodMeasure.safe,
})
