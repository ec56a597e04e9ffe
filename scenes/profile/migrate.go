package profile

import (
	"slices"
	"time"

	"solitaire/rules/record"
)

// Format 1 had no library: only each rule set's game in progress, and one or two
// earlier games on a shelf. Each becomes an attempt whose identity follows from
// its text, and its old file goes only once that is stored. So a program that is
// killed at any step, or two at once, come to the same library.

const shelfFolder = "previous"

// identify completes a saved game that has no identity.
func (p *Profile) identify(s record.Saved) record.Saved {
	switch {
	case s.ID != "":
		return s
	case !s.Counts():
		s.ID, s.Played = s.Rules().ID()+"-"+playDigest("", s), p.now()
	default:
		s.ID, s.Played = newID(s, s.Dealt.UnixMilli()), s.Dealt.Add(s.Elapsed)
	}
	s.Recorded = hasEnded(s) || p.results.hasEnd(s)
	return s
}

func (p *Profile) loadShelf() {
	names, _ := p.store.List(shelfFolder) // it is tried again at the next refresh
	var games []record.Saved
	var read []string
	for _, name := range names {
		text, exists, _ := p.load(name)
		saved, err := record.Restore(text)
		if err == nil {
			games, read = append(games, saved), append(read, name)
		} else if exists {
			p.setAside(name, text, err)
		}
	}
	// A later hole comes first, so that its round is there when the earlier is met.
	slices.SortStableFunc(games, func(a, b record.Saved) int { return b.Round.Hole() - a.Round.Hole() })
	for _, saved := range games {
		if a, changed := p.merge(p.index(), p.apartFromRound(p.identify(saved)), false); changed {
			p.queueSave(a)
		}
	}
	for _, name := range read {
		p.writer.add(job{do: func(s Storage) error { return s.Remove(name) }})
	}
}

// apartFromRound makes a plain deal of an earlier hole of a round. Format 1
// stored each hole as a game, and the round must count only once.
func (p *Profile) apartFromRound(s record.Saved) record.Saved {
	later := func(a *Attempt) bool {
		return a.Rules() == s.Rules() && a.Round.Hole() > s.Round.Hole() && a.Contains(s.Game)
	}
	if slices.ContainsFunc(p.attempts, later) {
		s.Kind, s.Round, s.Dealt = record.Shared, nil, time.Time{}
	}
	return s
}
