package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"solitaire/rules/play"
)

// Entry is a game or a position that has been read.
type Entry struct {
	Seen play.Seen
	game *play.Game
	line int
}

// EntryOf returns the entry for a game.
// Every card of a board or a position is known, since someone wrote it down.
func EntryOf(g *play.Game) Entry {
	if g.Deal() == 0 {
		return Entry{Seen: play.Known(*g.State()), game: g}
	}
	return Entry{Seen: g.Seen(g.Cursor()), game: g}
}

// Game refuses a position with unseen cards, which cannot be played.
func (e Entry) Game() (*play.Game, error) {
	if e.game != nil {
		return e.game, nil
	}
	for _, p := range e.Seen.Rules.Piles() {
		if slices.Contains(e.Seen.Piles[p], play.Unseen) {
			return nil, atLine(e.line, fmt.Errorf("%v holds %s, an unseen card, which only solitaire hint takes", p, unseenCard))
		}
	}
	s, err := e.Seen.Suppose(nil)
	return play.From(s), err
}

// Entries yields what [Read] reads, or else any number of positions as JSON. Each
// is yielded before the next is read, and one that is bad does not stop the others.
func Entries(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		in := bufio.NewReader(r)
		if opensWithBrace(in) {
			positions(in, yield)
			return
		}
		data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
		if err != nil {
			yield(Entry{}, err)
		} else if text := unquote(Decode(data)); len(data) <= MaxBytes && holdsPosition(text) {
			positions(strings.NewReader(text), yield) // under a title, or in another encoding
		} else if g, err := Read(bytes.NewReader(data)); err != nil {
			yield(Entry{}, err)
		} else {
			yield(EntryOf(g), nil)
		}
	}
}

// opensWithBrace reports whether UTF-8 text does, and waits for no more of it than it must.
func opensWithBrace(in *bufio.Reader) bool {
	for n := 2; ; n++ {
		start, err := in.Peek(n)
		if start = bytes.TrimLeft(start, "\ufeff \t\r\n"); err != nil || len(start) > 3 {
			return len(start) > 0 && start[0] == '{' && !bytes.Contains(start, []byte{0})
		}
	}
}

// positions reads one position a line. One whose braces are still open goes on
// over the next lines, as a pretty-printer writes it.
func positions(r io.Reader, yield func(Entry, error) bool) {
	var text strings.Builder
	first, open := 0, 0
	flush := func() bool {
		seen, err := readPosition(text.String())
		text.Reset()
		open = 0
		return yield(Entry{Seen: seen, line: first}, atLine(first, err))
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, MaxBytes)
	for n := 1; text.Len() <= MaxBytes && lines.Scan(); n++ {
		line := strings.TrimSpace(strings.Map(plainRune, typography.Replace(lines.Text())))
		starts := strings.HasPrefix(line, "{")
		title := first == 0 && !starts && !holdsPosition(line)
		if line == "" || strings.ContainsAny(line[:1], "#`") {
			continue
		}
		if title {
			if key, value, _ := splitKey(line); noteHoldsPlay(key, value) && !yield(Entry{}, atLine(n, unread(line))) {
				return
			}
			continue
		}
		if starts && text.Len() > 0 && !strings.HasSuffix(text.String(), ":\n") && !flush() {
			return
		}
		if text.Len() == 0 {
			first = n
		}
		text.WriteString(line + "\n")
		if open += strings.Count(line, "{") - strings.Count(line, "}"); open <= 0 && !flush() {
			return
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong) || text.Len() > MaxBytes:
		yield(Entry{}, ErrTooLarge)
	case err != nil:
		yield(Entry{}, err)
	case text.Len() > 0 || first == 0:
		flush()
	}
}

// onlyPosition reads the position of a text that should hold one game. Words may
// follow it, but no other position and no moves.
func onlyPosition(text string) (g *play.Game, err error) {
	lines := strings.Split(text, "\n")
	positions(strings.NewReader(text), func(e Entry, bad error) bool {
		if g == nil {
			if err = bad; err == nil {
				g, err = e.Game()
			}
			return err == nil
		}
		line, _ := cutComment(lines[max(e.line-1, 0)])
		if strings.HasPrefix(strings.TrimSpace(line), "{") {
			err = atLine(e.line, errors.New("a second position: only one can be opened"))
		} else if key, value, _ := splitKey(line); noteHoldsPlay(key, value) || tellsMove(line) {
			err = atLine(e.line, unread(line))
		}
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}
