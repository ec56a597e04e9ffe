package solver

// untuned serves any game that has no weights of its own.
var untuned = weights{
	tableau: pileWeights{used: 100, card: 60, hidden: 100, wanted: 20, loose: 60, blocks: 50, blocksSuit: 60},
	waste:   pileWeights{card: 180, blocks: 20, blocksSuit: 40, inverted: 5},
	reserve: pileWeights{card: 200},
	detour:  15, worn: 15, dive: 40,
}

// tuned holds weights that were fitted to make searches short. An alternative
// rule set with none takes its family's.
var tuned = map[string]weights{
	"forty-thieves": {
		tableau: pileWeights{used: 120, card: 40, buried: 3, loose: 80, blocks: 30, blocksSuit: 80},
		waste:   pileWeights{card: 200, blocksSuit: 40, inverted: 3},
		detour:  15, turned: 80, worn: 15, dive: 50,
	},
	"four-seasons": {
		tableau: pileWeights{
			bottom: 9, card: 41, height: 20, wanted: 32, buried: 17, loose: 49, drop: -6, same: 100, suited: -94,
			blocks: 240, blocksSuit: 93, looseSuit: 185, blocksBase: 48,
		},
		waste: pileWeights{
			card: 299, height: -5, wanted: 16, rise: 46, drop: 39, same: 118, suited: 40, blocks: 61, inverted: 5,
		},
		cramped: 333, choice: 9, worn: 15, dive: 50,
	},
	"freecell": {
		tableau: pileWeights{
			used: 330, bottom: -16, card: 65, height: -1, wanted: 62, buried: -3, loose: 141, rise: 7, drop: 3,
			next: 58, same: -35, suited: 21, blocks: 69, looseBlocks: 50, blocksSuit: -19, looseSuit: 48,
			blocksBase: 25,
		},
		reserve: pileWeights{card: 344, height: 11},
		detour:  51, worn: 76, greedy: 300,
	},
	"frog": {
		waste: pileWeights{
			used: 614, bottom: -52, card: 182, height: 20, wanted: 13, buried: -2, rise: 32, drop: 47, next: -89,
			same: 18, blocks: 72, inverted: 77,
		},
		reserve: pileWeights{card: 441, height: 38},
		choice:  -12, dive: 50,
	},
	"gargantua-classic": {
		tableau: pileWeights{
			used: 523, bottom: -11, card: 150, height: -7, hidden: 12, deep: 73, wanted: 25, buried: 5, loose: 78,
			rise: 3, drop: 19, next: 68, same: 64, suited: 6, blocks: 94, looseBlocks: 58, blocksSuit: 75,
			looseSuit: 53, blocksBase: -35, inverted: 36,
		},
		waste: pileWeights{
			card: 120, height: 42, wanted: -5, buried: -4, rise: 11, drop: 21, next: 4, same: 127, suited: 88,
			blocks: -76, blocksSuit: 54, inverted: -8,
		},
		cramped: -198, choice: -77, room: -44, detour: 46, worn: 34, dive: 50,
	},
	"gargantua": {
		tableau: pileWeights{
			used: -84, bottom: 24, card: 32, height: -1, hidden: 226, deep: -7, wanted: 6, buried: 8, loose: 61,
			rise: 15, drop: -3, next: 91, same: 58, suited: -53, blocks: 61, looseBlocks: 19, blocksSuit: 154,
			looseSuit: -8, blocksBase: 73, inverted: 13,
		},
		waste: pileWeights{
			card: 272, height: 12, wanted: 3, buried: 6, rise: -20, drop: 6, next: -30, same: -9, suited: 46,
			blocks: 173, blocksSuit: 35, inverted: -1,
		},
		cramped: 53, choice: 16, room: -90, detour: 5, worn: 8, dive: 50,
	},
	"good-measure": {
		tableau: pileWeights{
			used: -184, bottom: 21, card: 114, height: 6, wanted: 46, buried: 2, loose: 97, rise: -18, drop: 8,
			next: 22, same: -107, suited: -30, blocks: 87, looseBlocks: -47, blocksSuit: 75, looseSuit: -15,
			blocksBase: 30, inverted: -10,
		},
		detour: 36, worn: 28,
	},
	"harp": {
		tableau: pileWeights{
			used: 523, bottom: -11, card: 150, height: -7, hidden: 12, deep: 73, wanted: 25, buried: 5, loose: 78,
			rise: 3, drop: 19, next: 68, same: 64, suited: 6, blocks: 94, looseBlocks: 58, blocksSuit: 75,
			looseSuit: 53, blocksBase: -35, inverted: 36,
		},
		waste: pileWeights{
			card: 120, height: 42, wanted: -5, buried: -4, rise: 11, drop: 21, next: 4, same: 127, suited: 88,
			blocks: -76, blocksSuit: 54, inverted: -8,
		},
		cramped: -198, choice: -77, room: -44, detour: 46, worn: 34, dive: 50,
	},
}
