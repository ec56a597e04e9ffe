package fair

import (
	"solitaire/assets/msg"
	"solitaire/rules/fair/internal/player"
)

// Chance is how often following the advice wins, in thousandths.
type Chance int

// Certain is the chance of a line that wins.
const Certain Chance = player.Certain

// Points rounds a chance that is not negative to whole points of percent.
func (c Chance) Points() int { return int(c+5) / 10 }

// simpleOdds are the fractions that a chance is told by, in rising order.
var simpleOdds = [...]struct{ wins, games Chance }{
	{1, 100}, {1, 50}, {1, 30}, {1, 20}, {1, 15}, {1, 10}, {1, 8}, {1, 6}, {1, 5}, {1, 4}, {1, 3}, {2, 5}, {4, 9},
	{1, 2}, {5, 9}, {3, 5}, {2, 3}, {7, 10}, {3, 4}, {4, 5}, {6, 7}, {9, 10}, {19, 20}, {49, 50},
}

// Message gives the chance as a person would say it: "about 1 in 3".
func (c Chance) Message() msg.Message {
	switch {
	case c <= 0:
		return msg.Of("chance.none")
	case c >= Certain:
		return msg.Of("chance.certain")
	case c < Certain/200:
		return msg.Of("chance.tiny")
	}
	miss := func(i int) Chance {
		share := Certain * simpleOdds[i].wins / simpleOdds[i].games
		return max(share-c, c-share)
	}
	i := 0
	for i+1 < len(simpleOdds) && miss(i+1) < miss(i) {
		i++
	}
	return msg.Of("chance.about").Int("wins", int(simpleOdds[i].wins)).Int("games", int(simpleOdds[i].games))
}
