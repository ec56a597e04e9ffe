package rules

// Harp is Klondike with two packs in which only top cards move.
var harp = define(Game{
	id: "harp", name: "Harp", packs: 2, redeals: 3,
	piles: doubleKlondike(lift{
		most: runIntoSpace,
		why:  "only the top card moves, or a king's run into an empty column",
	}),
	deal: (*dealer).triangle,
	safe: whenSuitAndOtherColourAreClose,
})

func runIntoSpace(s *State, to Pile) int {
	if s.Top(to) == 0 {
		return anyRun(s, to)
	}
	return 1
}
