package profile

import (
	"solitaire/rules"
)

// MostKept is how many unfinished attempts are kept, and how many finished ones,
// besides each rule set's game in progress. That many fit in a browser's storage.
const MostKept = 200

// prune deletes the oldest attempts beyond the limits.
func (p *Profile) prune() {
	for _, a := range p.surplus() {
		p.forget(a)
		p.writer.add(job{do: a.file.remove})
	}
}

// surplus returns the attempts beyond the limits. Of the deals that were only
// looked at, each rule set keeps the last.
func (p *Profile) surplus() []*Attempt {
	var surplus []*Attempt
	finished, unfinished, lookedAt := 0, 0, map[*rules.Game]bool{}
	for _, a := range p.Attempts(func(a *Attempt) bool { return a != p.onTable && a != p.current[a.Rules()] }) {
		var over bool
		switch {
		case !a.Started():
			over, lookedAt[a.Rules()] = lookedAt[a.Rules()], true
		case a.Over():
			finished++
			over = finished > MostKept
		default:
			unfinished++
			over = unfinished > MostKept
		}
		if over {
			surplus = append(surplus, a)
		}
	}
	return surplus
}
