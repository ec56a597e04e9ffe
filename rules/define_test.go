package rules

import (
	"fmt"
	"slices"
	"testing"
)

func TestDefineRefuses(t *testing.T) {
	homes := foundations(4, upInSuit)
	columns := func(column pile) func(*Game) {
		return func(v *Game) { v.piles = piles(tableau(8, column), homes) }
	}
	for _, c := range []struct {
		game   *Game
		change func(v *Game)
		want   string
	}{
		{fortress, func(v *Game) { v.deal = nil }, "a game needs an id, a name and a deal"},
		{fortress, func(v *Game) { v.packs = 3 }, "a game has 1 or 2 packs, not 3"},
		{fortress, func(v *Game) { v.suits = 3 }, "a game has 1, 2 or 4 suits, not 3"},
		{fortress, func(v *Game) { v.piles = piles(tableau(14, pile{}), cells(14), homes) }, "a game has at most 31 piles, not 32"},
		{fortress, func(v *Game) { v.piles = piles(tableau(16, pile{}), homes) }, "a game has at most 15 piles of a kind, not 16"},
		{fortress, func(v *Game) { v.piles = tableau(8, pile{}) }, "a game needs a foundation"},
		{frog, func(v *Game) { v.piles = piles(homes, hand(), hand()) }, "a game has at most one hand"},

		{fortress, columns(pile{lift: lift{runs: true, never: true}}), "t1: runs lift only from columns that cards may leave"},
		{fortress, columns(pile{lift: lift{whole: true}}), "t1: it limits runs, but lifts none"},
		{fortress, columns(pile{refills: true}), "t1: a pile that refills needs a hand and one waste, and its space takes no card"},
		{fortress, columns(pile{wholeSuit: true}), "t1: only a foundation counts or takes a whole suit"},
		{fortress, func(v *Game) { v.piles = piles(homes, counting(2, 2)) }, "f5: the foundations must all be of one sort"},
		{spider, func(v *Game) { v.piles = several(8, Foundation, pile{wholeSuit: true}) },
			"f1: a foundation that takes a whole suit takes nothing else and gives nothing back"},
		{spider, func(v *Game) { v.piles = v.piles[10:] }, "foundations that take whole suits need columns that lift runs in suit"},

		{fortress, func(v *Game) { v.hand = turnedAndPlaced }, "a hand and the rule for drawing from it are declared together"},
		{frog, func(v *Game) { v.hand = handRule{} }, "a hand and the rule for drawing from it are declared together"},
		{klondike, func(v *Game) { v.hand.draw = 0 }, "a hand gives at least one card at a time"},
		{spider, func(v *Game) { v.hand.draw = 9 }, "a row has one card for each column"},
		{frog, func(v *Game) { v.hand.to = theWaste }, "the hand is drawn to w, which does not take its cards"},
		{frog, func(v *Game) { v.hand.faceDown = true }, "a face-down hand needs a pile to be drawn to"},
		{harp, func(v *Game) { v.hand.draw = 3 }, "a hand that gives several cards at a time has no turned card"},
		{harp, func(v *Game) { v.hand.redeals = 128 }, "a game cannot have 128 redeals"},
		{golf, func(v *Game) { v.hand.redeals = 1 }, "a redeal needs a hand that is drawn to one waste"},

		{fortress, func(v *Game) { v.finish = 0 }, "a game must say how it finishes"},
		{frog, func(v *Game) { v.finish = FinishByItself }, "a game finishes by itself only if its foundations go by suit"},
		{golf, func(v *Game) { v.finish = FinishOnRequest }, "a game that is won by clearing has columns or places, and is finished by hand"},
		{golf, func(v *Game) { v.clears = false }, "a game of strokes is won by clearing"},
		{fortress, func(v *Game) { v.pairs = pyramid.pairs }, "a game of pairs has one foundation"},

		{spider, func(v *Game) { v.pruning.SafeCards = true }, "the pruning SafeCards needs a rule for what is safe"},
		{fourSeasons, func(v *Game) { v.pruning.Starters = true },
			"the pruning Starters is unsound where a foundation starts with a card that others could be built on"},
		{klondike, func(v *Game) { v.hand.draw = 3 },
			"the pruning HandTurns is unsound unless the hand is drawn to one waste, a card at a time"},
		{klondike, func(v *Game) { v.pruning.SpareDraws = true },
			"the pruning SpareDraws is unsound unless the hand need not be used up, and is drawn to a foundation a card at a time"},
		{beleagueredCastle, func(v *Game) { v.pruning.BuriedCards = true },
			"the pruning BuriedCards is unsound unless cards move singly among columns whose spaces stay empty"},
		{fortress, func(v *Game) { v.pruning.ScarceRanks = true },
			"the pruning ScarceRanks is unsound unless the columns are cleared straight onto one foundation"},
		{klondike, func(v *Game) { v.piles = slices.Concat(yukon.piles[:7], v.piles[7:]) }, likeCardsAreUnsound},
		{pyramid, func(v *Game) { v.pruning.ScarceRanks = true },
			"the pruning ScarceRanks is unsound unless the columns are cleared straight onto one foundation"},
		{triPeaks, func(v *Game) { v.pruning.ScarcePartners = true }, pairPruningsAreUnsound},
		{pyramid, func(v *Game) { v.packs = 2 }, pairPruningsAreUnsound},
		{yukon, func(v *Game) { v.pruning.FreeRuns = true },
			"the pruning FreeRuns is unsound unless one pack is played on columns whose runs move freely"},
		{yukon, func(v *Game) { v.piles = slices.Concat(v.piles, cells(1)) },
			"the pruning BlockedCards is unsound unless one pack goes up in suit from columns whose spaces take kings"},
		{klondike, func(v *Game) { v.packs = 2 }, likeCardsAreUnsound},
		{klondike, func(v *Game) { v.hand.redeals = 2 }, likeCardsAreUnsound},
		{klondike, func(v *Game) { v.piles = slices.Concat(v.piles, cells(1)) }, likeCardsAreUnsound},
		{klondike, func(v *Game) { v.piles = slices.Concat(gargantua.piles[:7], v.piles[7:]) }, likeCardsAreUnsound},
	} {
		want := `rules: cannot define "faulty": ` + c.want
		if got := panicOf(func() { c.game.vary("faulty", "Faulty", c.change) }); got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.game.id, got, want)
		}
	}
}

const pairPruningsAreUnsound = "the prunings ScarcePartners and ForcedPairs are unsound unless one pack is cleared from places in pairs"

const likeCardsAreUnsound = "the pruning LikeCards is unsound unless one pack goes from an endless hand to columns whose runs move freely"

func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}
