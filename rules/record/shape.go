package record

import (
	"slices"

	"solitaire/rules"
)

const packSize = 52

// shape is what a game's deal looks like, and so what play can make of it.
type shape struct {
	game      *rules.Game
	heights   []int
	elsewhere int
}

func shapeOf(game *rules.Game) shape {
	dealt, _ := game.Deal(1)
	s := shape{game: game, elsewhere: packSize}
	for _, p := range game.Piles(rules.Tableau) {
		s.heights, s.elsewhere = append(s.heights, len(dealt.Cards(p))), s.elsewhere-len(dealt.Cards(p))
	}
	return s
}

func (s shape) isDeal(columns [][]rules.Card) bool {
	return slices.EqualFunc(columns, s.heights, func(cards []rules.Card, height int) bool { return len(cards) == height })
}

// isDealInRows reports whether the lines are a deal as it looks on screen, or all
// on one line. The last may be a little wrong, so that a missing or doubled card is named.
func (s shape) isDealInRows(lines [][]rules.Card) bool {
	if len(lines) == 1 {
		return len(lines[0]) > packSize-s.elsewhere-len(s.heights)
	}
	return len(lines) == s.heights[0] && all(lines[:len(lines)-1], func(row []rules.Card) bool { return len(row) == len(s.heights) })
}

func (s shape) builds(under, c rules.Card) bool {
	return s.game.Builds(rules.Tableau.Pile(1), under, c)
}

// couldArise reports whether each card that lies deeper than the deal goes was built there.
func (s shape) couldArise(columns [][]rules.Card) bool {
	for i, cards := range columns {
		for k := s.heights[i]; k < len(cards); k++ {
			if !s.builds(cards[k-1], cards[k]) {
				return false
			}
		}
	}
	return true
}

// rowsCouldArise is the same for rows whose gaps are not known.
func (s shape) rowsCouldArise(rows [][]rules.Card) bool {
	for k := s.heights[0]; k < len(rows); k++ {
		built := func(c rules.Card) bool {
			return slices.ContainsFunc(rows[k-1], func(under rules.Card) bool { return s.builds(under, c) })
		}
		if !all(rows[k], built) {
			return false
		}
	}
	return true
}
