// Package preview shows a line of moves on the table, one step at a time, without making
// them. It serves the coach and the review. It changes no game, and draws nothing.
package preview

import (
	"slices"
	"time"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/table"
)

// Preview is a line, and how far it has been shown.
type Preview struct {
	positions []rules.State // the game's own, and then one after each move
	frames    []frame

	at      int // the frame that is on show
	playing bool
	waited  time.Duration // since the last change
}

// New starts to play a line that is legal at a cursor of a game. Its words use only the cards that had been seen there.
func New(g *play.Game, cursor int, line []rules.Move) *Preview {
	positions, frames := framesOf(g.Position(cursor), line)
	return &Preview{positions: positions, frames: frames, playing: len(frames) > 1}
}

// Change is what the table is to show, and what is to be said. The zero Change is none.
type Change struct {
	Trail  []rules.State // the positions to go through, if any cards move
	Back   bool          // They are gone through backwards.
	Speech msg.Message
}

// Control is something that the player asks of a preview.
type Control uint8

// The controls.
const (
	Previous    Control = iota // Previous takes back the last step that was made.
	Next                       // Next makes one more step.
	PlayOrPause                // At the end of the line, PlayOrPause plays it again.
)

// Can reports whether a control would do anything now.
func (p *Preview) Can(c Control) bool {
	return (c != Previous || p.moves() > 0) && (c != Next || !p.Finished())
}

// Do carries out a control. Stepping pauses the line.
func (p *Preview) Do(c Control) Change {
	from := p.moves()
	p.playing, p.waited = c == PlayOrPause && !p.playing, 0
	switch {
	case !p.Can(c):
	case c == Next:
		for p.at++; !p.frames[p.at].made && !p.Finished(); {
			p.at++
		}
	case c == Previous:
		for p.at > 0 && (p.moves() == from || !p.frames[p.at].made) {
			p.at--
		}
	case p.Finished():
		p.at = 0
	case p.playing:
		p.waited = readTime // The player has had time to read, so the line goes on at once.
		return Change{}
	default:
		return Change{Speech: msg.Of("preview.paused")}
	}
	return p.changeFrom(from, p.Caption().Speech())
}

// Pause stops the line, because the player is doing something else.
func (p *Preview) Pause() { p.playing = false }

// End returns the way back to the game's own position.
func (p *Preview) End() Change {
	trail := slices.Clone(p.positions[:max(1, p.moves())])
	slices.Reverse(trail)
	return Change{trail, true, msg.Of("preview.ended")}
}

// At normal speed, a step is marked for the first of these times, and stays on show for the second once it is made.
const (
	markTime = 900 * time.Millisecond
	readTime = 2200 * time.Millisecond
)

// Tick lets time pass while the line is playing. It reports whether the caption or the
// table has changed, and otherwise returns the time until one will.
func (p *Preview) Tick(elapsed time.Duration, pace float64, settled bool) (c Change, changed bool, wait time.Duration) {
	wait = markTime
	if p.frames[p.at].made {
		wait = readTime
	}
	pace = max(0.8, pace) // The words need time to be read, even where the cards take none to move.
	if p.waited += time.Duration(float64(elapsed) / pace); !settled || p.waited < wait {
		return c, false, time.Duration(float64(wait-p.waited) * pace)
	}
	from := p.moves()
	p.at++
	p.waited, p.playing = 0, !p.Finished()
	if p.frames[p.at].made {
		return p.changeFrom(from, msg.Message{}), true, 0
	}
	return Change{Speech: p.Caption().Speech()}, true, 0
}

// changeFrom returns the way to the position on show from that after so many moves.
func (p *Preview) changeFrom(from int, speech msg.Message) Change {
	c, to := Change{Speech: speech}, p.moves()
	if c.Back = to < from; c.Back {
		c.Trail = slices.Clone(p.positions[to:from])
		slices.Reverse(c.Trail)
	} else if to > from {
		c.Trail = p.positions[from+1 : to+1]
	}
	return c
}

func (p *Preview) moves() int { return p.frames[p.at].moves }

// Playing reports whether the line goes on by itself.
func (p *Preview) Playing() bool { return p.playing }

// Finished reports whether there is no more to show.
func (p *Preview) Finished() bool { return p.at == len(p.frames)-1 }

// State returns the position on show.
func (p *Preview) State() *rules.State { return &p.positions[p.moves()] }

// Marks returns what to highlight in that position.
func (p *Preview) Marks() table.Marks { return p.frames[p.at].marks }

// Caption returns the words of the step on show.
func (p *Preview) Caption() Caption { return p.frames[p.at].caption }

// Captions returns those of every step, so that room can be kept for the longest.
func (p *Preview) Captions() (all []Caption) {
	for _, f := range p.frames {
		if !f.made {
			all = append(all, f.caption)
		}
	}
	return all
}

// Opening returns what to say when the preview starts.
func (p *Preview) Opening() msg.Message {
	return msg.Sentences(msg.Of("preview.welcome"), p.Caption().Speech())
}

// Length returns how many moves of its line a preview shows, with one that it only marks.
func (p *Preview) Length() int {
	last := p.frames[len(p.frames)-1]
	if last.made {
		return last.moves
	}
	return last.moves + 1
}
