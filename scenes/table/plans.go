package table

// Plan is how a game lies on the table, in a notation read by [parsePlan]:
//
//	t1..8   piles, by their names in a move    h'  the hand's turned card
//	.       a gap one card wide                :   half of that
//	/       starts a row, which is centred     |   starts a block of rows to the right
type Plan struct {
	Wide, Tall string // whichever gives the larger cards is used
	Side       string // for a phone held sideways; Wide if empty
	// How many cards of a column show their index before it tightens, in Wide,
	// Tall and Side. With 0 the columns are squared up.
	Fans [3]int
}

var doubleKlondike = Plan{
	Wide: "h h' w : f1..8 / t1..9",
	Tall: "f1..8 / t1..9 / . . . . . w : h' h",
	Side: "h / h' / w | t1..9 | f1 f2 / f3 f4 / f5 f6 / f7 f8",
	Fans: [3]int{13, 14, 14},
}

// Plans holds each game's plan, which its other rule sets share.
var Plans = map[string]Plan{
	"fortress": {
		Wide: "f1..4 / t1..10",
		Tall: "f1..4 / t1..5 / t6..10",
		Side: "t1..10 | f1 / f2 / f3 / f4",
		Fans: [3]int{12, 9, 14},
	},
	"fortunes-favor": {
		Wide: "h h' / w . | t1..6 / t7..12 | f1 f2 / f3 f4",
		Tall: "f1..4 / t1..6 / t7..12 / . . : w : h' h",
		Side: "h / h' / w | t1..6 / t7..12 | f1 f2 / f3 f4",
		Fans: [3]int{5, 5, 4},
	},
	"forty-thieves": {
		Wide: "h h' w : f1..8 / t1..10",
		Tall: "h h' f1..4 / . w f5..8 / t1..5 / t6..10",
		Side: "h / h' / w | t1..10 | f1 f2 / f3 f4 / f5 f6 / f7 f8",
		Fans: [3]int{12, 7, 14},
	},
	"four-kings": {
		Wide: ". . . : i1..4 / h h' w : f1..4",
		Tall: "i1..4 / f1..4 / w : h' h",
	},
	"four-seasons": {
		Wide: "h h' : f1 t1 f2 / . w : t2..4 / . . : f3 t5 f4",
		Tall: "f1 t1 f2 / t2..4 / f3 t5 f4 / w h' h",
	},
	"freecell": {
		Wide: "c1..4 : f1..4 / t1..8",
		Tall: "c1..4 f1..4 / t1..8",
		Side: "c1 / c2 / c3 / c4 | t1..8 | f1 / f2 / f3 / f4",
		Fans: [3]int{13, 14, 18},
	},
	"frog": {
		Wide: "f1..8 / s : w1..5 : h' h",
		Tall: "h . f1..4 / h' . f5..8 / s w1..5",
		Side: "s / h' / h | w1..5 | f1..3 / f4..6 / f7 f8 .",
		Fans: [3]int{12, 14, 13},
	},
	"gargantua": doubleKlondike,
	"golf": {
		Wide: "t1..7 / h : f1",
		Tall: "t1..4 / t5..7 / f1 : h",
		Side: "t1..7 | f1 / h",
		Fans: [3]int{5, 5, 5},
	},
	"good-measure": {
		Wide: "t1..10 | f1 / f2 / f3 / f4",
		Tall: "t1..5 / t6..10 | f1 / f2 / f3 / f4",
		Fans: [3]int{13, 10, 14},
	},
	"harp": doubleKlondike,
}
