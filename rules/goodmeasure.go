package rules

import "slices"

// Good Measure never fills a space, so the deal puts the kings out of the way.
var goodMeasure = define(Game{
	id: "good-measure", name: "Good Measure", packs: 1,
	piles: piles(
		tableau(10, pile{build: builds(down, anySuit)}),
		foundations(4, upInSuit)),
	deal: func(d *dealer) {
		d.takeOut(aces, Foundation.Pile(1))
		d.takeOut(aces, Foundation.Pile(2))
		d.across(50)
		d.buryKings()
	},
	safe: func(s *State, _ Pile, c Card) bool { return s.reached().everySuit() >= s.height(c)-2 },
})

func (d *dealer) buryKings() {
	for _, cards := range d.piles {
		slices.SortStableFunc(cards, func(a, b Card) int { return int(b.Rank()/King) - int(a.Rank()/King) })
	}
}
