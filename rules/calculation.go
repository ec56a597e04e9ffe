package rules

// Calculation counts as Four Kings does, with four wastes to plan in.
var calculation = define(Game{
	id: "calculation", name: "Calculation", packs: 1,
	piles: piles(
		wastes(4),
		counting(Ace, 1), counting(2, 2), counting(3, 3), counting(4, 4),
		hand()),
	hand: turnedAndPlaced,
	deal: func(d *dealer) {
		for r := Ace; r <= 4; r++ {
			d.takeOut(ofRank(r), Foundation.Pile(int(r)))
		}
	},
	finish: FinishOnRequest,
})
