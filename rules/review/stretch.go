package review

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/play"
)

// stretch is a [play.Stretch], divided into choices.
type stretch struct {
	start   fair.View
	moves   []rules.Move
	choices []choice
}

// choice is a move of the player's, with all its steps if it took a run a card at
// a time; or else one move that was made for them.
type choice struct {
	from, to int // its moves
	auto     bool
}

func newStretch(s play.Stretch, start fair.View) stretch {
	var choices []choice
	for i, m := range s.Moves {
		if n := len(choices); n > 0 && s.Auto[i] && betweenColumns(m) && betweenColumns(s.Moves[i-1]) {
			choices[n-1].to++
		} else {
			choices = append(choices, choice{i, i + 1, s.Auto[i]})
		}
	}
	return stretch{start, s.Moves, choices}
}

func betweenColumns(m rules.Move) bool {
	return m.From.Kind() == rules.Tableau && m.To.Kind() == rules.Tableau
}

// offset returns the number of moves before a choice, or after the last.
func (s stretch) offset(choice int) int {
	if choice == len(s.choices) {
		return len(s.moves)
	}
	return s.choices[choice].from
}

// between returns the moves from one choice up to another.
func (s stretch) between(from, to int) []rules.Move { return s.moves[s.offset(from):s.offset(to)] }

// begins reports whether a line starts with the moves of a choice.
func (s stretch) begins(line []rules.Move, choice int) bool {
	moves := s.between(choice, choice+1)
	return len(moves) <= len(line) && slices.Equal(moves, line[:len(moves)])
}
