package record

import (
	"maps"
	"slices"
	"strings"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
)

// board is a board as Freecell Solver writes one of FreeCell, and PySolFC one of
// Golf: header lines for the other piles, and the lines of the tableau. It is
// gathered without a game, whose declaration then says which piles it fills.
type board struct {
	tableau
	headers   headers
	elsewhere int // This counts the cards that the headers give.
}

// headers has the entries of each header line.
type headers map[rules.Kind][]token

const headerLabel = `(?:(foundation|found|deck|home|home ?cell)|(free ?cell|fc|cell|reserve)|(talon|stock))s?\s*:`

var (
	headerLine = pattern(`^\s*` + headerLabel + `(.*?)(\s` + headerLabel + `.*)?$`)
	// Some lines only look like headers: "Home: London", "FreeCell: #617" and "Free cells: 4".
	headerLookalike = pattern(`^\s*(home|free ?cell|deck|found|cell|reserve|stock)\s*:(.*\pL{3}|[\s#]*\d+\b)|:\s*(4|none)\s*$`)
)

// readHeaders reads a line of one header or more. Any other line gives nil.
func readHeaders(line string) headers {
	m := headerLine().FindStringSubmatch(line)
	if m == nil {
		return pictureHeaders(line)
	}
	kind := []rules.Kind{rules.Foundation, rules.Cell, rules.Hand}[slices.IndexFunc(m[1:], func(label string) bool { return label != "" })]
	found := headers{kind: tokens(m[4])}
	if cardsOf(found[kind]) == nil && (kind == rules.Hand || headerLookalike().MatchString(line) && m[5] == "") {
		return nil
	}
	if kind == rules.Cell {
		found[kind] = spacedCells(found[kind], 4)
	}
	maps.Copy(found, readHeaders(m[5][:min(len(m[5]), 100)]))
	return found
}

func (b *board) addHeaders(line headers) (err error) {
	for _, kind := range slices.Sorted(maps.Keys(line)) {
		if _, again := b.headers[kind]; again {
			return msg.Of("board.headerTwice").Err()
		}
		for _, t := range line[kind] {
			if _, ok := readFoundation(t); !ok && kind == rules.Foundation {
				return quoting("board.notAFoundation", t.text).Err()
			} else if !t.isCardOrGap() && kind != rules.Foundation {
				return quoting("text.notACard", t.text).Err()
			}
		}
		b.headers[kind] = line[kind]
	}
	if b.cards == 0 {
		b.lines = nil // Blank lines above a header are not empty columns.
	}
	_, b.elsewhere, err = b.headerPiles(b.family())
	return err
}

// headerPiles returns the cards that the header lines give to a game's piles, and their count.
func (b *board) headerPiles(game *rules.Game) (piles map[rules.Pile][]rules.Card, count int, err error) {
	piles = map[rules.Pile][]rules.Card{}
	for _, kind := range slices.Sorted(maps.Keys(b.headers)) {
		entries, places := b.headers[kind], game.Piles(kind)
		room := len(places)
		if room == 1 { // The only pile of its kind takes every entry.
			room = packSize * game.Packs()
		}
		if len(entries) > room && (room > 0 || cardsOf(entries) != nil) {
			return nil, 0, naming("board.tooManyEntries", game).Int("count", len(entries)).Int("room", room).Err()
		}
		for i, t := range entries {
			cards := cardsOf([]token{t})
			if kind == rules.Foundation && game.Traits().BySuit {
				cards, _ = readFoundation(t)
			}
			switch count += len(cards); {
			case cards == nil:
			case kind == rules.Hand: // The next card is written first.
				piles[places[0]] = slices.Insert(piles[places[0]], 0, play.FaceDown(t.card))
			default:
				p := places[i%len(places)]
				piles[p] = append(piles[p], cards...)
			}
		}
	}
	return piles, count, nil
}

const packSize = 52

// complete reports whether the board has a pack of cards.
func (b *board) complete() bool { return b.cards+b.elsewhere >= packSize }

func (b *board) arrange(game *rules.Game) (rules.State, error) {
	if game.Family() != b.family() {
		return rules.State{}, withFormats(naming("board.otherGame", game).Err())
	}
	piles, count, err := b.headerPiles(game)
	if err != nil {
		return rules.State{}, err
	}
	columns, err := b.columns(game, count)
	if err != nil {
		return rules.State{}, withFormats(err)
	}
	for i, cards := range columns {
		piles[rules.Tableau.Pile(i+1)] = cards
	}
	s, err := game.Arrange(piles, game.Traits().Redeals)
	return s, worded(err)
}

// readBoard reads the board of a record or a link, which may have been typed.
func readBoard(game *rules.Game, lines []string) (rules.State, error) {
	if len(lines) > 0 && strings.HasPrefix(lines[0], redealsKey) {
		return readSavedBoard(game, lines)
	}
	b := board{headers: headers{}}
	for _, text := range lines {
		if found := readHeaders(text); found != nil {
			if err := b.addHeaders(found); err != nil {
				return rules.State{}, err
			}
		} else if line := readTableauLine(text); line.stranger() != "" {
			return rules.State{}, quoting("text.notACard", line.stranger()).Err()
		} else {
			b.add(line)
		}
	}
	return b.arrange(game)
}

// PySolFC writes a deal of Golf as a board with a talon, whose next card comes first.

// family returns the game that a board is of: with a talon, the one whose hand is
// turned onto its foundation, and else FreeCell.
func (b *board) family() *rules.Game {
	if b.headers[rules.Hand] == nil {
		return freeCell
	}
	games := rules.Games()
	return games[slices.IndexFunc(games, func(g *rules.Game) bool { return g.Traits().DrawTo.Kind() == rules.Foundation })]
}
