// Package pergame keeps what is worked out once for each game.
package pergame

import (
	"sync"

	"solitaire/rules"
)

// Once returns a function that makes something for a game when it is first asked for.
func Once[T any](create func(*rules.Game) T) func(*rules.Game) T {
	var lock sync.Mutex
	made := map[*rules.Game]T{}
	return func(g *rules.Game) T {
		lock.Lock()
		defer lock.Unlock()
		if _, ok := made[g]; !ok {
			made[g] = create(g)
		}
		return made[g]
	}
}
