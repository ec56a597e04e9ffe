package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// A lesson's script names a deal of the newcomers' rule set, and then has a line
// for each step:
//
//	deal 42
//	h w | Title | Words          points at the piles of these kinds
//	t3-t5x2 | Words              has the player make a move, which is its title
//	> h-w w-t2 | Title | Words   makes moves for the player, to reach the next step

// step is one thing that a lesson says.
type step struct {
	title, text string
	cursor      int          // at which it is said
	position    rules.State  // there
	piles       []rules.Pile // that it points at
	move        rules.Move   // that it asks for
	ahead       []rules.Move // that it makes itself
}

// accepts reports whether m is the move asked for. One empty pile is as good as
// another of its kind.
func (st *step) accepts(m rules.Move) bool {
	s, asked := &st.position, st.move
	alike := s.Game().Alike(m.To, asked.To) && s.Top(m.To) == 0 && s.Top(asked.To) == 0
	return m.From == asked.From && m.Count == asked.Count && (m.To == asked.To || alike)
}

// scriptOf returns the deal and the other lines of a family's script.
func scriptOf(g *rules.Game) (rules.Deal, []string) {
	lines := strings.Split(strings.TrimSpace(assets.LessonFor(g.Family().ID())), "\n")
	return must(record.ParseDeal(strings.TrimPrefix(lines[0], "deal "))), lines[1:]
}

// must panics on a fault in a script, all of which are built in and tested.
func must[T comparable](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("a lesson's script: %w", err))
	}
	return value
}

// reader follows a script, beside the moves that the player has made.
type reader struct {
	game    *play.Game
	played  []rules.Move
	renamed map[rules.Pile]rules.Pile // the script's piles, where the player has chosen others
}

// readSteps returns the steps of a game's lesson, as they follow from its play so far.
func readSteps(g *play.Game) []step {
	deal, lines := scriptOf(g.Rules())
	r := reader{dealt(profile.FirstRuleSet(g.Rules()), deal), g.Line(), map[rules.Pile]rules.Pile{}}
	var steps []step
	for _, line := range append(lines, lessonsEnd) {
		steps = append(steps, r.read(line))
	}
	return steps
}

func (r reader) read(line string) step {
	parts := strings.Split(line, "|")
	subject := strings.Fields(parts[0])
	st := step{
		title: strings.TrimSpace(parts[1]), text: strings.TrimSpace(parts[len(parts)-1]),
		cursor: r.game.Cursor(), position: *r.game.State(),
	}
	switch {
	case len(parts) == 2:
		st.move = r.parse(subject[0])
		if st.cursor < len(r.played) && st.accepts(r.played[st.cursor]) {
			r.swap(st.move.To, r.played[st.cursor].To)
		}
		st.title = tell(&st.position, st.move)
		r.play(subject[0])
	case slices.Contains(subject, ">"):
		for _, word := range subject[1:] {
			r.play(word)
		}
		st.ahead = r.game.Line()[st.cursor:]
	default:
		st.piles = slices.DeleteFunc(r.game.Rules().Piles(), func(p rules.Pile) bool { return !slices.Contains(subject, p.String()[:1]) })
	}
	return st
}

func (r reader) parse(word string) rules.Move {
	m := must(r.game.State().ParseMove(word))
	return rules.Move{From: cmp.Or(r.renamed[m.From], m.From), To: cmp.Or(r.renamed[m.To], m.To), Count: m.Count}
}

func (r reader) play(word string) {
	steps, err := r.game.State().Steps(r.parse(word))
	must(word, err)
	r.game.PlayLine(steps)
}

// swap has two piles of the table take each other's part from here on.
func (r reader) swap(a, b rules.Pile) {
	for _, p := range r.game.Rules().Piles() {
		switch cmp.Or(r.renamed[p], p) {
		case a:
			r.renamed[p] = b
		case b:
			r.renamed[p] = a
		default:
		}
	}
}
