package record

import (
	"slices"
	"strconv"
	"strings"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
)

// FreeCell's standard notation is a source and a target, such as 3a: columns are
// 1 to 8, cells a to d, and h is home. v and a hexadecimal count may follow.
const standardNames = "12345678abcdh"

var standardPiles = slices.Concat(freeCell.Piles(rules.Tableau), freeCell.Piles(rules.Cell), []rules.Pile{rules.Foundation.Pile(0)})

// standardMove is a move as that notation has it.
type standardMove struct {
	from, to rules.Pile // a foundation has no number
	count    uint8      // 0 if it is not given
}

func parseStandard(word string) (standardMove, bool) {
	route, length, counted := strings.Cut(strings.ToLower(word), "v")
	if len(route) == 3 && route[1] == '-' {
		route = route[:1] + route[2:]
	}
	if len(route) != 2 {
		return standardMove{}, false
	}
	m := standardMove{from: standardPile(route[0]), to: standardPile(route[1])}
	if count, err := strconv.ParseUint(length, 16, 8); err == nil {
		m.count = uint8(count)
	}
	return m, m.from.Number() > 0 && m.to != 0 && m.from != m.to && counted == (m.count > 0)
}

func isStandard(word string) bool {
	_, ok := parseStandard(word)
	return ok
}

func standardPile(name byte) rules.Pile {
	if i := strings.IndexByte(standardNames, name); i >= 0 {
		return standardPiles[i]
	}
	return 0
}

// meanings returns the legal moves that m can be, longest first. Only a run that
// goes into a space has more than one.
func (m standardMove) meanings(s *rules.State) ([]rules.Move, error) {
	if !HasBoard(s.Game()) {
		return nil, msg.Of("notation.standardElsewhere").Err()
	}
	move := rules.Move{From: m.from, To: m.to, Count: max(1, m.count)}
	if m.to.Kind() == rules.Foundation {
		return ownMeanings(s, move.String())
	}
	var legal []rules.Move
	if cards := s.Cards(m.from); m.count == 0 && m.to.Kind() == rules.Tableau {
		for i, c := range cards {
			run := rules.Move{From: m.from, To: m.to, Count: uint8(len(cards) - i)}
			if s.Fits(m.to, c) && s.Check(run) == nil {
				legal = append(legal, run)
			} else if s.Fits(m.to, c) && s.Top(m.to) != 0 {
				move = run // the refusal should be about the card that fits
			}
		}
	}
	if legal != nil {
		return legal, nil
	}
	return []rules.Move{move}, s.Check(move)
}

// impliedMove returns a move that Microsoft's FreeCell makes by itself, and that
// catalogues of solutions therefore leave out.
func impliedMove(s *rules.State) (rules.Move, bool) {
	homes := s.Game().Piles(rules.Foundation)
	for _, from := range s.Game().Piles(rules.Tableau, rules.Cell) {
		c, predecessors := s.Top(from), 0
		to := slices.IndexFunc(homes, func(p rules.Pile) bool { return c != 0 && s.Fits(p, c) })
		for _, p := range homes {
			if top := s.Top(p); top.Suit().Red() != c.Suit().Red() && top.Rank()+1 >= c.Rank() {
				predecessors++
			}
		}
		if to >= 0 && (c.Rank() <= 2 || predecessors == 2) {
			return rules.Move{From: from, To: homes[to], Count: 1}, true
		}
	}
	return rules.Move{}, false
}

// Standard writes a line of FreeCell in the standard notation. A move into a space
// has its count wherever programs would differ about it.
func Standard(s rules.State, line []rules.Move) []string {
	name := func(p rules.Pile) string {
		if i := slices.Index(standardPiles, p); i >= 0 {
			return standardNames[i : i+1]
		}
		return "h"
	}
	texts := make([]string, len(line))
	for i, m := range line {
		texts[i] = name(m.From) + name(m.To)
		longest, _ := standardMove{from: m.From, to: m.To}.meanings(&s)
		if m.To.Kind() == rules.Tableau && s.Top(m.To) == 0 && longest[0].Count > 1 {
			texts[i] += "v" + strconv.FormatUint(uint64(m.Count), 16)
		}
		s.Apply(m)
	}
	return texts
}

// WriteStandard returns a game of FreeCell as a record in the standard notation.
func WriteStandard(g *play.Game) string {
	return heading(g) + listLine("moves", Standard(g.At(0), g.Line()))
}
