package rules

// Four Kings counts up to the kings by ones, twos, threes and fours.
var fourKings = define(Game{
	id: "four-kings", name: "Four Kings", packs: 1, redeals: 2,
	piles: piles(
		several(4, Index, pile{}),
		countingBy(1), countingBy(2), countingBy(3), countingBy(4),
		hand(), wastes(1)),
	deal: func(d *dealer) {
		for r := Ace; r <= 4; r++ {
			d.takeOut(ofRank(r), Index.Pile(int(r)))
		}
		for r := Ace; r <= 4; r++ {
			d.takeOut(ofRank(2*r), Foundation.Pile(int(r)))
		}
	},
})

func countingBy(n Rank) []pile {
	step := func(under, card Rank) bool { return under != King && card == under.plus(n) }
	return several(1, Foundation, pile{build: builds(step, anySuit), space: ofRank(2 * n)})
}
