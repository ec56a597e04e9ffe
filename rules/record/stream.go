package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/play"
)

// Entry is a game or a position that has been read.
type Entry struct {
	game     *play.Game
	position play.Seen // It is set if game is not.
	line     int
	source   []byte // the text that game was read from
}

// EntryOf returns the entry for a game.
func EntryOf(g *play.Game) Entry { return Entry{game: g} }

// AsSaved returns the entry with all that a saved game adds to its record, such as which moves
// were hinted and which were taken back. It returns any other entry as it is.
func (e Entry) AsSaved() Entry {
	// A stored file without its last line feed is cut short, but text from outside has often just lost it.
	if saved, err := Restore(Decode(e.source) + "\n"); err == nil && (saved.ID != "" || saved.Assisted) {
		e.game = saved.Game
	}
	return e
}

// History returns the game if the entry has a deal or moves, and nil if it is a bare board or position.
func (e Entry) History() *play.Game {
	if e.game == nil || e.game.Deal() == 0 && e.game.Cursor() == 0 {
		return nil
	}
	return e.game
}

// Seen returns what the player knows. Every card of a board is known, since someone wrote it down.
func (e Entry) Seen() play.Seen {
	switch {
	case e.game == nil:
		return e.position
	case e.game.Deal() == 0:
		return play.Known(*e.game.State())
	}
	return e.game.Seen(e.game.Cursor())
}

// Game refuses a position with unseen cards, which cannot be played.
func (e Entry) Game() (*play.Game, error) {
	if e.game != nil {
		return e.game, nil
	}
	s, err := knownState(e.position)
	return play.From(s), atLine(e.line, err)
}

func knownState(seen play.Seen) (rules.State, error) {
	for _, p := range seen.Rules.Piles() {
		if slices.Contains(seen.Piles[p], play.Unseen) {
			return rules.State{}, msg.Of("position.unseen").Literal("pile", p.String()).Err()
		}
	}
	return seen.Suppose(nil)
}

// opensWithBrace reports whether UTF-8 text does, and waits for no more of it than it must.
func opensWithBrace(in *bufio.Reader) bool {
	for n := 2; ; n++ {
		start, err := in.Peek(n)
		if start = bytes.TrimLeft(start, "\ufeff \t\r\n"); err != nil || len(start) > 3 {
			return len(start) > 0 && start[0] == '{' && !slices.Contains(start, 0)
		}
	}
}

var errNotAPosition = msg.Of("position.strayLine").Err()

// readPositions reads one position a line. One whose braces are still open goes on
// over the next lines, as a pretty-printer writes it.
func readPositions(r io.Reader, chosen *rules.Game, yield func(Entry, error) bool) {
	var text strings.Builder
	above := title{chosen: chosen}
	first, open, more := 0, 0, true
	flush := func() {
		seen, err := readPosition(text.String(), &above)
		more, open = yield(Entry{position: seen, line: first}, withEncodingAdvice(text.String(), atLine(first, err))), 0
		text.Reset()
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, MaxBytes)
	for n := 1; more && text.Len() <= MaxBytes && lines.Scan(); n++ {
		line := strings.TrimSpace(tidy(lines.Text()))
		plain, _ := cutComment(line)
		starts := strings.HasPrefix(line, "{")
		if starts && text.Len() > 0 && !strings.HasSuffix(text.String(), ":\n") {
			flush()
		}
		switch {
		case !more || line == "":
		case line[0] == '#':
			above.readComment(line[1:])
		case text.Len() > 0 || starts || holdsPosition(line):
			if text.Len() == 0 {
				first = n
			}
			text.WriteString(line + "\n")
			if open += strings.Count(line, "{") - strings.Count(line, "}"); open <= 0 {
				flush()
			}
		case holdsPlay(plain) || first > 0 && tellsMove(plain):
			more = yield(Entry{}, atLine(n, unread(line)))
		case first > 0:
			more = yield(Entry{}, atLine(n, errNotAPosition))
		default:
			above.read(line)
		}
	}
	switch err := lines.Err(); {
	case !more:
	case errors.Is(err, bufio.ErrTooLong) || text.Len() > MaxBytes:
		yield(Entry{}, ErrTooLarge)
	case err != nil:
		yield(Entry{}, err)
	case text.Len() > 0 || first == 0:
		flush()
	}
}
