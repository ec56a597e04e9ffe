package profile

import (
	"path"
	"strings"

	"solitaire/rules/record"
)

// index has the attempts by their [trunkID], so that loading and importing take linear
// time. It is for use only while the writer is idle.
type index map[string][]*Attempt

func (p *Profile) index() index {
	x := index{}
	for _, a := range p.attempts {
		x.add(a)
	}
	return x
}

func (x index) add(a *Attempt) { x[trunkID(a.file.id)] = append(x[trunkID(a.file.id)], a) }

func (x index) byID(id string) *Attempt {
	return latestOf(x[trunkID(id)], func(a *Attempt) bool { return a.file.id == id })
}

func (p *Profile) loadLibrary() {
	names, err := p.store.List(libraryFolder)
	if err != nil {
		return // the games in progress still open, from their own files
	}
	present, index := map[*Attempt]bool{p.onTable: true}, p.index()
	for _, name := range names {
		if id := strings.TrimSuffix(path.Base(name), ".txt"); record.ValidID(id) && libraryFile(id) == name {
			present[p.loadAttempt(id, index.byID(id))] = true
		}
	}
	for _, a := range p.attempts {
		renamed := a.ID != a.file.id // A save has made a branch of it.
		if a.ID = a.file.id; renamed && a == p.onTable {
			p.visit(a.Rules())
		}
	}
	p.forget(p.Attempts(func(a *Attempt) bool { return !present[a] })...) // Another program has deleted them.
}

// loadAttempt brings an attempt, or nil if it is new, up to date with its file. It returns the attempt or nil.
func (p *Profile) loadAttempt(id string, a *Attempt) *Attempt {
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
	a.file = attemptFile{id: id, text: text, base: snapshot(stored), opened: a.opened}
	return a
}

// takeOver goes on from a later copy. The game stays the same pointer if the play is the same.
func (a *Attempt) takeOver(later record.Saved) {
	if !samePlay(later, a.Saved) {
		a.Saved, later = snapshot(later), a.Saved
	}
	absorb(&a.Saved, later)
}
