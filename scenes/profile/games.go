package profile

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// slot holds a rule set's game in progress and the one that it replaced.
type slot struct{ current, shelved *play.Game }

func currentFile(g *rules.Game) string { return "games/" + g.ID() + ".txt" }
func shelfFile(g *rules.Game) string   { return "previous/" + g.ID() + ".txt" }

// spareFile keeps the shelved game while the other two files change places.
func spareFile(g *rules.Game) string { return "previous/" + g.ID() + ".old.txt" }

type misfiled string

func (m misfiled) Error() string { return "it holds a game of " + string(m) }

// loadGame returns the game in a file, or nil if there is none or no news.
func (p *Profile) loadGame(name string, of *rules.Game) *play.Game {
	var loaded *play.Game
	p.load(name, "A saved game of "+of.Name(), func(data []byte) error {
		g, err := play.Restore(data)
		if err == nil && g.Rules() != of {
			return misfiled(g.Rules().Name())
		}
		loaded = g
		return err
	})
	return loaded
}

func (p *Profile) loadSlot(g *rules.Game) {
	s := &slot{current: p.loadGame(currentFile(g), g), shelved: p.loadGame(shelfFile(g), g)}
	spare := p.loadGame(spareFile(g), g)
	if s.current != nil && p.known[currentFile(g)] == p.known[shelfFile(g)] {
		// The program was killed between two writes. The next move would hide that.
		if s.shelved = spare; spare != nil {
			p.write(shelfFile(g), spare.Save())
		}
	}
	p.slots[g] = s
}

func (p *Profile) refreshSlot(g *rules.Game, open bool) {
	s := p.slots[g]
	if shelved := p.loadGame(shelfFile(g), g); shelved != nil {
		s.shelved = shelved
	}
	switch theirs := p.loadGame(currentFile(g), g); {
	case theirs == nil:
	case !open || s.current == nil || sameAttempt(theirs, s.current):
		s.current = theirs
	default: // two windows play two deals: ours will take the file, so theirs is shelved
		p.shelve(s, theirs)
	}
}

func sameAttempt(a, b *play.Game) bool {
	return a.Address() == b.Address() && a.Dealt.UnixMilli() == b.Dealt.UnixMilli()
}

// Game returns the game in progress under these rules, or nil.
func (p *Profile) Game(g *rules.Game) *play.Game { return p.slots[g].current }

// Shelved returns the game that the one in progress replaced, or nil.
func (p *Profile) Shelved(g *rules.Game) *play.Game { return p.slots[g].shelved }

// Begin takes up a game that has just been dealt or read. It will count in the
// statistics unless it came with moves or from a board.
func (p *Profile) Begin(g *play.Game) {
	if g.Deal() != 0 && !g.Started() {
		g.Dealt = p.now()
	}
	p.replace(g)
}

// Unshelve changes places with the shelved game, which must exist.
func (p *Profile) Unshelve(g *rules.Game) { p.replace(p.slots[g].shelved) }

func (p *Profile) replace(g *play.Game) {
	s := p.slots[g.Rules()]
	if old := s.current; old != nil {
		p.Save(old)
		if old.UnderWay() && old.Hole == 0 {
			p.record(old, Lost)
		}
		// A deal that was only looked at does not push a real game off the shelf.
		if old.Started() || old.Hole > 1 || s.shelved == nil || s.shelved == g || !s.shelved.UnderWay() {
			p.shelve(s, old)
		}
	}
	if s.current = g; s.shelved == g {
		s.shelved = nil // there was nothing to change places with
	}
	p.write(currentFile(g.Rules()), g.Save()) // not Save: it has not just ended
}

func (p *Profile) shelve(s *slot, g *play.Game) {
	if s.shelved != nil {
		p.write(spareFile(g.Rules()), s.shelved.Save())
	}
	s.shelved = g
	p.write(shelfFile(g.Rules()), g.Save())
}

// Save stores a game in progress and, if it has just ended, first its result.
func (p *Profile) Save(g *play.Game) {
	name, text := currentFile(g.Rules()), g.Save()
	switch {
	case p.known[name] == text: // an old win must not come back after a reset
	case g.Hole == play.Holes && g.State().Status() != rules.Playing:
		p.record(g, Round)
	case g.Hole > 0 || !g.Won():
	case g.Assisted:
		p.record(g, Assisted)
	default:
		p.record(g, Won)
	}
	p.slots[g.Rules()].current = g
	p.write(name, text)
}
