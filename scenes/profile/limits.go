package profile

import (
	"slices"

	"solitaire/rules"
)

const (
	// MostKept is how many games are kept, besides each rule set's game in progress.
	// That many fit in a browser's storage. Only long unfinished games, and the game just
	// played, are kept beyond it.
	MostKept = 400
	// LongGame is how many moves make a game long.
	LongGame = 10
	// puzzlesKept lets the daily puzzle, and one in another window, stay as they were left while a few others are tried.
	puzzlesKept = 4
)

// long counts the player's undone moves too, since redo brings them back.
func (a *Attempt) long() bool {
	moves := 0
	for i := range a.History() {
		if !a.Automatic(i) {
			moves++
		}
	}
	return moves >= LongGame || a.Round.Hole() > 1
}

func (a *Attempt) longUnfinished() bool { return a.long() && !a.Over() }

// Crowded reports whether there are more long unfinished games than [MostKept]. They are
// never dropped unasked, so the player is to be asked to delete or export some.
func (p *Profile) Crowded() bool {
	return len(p.attempts) > MostKept && len(p.Attempts((*Attempt).longUnfinished)) > MostKept
}

// Keeps reports whether an attempt is more than a deal that was only looked at: it has a move, was paid for, or is a friend's challenge.
func (p *Profile) Keeps(a *Attempt) bool { return a.Started() || p.InBank(a) || a.Challenge != "" }

// byWorth returns the attempts that match, the best worth keeping first: long unfinished
// games, then long finished ones, then short ones; and of each, the latest played first.
func (p *Profile) byWorth(match func(*Attempt) bool) []*Attempt {
	var unfinished, finished, short []*Attempt
	for _, a := range p.Attempts(match) {
		switch {
		case !a.long():
			short = append(short, a)
		case a.Over():
			finished = append(finished, a)
		default:
			unfinished = append(unfinished, a)
		}
	}
	return slices.Concat(unfinished, finished, short)
}

// surplus returns the attempts beyond the limits. Of the deals that were only
// looked at, each rule set keeps the last.
func (p *Profile) surplus() []*Attempt {
	puzzles := slices.DeleteFunc(p.Puzzles(), func(a *Attempt) bool { return a == p.onTable })
	surplus := puzzles[min(len(puzzles), puzzlesKept):]
	room, lookedAt := MostKept, map[*rules.Game]bool{}
	for _, a := range p.byWorth(func(a *Attempt) bool { return a != p.onTable && a != p.current[a.Rules()] }) {
		switch {
		case !p.Keeps(a) && !lookedAt[a.Rules()]:
			lookedAt[a.Rules()] = true
		case p.Keeps(a) && (room > 0 || a.longUnfinished() || a.ID == p.settings.lastMoved):
			room--
		default:
			surplus = append(surplus, a)
		}
	}
	return surplus
}

// prune deletes the attempts beyond the limits, and returns them.
func (p *Profile) prune() []*Attempt {
	surplus := p.surplus()
	p.forget(surplus...)
	for _, a := range surplus {
		p.writer.add(job{do: a.file.remove})
	}
	return surplus
}
