package rules

// Four Kings counts up to the kings by ones, twos, threes and fours.
var fourKings = define(Game{
	id: "four-kings", name: "Four Kings", packs: 1,
	piles: piles(
		several(4, Index, pile{lift: nothing}),
		counting(2, 1), counting(4, 2), counting(6, 3), counting(8, 4),
		hand(), wastes(1)),
	hand: turnedToWaste(2),
	deal: func(d *dealer) {
		for r := Ace; r <= 4; r++ {
			d.takeOut(ofRank(r), Index.Pile(int(r)))
		}
		for r := Ace; r <= 4; r++ {
			d.takeOut(ofRank(2*r), Foundation.Pile(int(r)))
		}
	},
	finish:  FinishOnRequest,
	pruning: Pruning{HandTurns: true},
})
