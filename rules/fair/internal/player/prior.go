package player

import "solitaire/rules"

// CommonSense returns what each feature is worth to a beginner, in tenths of a
// card sent home. Training starts from it, and so has some wins to learn from.
func CommonSense(g *rules.Game) (worth [Features]int) {
	f := factsOf(g)
	for _, role := range []role{inColumn, overUnseen} {
		inSuit, offSuit := 8, 8
		if f.WholeSuits {
			offSuit = 3
		} else if f.singly && role == overUnseen {
			inSuit, offSuit = -3, -3
		}
		for height := range ranks {
			worth[cardFooting.of(int(role), height, int(builtInSuit))] = inSuit
			worth[cardFooting.of(int(role), height, int(built))] = offSuit
		}
	}
	for n := range wholeFaceDown.a {
		worth[wholeFaceDown.of(n, 0, 0)] = -15 * n
	}
	for n := range wholeHome.a {
		worth[wholeHome.of(n, 0, 0)] = 30 * n
	}
	for spaces := range wholeSpaces.a {
		for hand := range wholeSpaces.b {
			worth[wholeSpaces.of(spaces, hand, 0)] = 15 * spaces
		}
	}
	for n := range wholeDraws.a {
		worth[wholeDraws.of(n, 0, 0)] = 5
	}
	return worth
}
