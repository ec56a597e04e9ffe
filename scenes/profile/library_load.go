package profile

import (
	"path"
	"slices"
	"strings"

	"solitaire/rules/record"
)

// How attempts come into the library: from its files, and from outside it.

// byID is for use only while the writer is idle.
func (p *Profile) byID(id string) *Attempt {
	if i := slices.IndexFunc(p.attempts, func(a *Attempt) bool { return a.file.id == id }); i >= 0 {
		return p.attempts[i]
	}
	return nil
}

func (p *Profile) loadLibrary() {
	names, err := p.store.List(libraryFolder)
	if err != nil {
		return // the games in progress still open, from their own files
	}
	present := map[*Attempt]bool{}
	for _, name := range names {
		if id := strings.TrimSuffix(path.Base(name), ".txt"); record.ValidID(id) && libraryFile(id) == name {
			present[p.loadAttempt(id)] = true
		}
	}
	for _, a := range slices.Clone(p.attempts) {
		a.ID = a.file.id // A save may have made a branch of it.
		if !present[a] && a != p.onTable {
			p.forget(a) // another program has deleted it
		}
	}
}

// loadAttempt brings an attempt up to date with its file, and returns it or nil.
func (p *Profile) loadAttempt(id string) *Attempt {
	a := p.byID(id)
	text, exists, _ := p.load(libraryFile(id))
	if !exists || a != nil && text == a.file.text {
		return a
	}
	stored, err := record.Restore(text)
	if err != nil {
		p.setAside(libraryFile(id), text, err)
	}
	switch {
	case err != nil && a == nil:
		return nil
	case a == nil:
		a = &Attempt{Saved: stored}
		p.attempts = append(p.attempts, a)
		p.split = p.split || p.onTable != nil && trunkID(id) == trunkID(p.onTable.ID)
	case err != nil || stored.Revision <= a.file.base.Revision && !stored.Contains(a.Game):
		// Ours is the better copy. A browser has no lock, so two tabs' writes can cross.
		a.file.text = ""
		p.queueSave(a)
		return a
	default:
		a.takeOver(stored)
	}
	a.queued = snapshot(a.Saved)
	a.file = attemptFile{id, text, snapshot(stored), a.opened}
	return a
}

// takeOver goes on from a later copy. The game stays the same pointer if the play is the same.
func (a *Attempt) takeOver(later record.Saved) {
	if !samePlay(later, a.Saved) {
		a.Saved, later = snapshot(later), a.Saved
	}
	absorb(&a.Saved, later)
}

// merge adds a game from outside the library, with nothing lost of either: it is
// a copy of an attempt, a later copy, or an attempt of its own. With newest, it is
// kept even if the library has a copy that goes further. It needs the writer idle,
// and leaves the saving to its caller.
func (p *Profile) merge(in record.Saved, newest bool) (a *Attempt, changed bool) {
	// Two devices may each know the same branch under another name.
	trunk := trunkID(in.ID)
	relative := func(match func(*Attempt) bool) *Attempt {
		return p.Latest(func(a *Attempt) bool { return trunkID(a.file.id) == trunk && a.Rules() == in.Rules() && match(a) })
	}
	same := relative(func(a *Attempt) bool { return sameMoves(a.Saved, in) })
	further := relative(func(a *Attempt) bool { return a.Contains(in.Game) })
	earlier := relative(func(a *Attempt) bool { return in.Contains(a.Game) })
	switch {
	case same != nil && (newest || in.Played.After(same.Played)):
		a = same
	case further != nil && !newest:
		return further, false
	case earlier != nil:
		a = earlier
	default:
		return p.adopt(in), true
	}
	before := a.identified().Text()
	a.takeOver(in)
	return a, a.identified().Text() != before
}

// adopt makes an attempt of a game from outside, under a name that is free.
func (p *Profile) adopt(in record.Saved) *Attempt {
	a := &Attempt{Saved: snapshot(in), file: attemptFile{id: in.ID}}
	for p.byID(a.file.id) != nil {
		a.file.id = branchID(a.file.id, in)
	}
	a.ID, a.file.base.Revision = a.file.id, max(0, in.Revision-1)
	p.attempts = append(p.attempts, a)
	return a
}
