package profile

import (
	"fmt"
	"strings"

	"solitaire/rules"
	"solitaire/rules/record"
)

// Each rule set's game in progress has a second copy, under a name that scripts
// can rely on. It is also how the library knows which attempt that is. A game
// that a script or an earlier release puts there is taken into the library.

func progressFile(g *rules.Game) string { return "games/" + g.ID() + ".txt" }

// attemptKey starts the line of a saved game that gives its identity.
const attemptKey = "\nattempt: "

func (f *attemptFile) isCopy(text string) bool { return strings.Contains(text, attemptKey+f.id+"\n") }

// showProgress copies the attempt to its rule set's file: always if it is wanted
// there, and otherwise only over itself. seen is what was last read from there.
func (f *attemptFile) showProgress(s Storage, g *rules.Game, wanted bool, seen string) error {
	return rewrite(s, progressFile(g), func(old string) (string, error) {
		if !wanted && !f.isCopy(old) {
			return old, nil
		}
		if old != "" && old != seen && !strings.Contains(old, attemptKey) {
			if err := s.Write(shelfFolder+"/"+g.ID()+"."+digest(old)+".txt", []byte(old)); err != nil {
				return "", err
			}
		}
		// The library's file, which may be another program's later copy.
		if latest, err := read(s, libraryFile(f.id)); err == nil {
			return latest, nil
		}
		return old, nil
	})
}

// leaveProgress removes the attempt's second copy, if it has one.
func (f *attemptFile) leaveProgress(s Storage) error {
	if f.base.Game == nil {
		return nil
	}
	name := progressFile(f.base.Rules())
	if text, err := read(s, name); err == nil && f.isCopy(text) {
		return s.Remove(name)
	}
	return nil
}

func (p *Profile) loadInProgress() {
	for _, g := range rules.Games() {
		name := progressFile(g)
		text, exists, err := p.load(name)
		switch {
		case err != nil:
		case !exists:
			delete(p.current, g)
		default:
			p.seen[name] = text
			p.readProgress(g, text)
		}
	}
}

func (p *Profile) readProgress(g *rules.Game, text string) {
	if a := p.Latest(func(a *Attempt) bool { return a.file.text == text && a.Rules() == g }); a != nil {
		p.current[g] = a
		return
	}
	saved, err := record.Restore(text)
	if err == nil && saved.Rules() != g {
		err = fmt.Errorf("it holds a game of %s", saved.Rules().Name())
	}
	a := p.byID(saved.ID)
	switch {
	case err != nil:
		p.setAside(progressFile(g), text, err)
		a = p.Latest(func(a *Attempt) bool { return a.Rules() == g })
	case a == nil || saved.Revision >= a.file.base.Revision && !samePlay(saved, a.Saved):
		a, _ = p.merge(p.identify(saved), true)
	default: // a program was stopped between its two writes
	}
	if a != nil {
		p.current[g] = a
		a.opened++
		p.queueSave(a)
	}
}
