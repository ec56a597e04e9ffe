package play

import "solitaire/rules"

// Stretch is the play between one new card and the next, as its player saw it.
type Stretch struct {
	Seen  Seen // at its start
	Moves []rules.Move
	Auto  []bool // for each move, whether it was made for the player
}

// Stretches returns the way here. Each stretch but the last ends with a move that
// turns up an unseen card, and no other move does. The last may have no moves.
func (g *Game) Stretches() []Stretch {
	p := Dealt(g.start)
	all := []Stretch{{Seen: p.Seen()}}
	for _, step := range g.steps[:g.cursor] {
		last := &all[len(all)-1]
		last.Moves, last.Auto = append(last.Moves, step.move), append(last.Auto, step.auto)
		if p.Play(step.move) {
			all = append(all, Stretch{Seen: p.Seen()})
		}
	}
	return all
}
