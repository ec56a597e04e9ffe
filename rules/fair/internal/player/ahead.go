package player

import (
	"iter"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

const (
	mostTurns         = 4                 // the most turns that are compared
	closeCall   Score = One * One * 2 / 5 // how far below the best a turn may score and still be compared
	turnsAhead        = 2
	judgeWeight       = 2 // the judge's own score counts as much as this many worlds
)

// lookAhead is the effort for a turn in a world.
var lookAhead = Effort{Turn: 10, Patience: 100}

// choose decides between turns with similar scores by playing the next turns in each of several worlds:
// ways in which the unseen cards could lie.
func (pl *Player) choose(p *play.Position, turns []turn) turn {
	if len(turns) == 1 || pl.Effort.Ahead == 0 || turns[0].score == won {
		return turns[0]
	}
	totals := make([]int, len(turns))
	for i, t := range turns {
		totals[i] = judgeWeight * int(t.score.Value())
	}
	limit := pl.Positions + pl.Effort.Ahead
	for world := range worlds(p) {
		if pl.Positions >= limit || !pl.goOn() {
			break
		}
		for i, t := range turns {
			totals[i] += int(pl.valueAfter(world, t))
		}
	}
	return turns[slices.Index(totals, slices.Max(totals))]
}

func (pl *Player) valueAfter(world play.Position, t turn) Value {
	for range turnsAhead {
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

// worlds yields a world for each unseen card. Over them all, every such card
// lies once in every place; over the first few, each place has a spread of ranks.
func worlds(p *play.Position) iter.Seq[play.Position] {
	seen := p.Seen()
	cards := seen.Missing()
	slices.SortStableFunc(cards, func(a, b rules.Card) int { return int(a.Rank()) - int(b.Rank()) })
	n := len(cards)
	order, standIns := rand.New(rand.NewPCG(uint64(n), 0)).Perm(n), make([]rules.Card, n)
	stride := n * 5 / 8 // near the golden ratio, which spreads best
	for gcd(stride, n) != 1 {
		stride++
	}
	return func(yield func(play.Position) bool) {
		for turn := range n {
			for i, at := range order {
				standIns[i] = cards[(at+turn*stride)%n]
			}
			if world, err := seen.Position(standIns); err != nil || !yield(world) {
				return
			}
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
