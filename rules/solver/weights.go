package solver

import "solitaire/rules"

// pileWeights price a pile. A card's height is its place on a foundation, and
// it is loose if it lies on a card that it could not have been built on.
type pileWeights struct {
	used, bottom          int32 // the pile is not empty; the height of its first card
	card, height          int32 // each card; its height
	hidden, deep          int32 // each face-down card; each card above one
	wanted, buried        int32 // each card above one that can go home; above a low one
	loose, rise, drop     int32 // each loose card; how far above or below the card under it
	next, same, suited    int32 // a card on one a step higher; as high; higher and of its suit
	blocks, looseBlocks   int32 // a card somewhere above a lower one; and loose
	blocksSuit, looseSuit int32 // a card somewhere above a lower one of its suit; and loose
	blocksBase, inverted  int32 // a loose card above one that it fits; each pair out of order
}

// weights steer a search. They cannot change a verdict, only how soon it comes.
type weights struct {
	tableau, waste, reserve pileWeights

	cramped      int32 // divided by one more than the empty columns and cells
	choice, room int32 // each face that a foundation takes; that a column takes
	detour       int32 // each move so far that sent no card home
	advanced     int32 // the candidate begins by advancing the talon
	retried      int32 // each doubling of the times that this card was tried on this one
	tolerance    int32 // a stage is served again while its candidates worsen by less than this
	greedyNodes  int32 // for this many nodes, take the best candidate of any stage
}

// heuristics are all that the solver is told about a game beyond its declaration.
type heuristics struct {
	weights
	lossTest lossTest // may be nil
}

func (w *weights) weightsOf(kind rules.Kind) *pileWeights {
	switch kind {
	case rules.Tableau:
		return &w.tableau
	case rules.Waste:
		return &w.waste
	case rules.Cell, rules.Stock:
		return &w.reserve
	}
	return nil
}

func heuristicsOf(g *rules.Game) *heuristics {
	s := &heuristics{weights: untuned}
	if w, ok := tuned[g.ID()]; ok {
		s.weights = w
	} else if w, ok := tuned[g.Family().ID()]; ok {
		s.weights = w
	}
	switch g.ID() {
	case "golf", "golf-queens", "golf-wrap":
		s.lossTest = rankRunsShort
	case "good-measure":
		s.lossTest = cardStaysBuried
	}
	return s
}
