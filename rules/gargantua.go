package rules

// Gargantua is Klondike with two packs in which a column's face-up cards move
// as a unit.
var gargantua = define(Game{
	id: "gargantua", name: "Gargantua", packs: 2,
	piles: doubleKlondike(lift{most: anyRun, whole: true}),
	deal:  (*dealer).triangle,
	safe:  whenSuitAndOtherColourAreClose,
})

var gargantuaClassic = gargantua.vary("gargantua-classic", "Classic", 1, doubleKlondike(lift{most: anyRun}))

func doubleKlondike(l lift) []pile {
	return piles(
		tableau(9, pile{build: downByColour, space: kings, lift: l}),
		foundations(8, upInSuit), hand(), wastes(1))
}

func whenSuitAndOtherColourAreClose(s *State, _ Pile, c Card) bool {
	home := s.reached()
	return min(home[c.Suit()], home.otherColour(c.Suit())) >= s.height(c)-1
}
