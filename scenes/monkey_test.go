package scenes

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

var monkeys = flag.Int("monkeys", len(rules.Games()), "how many seeds the monkey test runs")

// monkey does at random all that a player and a platform can.
type monkey struct {
	*rig
	*rand.Rand
}

func pick[T any](m monkey, from ...T) T { return from[m.IntN(len(from))] }

// point is on a card more often than chance would have it.
func (m monkey) point() ui.Point {
	if m.play != nil && m.IntN(4) > 0 {
		return pick(m, m.play.table.Layout().Places(m.state(), nil)...).Rect.Inset(4, 4).Corner()
	}
	return ui.Point{X: (1.2*m.Float64() - 0.1) * m.screen.W, Y: (1.2*m.Float64() - 0.1) * m.screen.H}
}

func (m monkey) key() ui.Event {
	key := pick(m, ui.Left, ui.Right, ui.Up, ui.Down, ui.Enter, ui.Space, ui.Tab, ui.Escape, ui.Enter, "u", "h")
	if m.IntN(2) == 0 {
		key = pick(m, ui.Key(pick(m, []rune("abcdeghmnoprsuvwyz?07")...)), "w", "d", pick(m, ui.F1, ui.F11, ui.Backspace, ui.PageDown))
	}
	return ui.Event{Kind: ui.KeyDown, Key: key, Ctrl: m.IntN(12) == 0, Shift: m.IntN(8) == 0}
}

// lateIn links to a recorded game near its end, so that wins come up.
func (m monkey) lateIn(g *rules.Game) string {
	game := *recordedWins()[g.ID()]
	game.Seek(game.Cursor() - m.IntN(45))
	return game.Link()
}

func (m monkey) act(g *rules.Game) {
	switch n := m.IntN(100); {
	case n < 35:
		m.send(m.key())
	case n < 50:
		m.click(m.point())
	case n < 65:
		m.send(at(pick(m, ui.Press, ui.Press, ui.Move, ui.Move, ui.Release, ui.RightClick, ui.Wheel), m.point()))
	case n < 75 && m.play != nil && m.play.status == rules.Playing:
		from, to := m.gesture(pick(m, m.state().Legal(nil)...))
		m.send([]ui.Event{at(ui.Press, from), at(ui.Move, to), at(ui.Release, to), m.key()}[:2+m.IntN(3)]...)
	case n < 83:
		m.click(pick(m, m.top().Controls()...).Rect.Centre())
	case n < 90:
		m.wait(pick(m, 100*time.Millisecond, 500*time.Millisecond, 10*time.Second))
	case n < 93:
		m.send(ui.Event{Kind: pick(m, ui.Cancel, ui.Blur, ui.Focus)})
	case n < 96:
		m.send(ui.Event{Kind: pick(m, ui.Visit, ui.Visit, ui.Visit, ui.Open), Text: pick(m, m.lateIn(g), m.lateIn(g), g.ID(), "", "42", m.copied)})
	case n < 98:
		o := profile.Option(m.IntN(int(profile.Options)))
		m.set(o, m.IntN(len(o.Choices())))
	case n < 99:
		m.Resize(pick[float64](m, 1, 90, 360, 640, 901), pick[float64](m, 1, 70, 360, 641), pick(m, 1, 1.5, 3))
		m.wait(frameTime)
	default:
		m.check()
		m.reopen()
	}
}

// ration keeps the test quick: the coach runs only where little is left to search.
func (m monkey) ration() {
	if m.starved = m.play == nil || !play.IsGolf(m.play.game.Rules()); m.starved {
		m.settings.Choice[profile.Dealing] = profile.Any
	}
	if m.play != nil && m.play.asked != rewind {
		left := 52 * m.play.game.Rules().Packs()
		for _, p := range m.play.game.Rules().Piles(rules.Foundation) {
			left -= len(m.state().Cards(p))
		}
		m.starved = m.starved && left > 28
	}
}

func (m monkey) check() {
	if m.play != nil {
		m.play.paused = true
	}
	m.rest()
	if m.play == nil {
		return
	}
	if *m.play.table.Shown() != *m.state() {
		m.tb.Fatalf("the table does not show %s", m.play.game.Link())
	}
	if m.play.answer != nil && !m.play.game.Assisted {
		m.tb.Fatal("the coach's help is not marked")
	}
	if stored := profile.Open(m.store, time.Now, func() {}); stored.Settings.Open != m.play.game.Rules() ||
		stored.Game(stored.Settings.Open).Link() != m.play.game.Link() || *stored.Game(stored.Settings.Open).State() != *m.state() {
		m.tb.Fatalf("what is stored does not reopen as %s", m.play.game.Link())
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	for seed := range *monkeys {
		g := rules.Games()[seed%len(rules.Games())]
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := monkey{newRig(t), rand.New(rand.NewPCG(uint64(seed), 0))}
			m.size(480, 360, 1).visit(g.ID())
			for i := 1; i <= 400; i++ {
				m.ration()
				if m.act(g); i%20 == 0 {
					for m.Draw(nowhere{}) {
						m.Expose()
					}
				}
				if i%40 == 0 {
					m.ration()
					m.check()
				}
			}
		})
	}
}
