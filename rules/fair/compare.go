package fair

import (
	"iter"
	"math"
	"math/rand/v2"

	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/play"
	"solitaire/rules/solver"
)

// After returns the view after some legal moves, which must turn up no unseen card.
func (v View) After(moves []rules.Move) View {
	v.position.Play(moves...)
	return v
}

// ToTheEnd is the number of turns that has [View.Compare] play whole games, with
// all the care of [View.Advise]. That is too slow for anything but measuring.
const ToTheEnd = math.MaxInt

// quickEffort is the effort for each turn of a shorter comparison.
var quickEffort = player.Effort{Turn: 100, Patience: 3000, Solver: 10_000}

// Compare plays two lines in one world after another: ways in which the unseen
// cards could lie, made from the view alone. After each line it follows its own
// advice until unseen cards have come up so many times. For each world it yields
// how much better the chance then is after the first line than after the second.
func (v View) Compare(first, second []rules.Move, turns int, goOn func() bool) iter.Seq[Chance] {
	return func(yield func(Chance) bool) {
		pl, seen := v.player(goOn), v.position.Seen()
		if turns != ToTheEnd {
			pl.Effort = quickEffort
		}
		cards, random := seen.Missing(), rand.New(rand.NewPCG(uint64(turns), 0))
		for goOn() {
			random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
			world, err := seen.Position(cards)
			if err != nil || !yield(playOn(pl, world, first, turns)-playOn(pl, world, second, turns)) {
				return
			}
		}
	}
}

func playOn(pl *player.Player, world play.Position, line []rules.Move, turns int) Chance {
	for {
		if world.Play(line...) {
			turns--
		}
		a := pl.Answer(&world)
		if turns <= 0 || len(a.Moves) == 0 || a.Verdict != solver.Unknown || world.AllSeen() {
			return Chance(a.Chance)
		}
		line = a.Moves
	}
}
