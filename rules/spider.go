package rules

// Spider builds in any suit, but moves only runs of one suit. It declares no
// pruning: a finished suit may still be needed to hold a column or a card.
var spider = define(Game{
	id: "spider", name: "Spider", ruleSet: "Four suits", newcomers: "spider-one", packs: 2,
	piles: piles(
		tableau(10, pile{build: downAnySuit, space: everyCard, lift: lift{runs: true, inSuit: true}}),
		several(8, Foundation, pile{space: kings, wholeSuit: true, lift: nothing}),
		hand()),
	hand: handRule{faceDown: true, draw: 10, to: everyColumn},
	deal: func(d *dealer) {
		d.across(54)
		for _, cards := range d.piles {
			turnDown(cards)
		}
	},
	finish:  FinishByItself,
	scoring: ByMoves,
})

var spiderTwo = spider.vary("spider-two", "Two suits", func(v *Game) { v.suits = 2 })

var spiderOne = spider.vary("spider-one", "One suit", func(v *Game) { v.suits = 1 })
