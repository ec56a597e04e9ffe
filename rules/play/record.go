package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"solitaire/rules"
)

// Title names the game and its deal: "Golf #42".
func (g *Game) Title() string {
	if g.deal == 0 {
		return g.Rules().Name() + " board"
	}
	return fmt.Sprintf("%s #%d", g.Rules().Name(), g.deal)
}

// Record returns the game as the text that a player copies.
func (g *Game) Record() string {
	start := fmt.Sprintf("deal: %d", g.deal)
	if g.deal == 0 {
		start = "board: " + strings.Join(boardLines(&g.start), " / ")
	}
	return fmt.Sprintf("game: %s\n%s\n%s", g.Rules().ID(), start, listLine("moves", Notation(g.Line())))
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

// field is the value of a key, with the lines that it goes on over.
type field struct {
	line  int
	parts []string
}

func (f field) text() string { return strings.TrimSpace(strings.Join(f.parts, " ")) }

// fields is a record, split by key.
type fields map[string]field

var recordKeys = []string{"game", "deal", "board", "moves"}

// readFields splits a record. Lines before its first key are a title, and
// unknown keys are notes, unless they hold moves that would be lost.
func readFields(text string) (fields, error) {
	found, last, n := fields{}, "", 0
	var stray error
	for line := range strings.Lines(text) {
		n++
		key, value, isKey := splitKey(line)
		known := isKey && (slices.Contains(recordKeys, key) || slices.Contains(savedKeys, key))
		_, again := found[key]
		switch {
		case known && again && key != "moves":
			return found, atLine(n, fmt.Errorf("a second %q line: a record holds one game", key+":"))
		case known || !isKey && (last == "moves" || last == "undone"):
			if known {
				last = key
			}
			found[last] = field{n, append(found[last].parts, value)}
		case stray != nil || len(words(value)) == 0:
		case looksLikeMove(words(value)[0]):
			stray = atLine(n, errors.New(`moves must follow "moves:"`))
		case !isKey && last != "":
			stray = atLine(n, fmt.Errorf(`%.30q is not a line like "deal: 1"`, strings.TrimSpace(value)))
		}
	}
	return found, stray
}

func (f fields) isRecord() bool {
	return slices.ContainsFunc(recordKeys, func(key string) bool { return f[key].line > 0 })
}

// splitKey splits a line at its colon and drops its comment.
func splitKey(line string) (key, value string, ok bool) {
	plain, comment, _ := strings.Cut(line, "#")
	key, value, ok = strings.Cut(plain, ":")
	if !ok {
		return "", plain, false
	}
	key = strings.ToLower(strings.TrimSpace(key))
	if key == "deal" && strings.TrimSpace(value) == "" {
		value, _, _ = strings.Cut(comment, "#") // that was the # of #11,982
	}
	return key, value, true
}

func looksLikeMove(word string) bool {
	from, to, ok := strings.Cut(strings.ToLower(word), "-")
	pile := func(name string) bool {
		name = strings.TrimRight(name, "0123456789x")
		return len(name) == 1 && strings.ContainsAny(name, "tfchws")
	}
	return ok && pile(from) && pile(to)
}

// game deals the game and replays up to limit moves, exactly as written.
func (f fields) game(limit int) (*Game, error) {
	moves := words(f["moves"].text())
	if len(moves) > limit {
		return nil, fmt.Errorf("%d moves are over the limit of 100,000", len(moves))
	}
	g, err := f.start()
	if err != nil {
		return nil, err
	}
	if err := g.replay(moves); err != nil {
		return nil, err
	}
	return g, nil
}

func (f fields) start() (*Game, error) {
	name, deal, board := f["game"], f["deal"], f["board"]
	if name.parts == nil {
		return nil, errors.New(`there is no "game:" line`)
	}
	game, err := rules.Find(name.text())
	switch {
	case err != nil:
		return nil, atLine(name.line, err)
	case board.parts != nil && deal.parts != nil:
		return nil, atLine(board.line, errors.New("a record has a deal or a board, not both"))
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
	return New(game, number)
}

func (g *Game) replay(moves []string) error {
	for _, text := range moves {
		m, err := g.state.ParseMove(text)
		if err == nil {
			err = g.Play(m, Off)
		}
		if err != nil {
			quoted := strconv.Quote(fmt.Sprintf("%.20s", text))
			return fmt.Errorf("move %d (%s): %w", g.cursor+1, quoted[1:len(quoted)-1], err)
		}
	}
	return nil
}
