package rules

// Golf clears the tableau onto one foundation, a rank up or down at a time.
var golf = define(Game{
	id: "golf", name: "Golf", packs: 1, clears: true, strokes: true,
	piles: golfPiles(func(under, card Rank) bool { return under != King && upOrDown(under, card) }),
	hand:  handRule{faceDown: true, draw: 1, to: Foundation.Pile(1)},
	deal: func(d *dealer) {
		d.across(35)
		d.next(Foundation.Pile(1))
	},
	finish:  FinishByHand,
	pruning: Pruning{SpareDraws: true, ScarceRanks: true},
})

var golfQueens = golf.vary("golf-queens", "Queens on kings", func(v *Game) { v.piles = golfPiles(upOrDown) })

var golfWrap = golf.vary("golf-wrap", "Wrap-around", func(v *Game) { v.piles = golfPiles(upOrDownRound) })

func golfPiles(step func(under, card Rank) bool) []pile {
	return piles(tableau(7, pile{}), discardFoundation(step), hand())
}
