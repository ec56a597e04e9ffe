package solver

// untuned serves any game that has no weights of its own.
var untuned = weights{
	tableau: pileWeights{used: 100, card: 60, hidden: 100, wanted: 20, loose: 60, blocks: 50, blocksSuit: 60},
	waste:   pileWeights{card: 180, blocks: 20, blocksSuit: 40, inverted: 5},
	reserve: pileWeights{card: 200},
	detour:  15, retried: 15, tolerance: 40,
}

// tuned holds weights that were fitted to make searches short. An alternative
// rule set with none takes its family's.
var tuned = map[string]weights{
	"forty-thieves": {
		tableau: pileWeights{
			used: 57, bottom: 13, card: 24, height: 6, wanted: 7, buried: 3, loose: 68, rise: 1, drop: 9, next: -75,
			same: -19, suited: 42, blocks: 102, looseBlocks: -2, blocksSuit: 64, looseSuit: 42, blocksBase: 27,
			inverted: -1,
		},
		waste: pileWeights{
			card: 303, height: -7, wanted: 1, buried: 5, rise: 17, drop: 10, next: -11, same: 9, suited: 20,
			blocks: 86, blocksSuit: 68, inverted: 4,
		},
		cramped: -62, choice: -60, room: 56, detour: 24, advanced: 121, retried: 57, tolerance: 234,
	},
	"four-seasons": {
		tableau: pileWeights{
			used: -40, bottom: 21, card: 75, height: 23, wanted: 36, loose: 64, drop: 2, next: 150, same: 211,
			suited: -180, blocks: 330, looseBlocks: -85, blocksSuit: 82, looseSuit: 299, blocksBase: -27,
			inverted: 9,
		},
		waste: pileWeights{
			card: 465, height: -11, wanted: 18, buried: 2, rise: 48, drop: 20, next: 61, same: 103, suited: -53,
			blocks: 85, blocksSuit: 11, inverted: 20,
		},
		cramped: 353, choice: 9, room: -6, detour: 14, retried: 43, tolerance: 132,
	},
	"freecell-kings": {
		tableau: pileWeights{
			used: 343, bottom: -21, card: 54, height: 11, wanted: 70, buried: 4, loose: 187, rise: -6, drop: 6,
			next: -4, same: -40, suited: 38, blocks: 145, looseBlocks: 38, blocksSuit: 29, looseSuit: -85,
			blocksBase: 40, inverted: -15,
		},
		reserve: pileWeights{card: 486, height: 7},
		cramped: 38, room: 20, detour: 97, retried: 94, greedyNodes: 300,
	},
	"freecell": {
		tableau: pileWeights{
			used: 365, bottom: -22, card: 111, height: 10, wanted: 74, buried: -5, loose: 226, rise: -3, drop: 4,
			next: -49, same: -79, suited: 13, blocks: 89, looseBlocks: 30, blocksSuit: 45, looseSuit: -37,
			blocksBase: 9, inverted: -8,
		},
		reserve: pileWeights{card: 430, height: 11},
		cramped: 120, room: -13, detour: 98, retried: 59, greedyNodes: 300,
	},
	"frog": {
		waste: pileWeights{
			used: 687, bottom: -52, card: 151, height: 16, wanted: 17, buried: -5, rise: 30, drop: 42, next: -92,
			same: 16, blocks: 122, inverted: 79,
		},
		reserve: pileWeights{card: 473, height: 53},
		choice:  -35, detour: 25, retried: 34, tolerance: 65,
	},
	"gargantua-classic": {
		tableau: pileWeights{
			used: 629, bottom: -22, card: 174, height: -5, hidden: 291, deep: 28, wanted: 24, buried: -7, loose: 175,
			rise: 20, drop: 31, next: 2, same: -7, suited: -130, blocks: -64, looseBlocks: 147, blocksSuit: -55,
			looseSuit: 85, blocksBase: -88, inverted: 14,
		},
		waste: pileWeights{
			card: 252, height: 56, wanted: 1, buried: -2, drop: 29, next: 10, same: 16, suited: 67, blocks: -87,
			blocksSuit: 104, inverted: -5,
		},
		cramped: 28, choice: -71, room: -91, detour: 96, advanced: -80, retried: 22, tolerance: -3,
	},
	"gargantua": {
		tableau: pileWeights{
			used: -86, bottom: 21, card: 24, height: 3, hidden: 260, deep: -7, wanted: 34, buried: 11, loose: 125,
			rise: 3, drop: -7, next: 56, same: 77, suited: -78, blocks: -82, looseBlocks: 17, blocksSuit: 167,
			looseSuit: 49, blocksBase: 120, inverted: 20,
		},
		waste: pileWeights{
			card: 257, height: -2, wanted: -4, buried: 8, rise: -16, drop: 25, next: -181, same: 25, suited: 17,
			blocks: 204, blocksSuit: 103, inverted: 4,
		},
		cramped: -86, choice: -17, room: -77, detour: 21, advanced: -18, retried: 21, tolerance: 123,
	},
	"good-measure": {
		tableau: pileWeights{
			used: -227, bottom: 16, card: 137, height: 10, wanted: 53, buried: 9, loose: 155, rise: -17, drop: -2,
			next: -5, same: -100, blocks: 134, looseBlocks: -144, blocksSuit: 90, looseSuit: -114, blocksBase: 60,
			inverted: 4,
		},
		cramped: 170, room: -35, detour: 36, retried: 36,
	},
	"harp": {
		tableau: pileWeights{
			used: 527, bottom: -8, card: 159, height: -5, hidden: 39, deep: 78, wanted: 5, buried: 7, loose: 73,
			rise: -2, drop: 5, next: 84, same: 68, suited: 34, blocks: 109, looseBlocks: 52, blocksSuit: 108,
			looseSuit: 40, blocksBase: -39, inverted: 43,
		},
		waste: pileWeights{
			card: 115, height: 40, wanted: -4, buried: -5, rise: 1, drop: 20, next: -3, same: 142, suited: 106,
			blocks: -42, blocksSuit: 75, inverted: -8,
		},
		cramped: -218, choice: -94, room: -27, detour: 47, advanced: -14, retried: 30, tolerance: 32,
	},
}
