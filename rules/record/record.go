// Package record is the text that a game travels as: records, FreeCell boards,
// links and saved games.
//
// It is internal to the program and may change in any release; the formats do not.
package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
)

// Write returns a game as the text that a player copies. Before the player's
// first move that is the plain deal.
func Write(g *play.Game) string {
	if !g.CanUndo() {
		return heading(g)
	}
	return heading(g) + listLine("moves", Notation(g.Line())) + autoLine(g, g.Cursor())
}

func heading(g *play.Game) string {
	start := fmt.Sprintf("deal: %d", g.Deal())
	if g.Deal() == 0 {
		start = "board: " + strings.Join(boardLines(new(g.At(0))), " / ")
	}
	return fmt.Sprintf("game: %s\n%s\n", g.Rules().ID(), start)
}

// autoLine numbers the automatic moves among the first n.
func autoLine(g *play.Game, n int) string {
	var numbers []string
	for i := range n {
		if g.Automatic(i) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return listLine("auto", numbers)
}

// Notation writes out moves or cards.
func Notation[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}

func listLine(key string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return key + ": " + strings.Join(items, " ") + "\n"
}

// position is the game of a record from outside. Which moves were automatic is
// only a courtesy there, so what is wrong with that is passed over.
func (f fields) position() (*play.Game, error) {
	g, err := f.game(maxMoves)
	if err != nil {
		return nil, err
	}
	for _, word := range words(f["auto"].text()) {
		if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= g.Cursor() {
			g.MarkAutomatic(n - 1)
		}
	}
	return g, nil
}

// game deals the game and replays up to limit moves, with no auto-play.
func (f fields) game(limit int) (*play.Game, error) {
	moves := f.steps("moves")
	if len(moves) > limit {
		return nil, tooManyMoves(len(moves))
	}
	g, err := f.start()
	if err != nil {
		return nil, err
	}
	if err := replay(g, moves); err != nil {
		return nil, err
	}
	return g, nil
}

var errDealAndBoard = errors.New("a record has a deal or a board, not both")

// agreeWith refuses a game that was found among the lines of a record, if its keys say otherwise.
func (f fields) agreeWith(g *play.Game) error {
	var named title
	name := f["game"]
	named.read(name.text())
	if named.games == nil && name.text() != "" && !strings.ContainsAny(name.text(), digits) {
		_, err := rules.Find(name.text())
		return atLine(name.line, err)
	}
	if named.games != nil && named.games[0].Family() != g.Rules().Family() {
		return atLine(name.line, fmt.Errorf("the rest of the text is a game of %s, not of %s", g.Rules().Name(), named.games[0].Name()))
	}
	if dealt, err := f.start(); err == nil && !dealt.SameStart(g) {
		return atLine(f["deal"].line, errDealAndBoard)
	}
	return nil
}

func (f fields) start() (*play.Game, error) {
	name, deal, board := f["game"], f["deal"], f["board"]
	if name.parts == nil {
		return nil, errors.New(`there is no "game:" line`)
	}
	game, err := rules.Find(name.text())
	switch {
	case err != nil:
		return nil, atLine(name.line, err)
	case board.parts != nil && deal.parts != nil:
		return nil, atLine(board.line, errDealAndBoard)
	case board.parts != nil:
		g, err := readBoard(game, strings.ReplaceAll(board.text(), "/", "\n"))
		if err != nil {
			return nil, atLine(board.line, fmt.Errorf("board: %w", err))
		}
		return g, nil
	case deal.parts == nil:
		return nil, errors.New(`there is no "deal:" line`)
	}
	number, err := ParseDeal(deal.text())
	if err != nil {
		return nil, atLine(deal.line, err)
	}
	return play.New(game, number)
}

func tooManyMoves(n int) error { return fmt.Errorf("%d moves are over the limit of 100,000", n) }
