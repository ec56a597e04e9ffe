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

var freeCell, _ = rules.Find("freecell")

// HasBoard reports whether a game's positions can be written as FreeCell boards.
func HasBoard(g *rules.Game) bool { return g.Family() == freeCell }

// Board returns a FreeCell position as Freecell Solver reads it. Another rule set
// is named below the columns, where that program does not look.
func Board(s *rules.State) string {
	text := strings.Join(boardLines(s), "\n") + "\n"
	if s.Game() != freeCell {
		text += "# " + s.Game().Name() + "\n"
	}
	return text
}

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

// board gathers the lines of a board.
type board struct {
	layout
	headers map[rules.Kind][]token
	cards   int // in the layout
}

// headerKind returns the piles that a label such as "Free cells" is for, or 0.
func headerKind(label string) rules.Kind {
	switch strings.TrimSuffix(strings.ReplaceAll(label, " ", ""), "s") {
	case "foundation", "found", "deck", "home", "homecell":
		return rules.Foundation
	case "freecell", "fc", "cell", "reserve":
		return rules.Cell
	case "talon", "stock":
		return rules.Hand
	}
	return 0
}

func (b *board) header(kind rules.Kind, entries []token) error {
	if _, again := b.headers[kind]; again {
		return errors.New("the board has this line twice")
	}
	if len(entries) > 4 && kind != rules.Hand {
		return fmt.Errorf("the line has %d entries; there is room for four", len(entries))
	}
	for _, t := range strangers(entries) {
		if kind != rules.Foundation {
			return notACard(t)
		}
		if _, ok := foundationTop(t); !ok {
			return fmt.Errorf("%.20q is not a foundation like H-5", t.text)
		}
	}
	if b.cards == 0 {
		b.lines = nil
	}
	b.headers[kind] = entries
	return nil
}

func notACard(t token) error { return fmt.Errorf("%.20q is not a card", t.text) }

var suitAndRank = strings.NewReplacer("-", "", ":", "", "=", "")

// foundationTop reads H-5, H:5 or 5H. It is 0 for an empty foundation, such as H-0.
func foundationTop(t token) (rules.Card, bool) {
	if t.card != 0 || t.isGap() {
		return t.card, true
	}
	name := suitAndRank.Replace(t.text)
	if suit, empty := strings.CutSuffix(name, "0"); empty {
		if _, ok := readCard("A" + suit); ok {
			return 0, true
		}
	}
	return readCard(name)
}

// spacedCells puts gaps among the free cells as Freecell Solver prints them: four
// characters to a cell, with an empty one left blank and each card ending at edge.
func spacedCells(entries []token, edge int) []token {
	const width = 4
	if !all(entries, func(t token) bool { return t.card != 0 && t.cell == 0 && t.end <= 4*width && t.end%width == edge%width }) {
		return entries
	}
	cells := make([]token, 4)
	for _, t := range entries {
		cells[(t.end-1)/width] = t
	}
	return cells
}

// family returns the game whose board this is. Besides FreeCell, that is the one
// whose talon is turned onto its foundation.
func (b *board) family() *rules.Game {
	if _, talon := b.headers[rules.Hand]; !talon {
		return freeCell
	}
	games := rules.Games()
	return games[slices.IndexFunc(games, func(g *rules.Game) bool { return g.Traits().DrawTo.Kind() == rules.Foundation })]
}

// piles returns what the header lines hold.
func (b *board) piles() map[rules.Pile][]rules.Card {
	piles := map[rules.Pile][]rules.Card{}
	for i, t := range b.headers[rules.Cell] {
		if t.card != 0 {
			piles[rules.Cell.Pile(i+1)] = []rules.Card{t.card}
		}
	}
	if talon, ok := b.headers[rules.Hand]; ok {
		hand := rules.Hand.Pile(0)
		for _, c := range slices.Backward(cardsOf(talon)) { // the next card is written first
			piles[hand] = append(piles[hand], play.FaceDown(c))
		}
		piles[rules.Foundation.Pile(1)] = cardsOf(b.headers[rules.Foundation])
		return piles
	}
	for i, t := range b.headers[rules.Foundation] {
		top, _ := foundationTop(t)
		p := rules.Foundation.Pile(i + 1)
		for r := rules.Ace; r <= top.Rank(); r++ {
			piles[p] = append(piles[p], rules.NewCard(r, top.Suit()))
		}
	}
	return piles
}

func countCards(piles map[rules.Pile][]rules.Card) int {
	return len(slices.Concat(slices.Collect(maps.Values(piles))...))
}

// complete reports whether the board has a pack of cards.
func (b *board) complete() bool { return b.cards+countCards(b.piles()) >= packSize }

func (b *board) arrange(game *rules.Game) (rules.State, error) {
	piles := b.piles()
	columns, err := b.columns(game, countCards(piles))
	if err != nil {
		return rules.State{}, err
	}
	for i, cards := range columns {
		piles[rules.Tableau.Pile(i+1)] = cards
	}
	return game.Arrange(piles, 0)
}

// readBoard reads the board of a record or a link.
func readBoard(game *rules.Game, text string) (*play.Game, error) {
	if strings.HasPrefix(text, redealsKey) {
		return readPileLines(game, text)
	}
	if !HasBoard(game) {
		return nil, fmt.Errorf("only FreeCell has boards, not %s", game.Name())
	}
	var p post
	if err := p.read(text); err != nil {
		return nil, err
	}
	if len(p.parts) != 1 || p.parts[0].board == nil {
		return nil, errors.New("it should be eight columns of cards, and no moves")
	}
	start, err := p.parts[0].board.arrange(game)
	if err != nil {
		return nil, err
	}
	return play.From(start), nil
}
