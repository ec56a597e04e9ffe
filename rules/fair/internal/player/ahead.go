package player

import (
	"slices"

	"solitaire/rules/play"
)

const (
	mostTurns         = 4                 // the most turns that are compared
	closeCall   Score = One * One * 2 / 5 // how far below the best a turn may score and still be compared
	judgeWeight       = 2                 // the judge's own score counts as much as this many worlds
	turnsAhead        = 2                 // that are played in each world
	worldNoise        = int64(Best) / 10  // about how much one world's values differ by chance
)

// lookAhead is the effort for a turn in a world.
var lookAhead = Effort{Turn: 10, Patience: 100}

// candidate is a turn, and the sum of its values so far.
type candidate struct {
	turn
	total int
}

// choose decides between turns with similar scores by playing the next turns in each of several worlds:
// ways in which the unseen cards could lie. A turn that falls clearly behind is dropped.
func (pl *Player) choose(p *play.Position, turns []turn) turn {
	if len(turns) == 1 || pl.Effort.Ahead == 0 || turns[0].score == won {
		return turns[0]
	}
	left := make([]candidate, len(turns))
	for i, t := range turns {
		left[i] = candidate{t, judgeWeight * int(t.net.Value())}
	}
	limit, worlds := pl.Positions+pl.Effort.Ahead, 0
	for seed := uint64(0); ; seed++ {
		for world := range Worlds(p, seed) {
			if len(left) == 1 || pl.Positions >= limit || !pl.goOn() {
				return left[0].turn
			}
			for i, c := range left {
				left[i].total += int(pl.valueAfter(*world, c.turn) + c.net.Value() - c.score.Value())
			}
			slices.SortStableFunc(left, func(a, b candidate) int { return b.total - a.total })
			worlds++
			best := left[0].total
			left = slices.DeleteFunc(left, func(c candidate) bool {
				gap := int64(best - c.total)
				return worlds >= 4 && gap*gap > worldNoise*worldNoise*int64(worlds)
			})
		}
	}
}

func (pl *Player) valueAfter(world play.Position, t turn) Value {
	for range turnsAhead {
		pl.Positions++ // so that the work ends where no search is made
		world.Play(t.moves...)
		if world.AllSeen() || t.score == won {
			break
		}
		next := pl.turns(&world, lookAhead, likelyMoves)
		if len(next) == 0 {
			break
		}
		t = next[0]
	}
	return t.score.Value()
}
