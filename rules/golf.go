package rules

// Golf clears the tableau onto one foundation, a rank up or down at a time.
var golf = define(Game{
	id: "golf", name: "Golf", packs: 1, clear: Tableau,
	piles: golfPiles(func(under, card Rank) bool { return under != King && upOrDown(under, card) }),
	deal: func(d *dealer) {
		d.across(35)
		d.next(Foundation.Pile(1))
	},
})

var golfQueens = golf.vary("golf-queens", "Queens on kings", 0, golfPiles(upOrDown))

var golfWrap = golf.vary("golf-wrap", "Wrap-around", 0, golfPiles(func(under, card Rank) bool {
	return upRound(under, card) || downRound(under, card)
}))

func golfPiles(step func(under, card Rank) bool) []pile {
	return piles(
		tableau(7, pile{}),
		several(1, Foundation, pile{build: builds(step, anySuit), discard: true}),
		several(1, Hand, pile{blind: true}))
}
