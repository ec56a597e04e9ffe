package rules

// TriPeaks is cleared as Golf is, but its cards cover one another and turn up as they are freed.
var triPeaks = define(Game{
	id: "tripeaks", name: "TriPeaks", alsoCalled: []string{"Three Peaks"}, packs: 1, clears: true,
	piles: piles(
		places(
			"   *     *     *   ",
			"  * *   * *   * *  ",
			" * * * * * * * * * ",
			"* * * * * * * * * *"),
		discardFoundation(upOrDownRound), hand()),
	hand: handRule{faceDown: true, draw: 1, to: Foundation.Pile(1)},
	deal: func(d *dealer) {
		d.fillPlaces()
		for _, cards := range d.piles {
			turnDown(cards)
		}
		d.next(Foundation.Pile(1))
	},
	finish:  FinishByHand,
	scoring: ByRuns,
	pruning: Pruning{SpareDraws: true, ScarceRanks: true},
})
