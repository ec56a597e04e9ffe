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

// post is a game as it is found in a message or in another program's output: a
// title, a link or a board to start from, then moves and later boards, among words.
type post struct {
	title title
	link  *play.Game
	parts []part

	board    *board // being read
	blanks   int    // blank lines before any board, which may be its first columns
	moves    moveList
	hasBoard bool  // some line can only be cards
	hasMoves bool  // some line can only be moves, or announces them
	begun    bool  // the start of the game is behind
	doubt    error // about a line that was taken for moves, and could be cards
}

// part is a move or a board.
type part struct {
	step
	board *board
}

func readPost(text string) (*play.Game, error) {
	if bare := strings.TrimSpace(text); len(strings.Fields(bare)) == 1 {
		if link, ok := linkIn(bare, true); ok {
			return ReadLink(link)
		}
	}
	var p post
	if err := p.read(text); err != nil {
		return nil, err
	}
	g, steps, err := p.start()
	if err != nil {
		return nil, err
	}
	if len(steps) > maxMoves {
		return nil, tooManyMoves(len(steps))
	}
	if err := replay(g, steps); err != nil {
		return nil, err
	}
	return g, nil
}

func (p *post) read(text string) error {
	lines := splitLines(text)
	p.hasBoard = slices.ContainsFunc(lines, func(l line) bool {
		cards, ok := l.asCards()
		return ok && len(strangers(cards.tokens)) == 0 &&
			slices.ContainsFunc(cards.tokens, func(t token) bool { return t.isSureCard() && !isMove(t.text) })
	})
	for _, l := range lines {
		if err := p.readLine(l); err != nil {
			return atLine(l.number, err)
		}
	}
	if p.hasMoves {
		return nil
	}
	return p.doubt
}

func (p *post) readLine(l line) error {
	if headers := l.headers(); headers != nil {
		return p.readHeaders(l, headers)
	}
	cards, cardLabel := l.asCards()
	isCards := cardLabel && len(strangers(cards.tokens)) == 0
	moves, list := p.movesOf(l)
	isMoves := len(moves) > 0 && all(moves, isMove)
	switch empty := cardsOf(cards.tokens) == nil; {
	case len(l.tokens) == 0 && !l.labelled && l.comment != "":
		p.title.read(l.comment[1:]) // it may be a heading
	case l.isRuler():
		if p.hasBoard || p.board != nil {
			p.currentBoard(l).ruler = l.tokens
		}
	case isCards && empty && cards.is == unlabelled:
		p.readBlank(l)
	case isCards && isMoves && cards.is != column && !p.wantsCards():
		if p.doubt == nil && (p.hasBoard || l.value != strings.ToLower(l.value)) {
			p.doubt = atLine(l.number, fmt.Errorf(`%.20q could be cards or moves; write "moves:" before moves`, strings.TrimSpace(l.value)))
		}
		p.addMoves(l, moves, list)
	case isCards && (!empty || cards.is == column || !isMoves && p.hasBoard && p.wantsCards() && len(cards.number) == 1):
		b := p.currentBoard(l)
		b.lines, b.cards = append(b.lines, cards), b.cards+len(cardsOf(cards.tokens))
	case isMoves:
		return p.readMoves(l, moves, list)
	default:
		return p.readWords(l, cards, moves)
	}
	return nil
}

// wantsCards reports whether a board is still to be finished.
func (p *post) wantsCards() bool {
	if p.board == nil {
		return p.hasBoard && len(p.parts) == 0
	}
	return !p.board.complete()
}

func (p *post) currentBoard(l line) *board {
	if p.board == nil {
		p.board = &board{layout: layout{lines: make([]cardLine, p.blanks)}, headers: map[rules.Kind][]token{}}
		p.parts, p.blanks, p.begun = append(p.parts, part{step{line: l.number}, p.board}), 0, true
	}
	return p.board
}

func (p *post) readHeaders(l line, headers map[rules.Kind][]token) error {
	kinds := slices.Sorted(maps.Keys(headers))
	if p.board != nil && p.board.complete() {
		if _, again := p.board.headers[kinds[0]]; again {
			p.board = nil
		}
	}
	for _, kind := range kinds {
		if err := p.currentBoard(l).header(kind, headers[kind]); err != nil {
			return err
		}
	}
	return nil
}

