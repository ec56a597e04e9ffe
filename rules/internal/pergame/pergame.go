// Package pergame keeps what is worked out once for each game.
package pergame

import (
	"sync"

	"solitaire/rules"
)

// Once returns a function that makes something for a game when it is first asked for.
func Once[T any](create func(*rules.Game) T) func(*rules.Game) T {
	made := map[*rules.Game]func() T{}
	for _, g := range rules.Games() {
		made[g] = sync.OnceValue(func() T { return create(g) })
	}
	return func(g *rules.Game) T { return made[g]() }
}
