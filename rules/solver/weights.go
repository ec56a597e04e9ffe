package solver

import "solitaire/rules"

// pileWeights price the features of a pile.
type pileWeights struct {
	used       int32 // the pile is not empty
	card       int32 // each card
	height     int32 // each step of each card's height
	hidden     int32 // each face-down card
	loose      int32 // each card that is not built on the one beneath
	blocks     int32 // each card above a lower one
	blocksSuit int32 // each card above a lower one of its suit
	inverted   int32 // each pair of cards with the higher above
	wanted     int32 // each card above one that a foundation takes
	buried     int32 // each card above another, times how low that one is
}

// weights steer a search. They cannot change a verdict, only how soon it comes.
type weights struct {
	tableau, waste, reserve, hand pileWeights
	detour                        int32
}

func (w *weights) of(kind rules.Kind) *pileWeights {
	switch kind {
	case rules.Tableau:
		return &w.tableau
	case rules.Waste:
		return &w.waste
	case rules.Hand:
		return &w.hand
	}
	return &w.reserve
}

func weightsFor(*rules.Game) *weights {
	return &weights{
		tableau: pileWeights{used: 100, card: 60, hidden: 100, loose: 60, blocks: 40, blocksSuit: 40, wanted: 15},
		waste:   pileWeights{card: 140, blocks: 20, blocksSuit: 40, inverted: 5},
		reserve: pileWeights{card: 180},
		hand:    pileWeights{card: 140},
		detour:  10,
	}
}
