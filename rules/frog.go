package rules

// Frog ignores suits: the game is which of five wastes gets each card.
var frog = define(Game{
	id: "frog", name: "Frog", packs: 2,
	piles: piles(
		several(1, Stock, pile{}), wastes(5),
		foundations(8, builds(up, anySuit)), hand()),
	hand: turnedAndPlaced,
	deal: func(d *dealer) {
		started := 0
		for len(d.cards(theStock)) < 13 {
			if aces.has(d.pack[0]) {
				started++
				d.next(Foundation.Pile(started))
			} else {
				d.next(theStock)
			}
		}
		if started == 0 {
			d.takeOut(aces, Foundation.Pile(1))
		}
	},
	finish:  FinishOnRequest,
	pruning: Pruning{Starters: true},
})