// readBlank takes a line with nothing on it, or only dashes. A long rule is no empty column.
func (p *post) readBlank(l line) {
	switch {
	case len(l.tokens) > 1 || len(l.tokens) == 1 && len(l.tokens[0].text) > 2 && !strings.ContainsAny(l.text, "eE"):
	case p.board == nil:
		p.blanks++
	default:
		p.board.lines = append(p.board.lines, cardLine{})
	}
}

// movesOf returns the words of a line that would be moves, if it is a line of them.
func (p *post) movesOf(l line) ([]string, moveList) {
	if number, _ := cutNumber(l.label + ":"); number != "" || isMove(l.label) {
		return p.moves.read(l.text)
	}
	return p.moves.read(l.value)
}

func (p *post) readMoves(l line, moves []string, list moveList) error {
	number, _ := cutNumber(l.label + ":")
	lone := len(moves) == 1 && isNumber(moves[0])
	switch named := p.title.read(l.label); {
	case lone && l.label == "moves":
		return fmt.Errorf(`%q could be a move or a count of them; write "move:" before a move`, moves[0])
	case l.label == "" || number != "" || named && !lone || announcesMoves(l.label) && noteHoldsPlay(l.label, l.value):
		if holdsPlay(l.label) {
			return unread(l.text)
		}
		p.hasMoves = true
		p.addMoves(l, moves, list)
	case len(moves) > 1 || noteHoldsPlay(l.label, l.value):
		return fmt.Errorf(`it is not clear that the moves after %.20q were played; if so, write "moves:" before them`, l.label+":")
	default:
		return p.readWords(l, cardLine{}, nil) // "score: 52"
	}
	return nil
}

func (p *post) addMoves(l line, moves []string, list moveList) {
	for _, move := range moves {
		p.parts = append(p.parts, part{step: step{move: move, line: l.number}})
	}
	p.moves, p.board, p.blanks, p.begun = list, nil, 0, true
}

// readWords takes a line that is neither all cards nor all moves. If it is mostly
// one or the other, it has a slip in it.
func (p *post) readWords(l line, cards cardLine, moves []string) error {
	text, err := p.takeLinks(l.text)
	if err != nil {
		return err
	}
	good := slices.DeleteFunc(slices.Clone(cards.tokens), func(t token) bool { return t.card == 0 })
	odd, oddMoves := strangers(cards.tokens), slices.DeleteFunc(slices.Clone(moves), isMove)
	goodMoves := len(moves) - len(oddMoves)
	switch mostlyCards := len(good) >= len(odd) && (len(good) > 1 || slices.ContainsFunc(good, token.isSureCard)); {
	case text != l.text:
	case len(odd) > 0 && (mostlyCards && len(good) >= goodMoves || cards.is == column && l.label == ""):
		return notACard(odd[0])
	case len(oddMoves) > 0 && goodMoves >= len(oddMoves) && (goodMoves > 1 || p.begun) && slices.ContainsFunc(moves, isSureMove):
		return fmt.Errorf("%.20q is not a move", oddMoves[0])
	}
	named := p.title.read(text)
	p.begun = p.begun || named
	if holdsPlay(text) || l.labelled && text == l.text && noteHoldsPlay(l.label, l.value) || p.begun && (!named || !p.hasBoard) && tellsMove(text) {
		return unread(l.text)
	}
	if announcesMoves(strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), ":"))) {
		p.hasMoves = true
	}
	if p.blanks = 0; p.board != nil && strings.HasPrefix(text, "===") && p.board.complete() {
		p.board = nil
	}
	return nil
}

// takeLinks returns a line without its links.
func (p *post) takeLinks(text string) (string, error) {
	var rest []string
	linked := false
	for word := range strings.FieldsSeq(text) {
		if link, ok := linkIn(word, false); ok {
			g, err := ReadLink(link)
			if err != nil {
				return "", err
			}
			if p.link != nil && Link(p.link) != Link(g) {
				return "", errors.New("a second link: a text holds one game")
			}
			p.link, p.begun = g, true
		} else if p.title.readAddress(strings.TrimRight(word, `.,;!?)]>"`)) {
			p.begun = true
		} else if !strings.Contains(word, "://") {
			rest = append(rest, word)
			continue
		}
		linked = true
	}
	if !linked {
		return text, nil
	}
	return strings.Join(rest, " "), nil
}
