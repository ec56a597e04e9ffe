package record

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
)

// HasBoard reports whether a game's positions can be written as FreeCell boards.
func HasBoard(g *rules.Game) bool { return g.Family().ID() == "freecell" }

// Board returns a FreeCell position as Freecell Solver reads it.
func Board(s *rules.State) string { return strings.Join(boardLines(s), "\n") + "\n" }

func boardLines(s *rules.State) []string {
	if !HasBoard(s.Game()) {
		return pileLines(s)
	}
	homes := s.Game().Piles(rules.Foundation)
	unstarted := "HCDS"
	for _, p := range homes {
		unstarted = strings.Replace(unstarted, s.Top(p).String()[1:], "", 1)
	}
	lines := []string{"Foundations:", "Freecells:"}
	for _, p := range homes {
		if top := s.Top(p); top != 0 {
			lines[0] += " " + top.String()[1:] + "-" + top.String()[:1]
		} else {
			lines[0] += " " + unstarted[:1] + "-0"
			unstarted = unstarted[1:]
		}
	}
	for _, p := range s.Game().Piles(rules.Cell) {
		lines[1] += " " + strings.Replace(s.Top(p).String(), "--", "-", 1)
	}
	for _, p := range s.Game().Piles(rules.Tableau) {
		lines = append(lines, strings.TrimSpace(": "+strings.Join(Notation(s.Cards(p)), " ")))
	}
	return lines
}

const boardColumns = 8

// board gathers the lines of a FreeCell board.
type board struct {
	piles   map[rules.Pile][]rules.Card // the foundations and free cells
	columns [][]rules.Card              // nil is a blank line, which may be an empty column
	begun   bool                        // the title, if any, is behind
}

func readBoard(game *rules.Game, text string) (*play.Game, error) {
	if strings.HasPrefix(text, redealsKey) {
		return readPileLines(game, text)
	}
	if !HasBoard(game) {
		return nil, fmt.Errorf("only FreeCell has boards, not %s", game.Name())
	}
	b, n := board{piles: map[rules.Pile][]rules.Card{}}, 0
	for line := range strings.Lines(text) {
		n++
		if err := b.read(line); err != nil {
			return nil, atLine(n, err)
		}
	}
	if !b.begun {
		return nil, errors.New(`the text is neither a record (it has no "game:" line) nor a FreeCell board`)
	}
	columns := b.tableau()
	if len(columns) != boardColumns {
		return nil, wrongColumns(len(columns))
	}
	for i, cards := range columns {
		b.piles[rules.Tableau.Pile(i+1)] = cards
	}
	start, err := game.Arrange(b.piles, 0)
	if err != nil {
		return nil, err
	}
	return play.From(start), nil
}

func wrongColumns(n int) error {
	switch names := strings.Fields("no one two three four five six seven eight nine ten"); {
	case n == 1:
		return errors.New("the board has one column; eight are needed")
	case n < len(names):
		return fmt.Errorf("the board has %s columns; eight are needed", names[n])
	}
	return fmt.Errorf("the board has %d columns; eight are needed", n)
}

func (b *board) read(line string) error {
	key, value, isKey := splitKey(line)
	items := words(value)
	switch key = strings.ReplaceAll(key, " ", ""); {
	case key == "foundations" || key == "founds":
		return b.header(rules.Foundation, items, foundationCards)
	case key == "freecells" || key == "fc":
		return b.header(rules.Cell, items, cellCards)
	case strings.TrimSpace(line) == "":
		b.columns = append(b.columns, nil)
		return nil
	case !isKey && len(items) == 0:
		return nil // a comment
	}
	cards, unread := []rules.Card{}, words(key)
	for _, item := range items {
		if c, ok := boardCard(item); ok {
			cards = append(cards, c)
		} else {
			unread = append(unread, item)
		}
	}
	if !b.begun && len(unread) > len(cards) && (!isKey || key != "") {
		b.columns = nil // a title
		return nil
	}
	if len(unread) > 0 {
		return fmt.Errorf("%.20q is not a card", unread[0])
	}
	b.begun, b.columns = true, append(b.columns, cards)
	return nil
}

func (b *board) header(kind rules.Kind, items []string, read func(string) ([]rules.Card, error)) error {
	if len(items) > 4 {
		return fmt.Errorf("the line has %d entries; there is room for four", len(items))
	}
	if _, again := b.piles[kind.Pile(1)]; again {
		return errors.New("the board has this line twice")
	}
	b.piles[kind.Pile(1)] = nil
	if len(slices.Concat(b.columns...)) == 0 {
		b.begun, b.columns = true, nil
	}
	for i, item := range items {
		cards, err := read(item)
		if err != nil {
			return err
		}
		b.piles[kind.Pile(i+1)] = cards
	}
	return nil
}

func cellCards(item string) ([]rules.Card, error) {
	if strings.Trim(item, "-*") == "" {
		return nil, nil
	}
	if c, ok := boardCard(item); ok {
		return []rules.Card{c}, nil
	}
	return nil, fmt.Errorf("%.20q is not a card", item)
}

func foundationCards(item string) ([]rules.Card, error) {
	suit, rank, _ := strings.Cut(item, "-")
	if _, ok := boardCard("A" + suit); ok && rank == "0" {
		return nil, nil
	}
	top, ok := boardCard(rank + suit)
	if !ok {
		return nil, fmt.Errorf("%.20q is not a foundation like H-5", item)
	}
	var cards []rules.Card
	for r := rules.Ace; r <= top.Rank(); r++ {
		cards = append(cards, rules.NewCard(r, top.Suit()))
	}
	return cards, nil
}

var cardSpelling = strings.NewReplacer("10", "T", "♣", "C", "♦", "D", "♥", "H", "♠", "S", "♧", "C", "♢", "D", "♡", "H", "♤", "S")

func boardCard(item string) (rules.Card, bool) {
	c, err := rules.ParseCard(cardSpelling.Replace(item))
	return c, err == nil && c.FaceUp()
}

// tableau decides which blank lines are empty columns, and whether the lines
// are really rows.
func (b *board) tableau() [][]rules.Card {
	blank := func(cards []rules.Card) bool { return cards == nil }
	written := slices.DeleteFunc(slices.Clone(b.columns), blank)
	cards := slices.Concat(written...)
	if b.inRows(written) {
		columns := make([][]rules.Card, boardColumns)
		for i, c := range cards {
			columns[i%boardColumns] = append(columns[i%boardColumns], c)
		}
		return columns
	}
	if len(written) >= boardColumns {
		return written
	}
	// Blank lines at the ends count only as far as they are needed, and in a
	// whole deal, which has no empty column, not at all.
	columns := b.columns
	for len(columns) > 0 && (len(columns) > boardColumns || len(cards) == 52) {
		if last := len(columns) - 1; blank(columns[last]) {
			columns = columns[:last]
		} else if blank(columns[0]) {
			columns = columns[1:]
		} else {
			break
		}
	}
	if len(columns) > boardColumns {
		return written
	}
	return columns
}

// inRows reports whether the lines are a whole deal as it looks on screen. The
// last may be wrong, so that a missing or doubled card is named.
func (b *board) inRows(lines [][]rules.Card) bool {
	elsewhere := slices.Concat(slices.Collect(maps.Values(b.piles))...)
	ragged := func(row []rules.Card) bool { return len(row) != boardColumns }
	return len(elsewhere) == 0 && len(lines) == 7 && !slices.ContainsFunc(lines[:6], ragged)
}
