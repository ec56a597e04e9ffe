package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// namedGame returns the game if args are GAME or GAME DEAL, and nil if they are files.
func namedGame(args []string) (*rules.Game, error) {
	g, err := rules.Find(args[0])
	switch {
	case err == nil && len(args) == 2 && (!isFile(args[0]) || !isFile(args[1])):
		return g, nil
	case slices.ContainsFunc(args, isFile) || strings.ContainsAny(args[0], `./\`):
		return nil, nil
	case err != nil && len(args) == 2:
		return nil, fmt.Errorf("%w; solitaire games lists them", err)
	case err != nil:
		return nil, fmt.Errorf("there is no game or file called %q; solitaire games lists the games", args[0])
	case len(args) > 2:
		return nil, usageError("expected one deal after " + args[0])
	}
	return g, nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return name == "-" || err == nil && !info.IsDir()
}

// entry is a game or a position, and the file that it came from.
type entry struct {
	record.Entry
	file string
}

// entries yields each game or position that args name: GAME DEAL, or files and -
// for standard input. One that is bad does not stop the others.
func entries(args []string, std streams) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		switch g, err := namedGame(args); {
		case err != nil:
			yield(entry{}, err)
		case g != nil && len(args) == 1:
			yield(entry{}, usageError("expected a deal number after "+args[0]))
		case g != nil:
			yield(dealt(g, args[1]))
		default:
			for _, name := range args {
				if !readFile(name, std.in, yield) {
					return
				}
			}
		}
	}
}

// sources is entries for a command that needs every card.
func sources(args []string, std streams) iter.Seq2[*play.Game, error] {
	return func(yield func(*play.Game, error) bool) {
		for e, err := range entries(args, std) {
			var g *play.Game
			if err == nil {
				g, err = e.Game()
				err = inFile(e.file, err)
			}
			if !yield(g, err) {
				return
			}
		}
	}
}

func dealt(g *rules.Game, number string) (entry, error) {
	deal, err := record.ParseDeal(number)
	if err != nil {
		return entry{}, err
	}
	game, err := play.New(g, deal)
	if err != nil {
		return entry{}, err
	}
	return entry{Entry: record.EntryOf(game)}, nil
}

func readFile(name string, in io.Reader, yield func(entry, error) bool) (more bool) {
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return yield(entry{}, inFile(name, err))
		}
		defer func() { _ = file.Close() }()
		if in = file; isExport(file) {
			return yield(entry{}, inFile(name, errors.New("this is an export of all games; drop it on the window to import it")))
		}
	}
	for e, err := range record.Entries(in) {
		if !yield(entry{e, name}, inFile(name, err)) {
			return false
		}
	}
	return true
}

// isExport looks at the start of a file without using it up. A pipe has none to look at.
func isExport(file *os.File) bool {
	head := make([]byte, 256)
	n, _ := file.ReadAt(head, 0)
	return profile.IsExport(string(head[:n]))
}

func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err // it would name the file twice
	}
	return fmt.Errorf("%s: %w", name, err)
}

// uncounted is the count of the games in files, each of which may hold any number.
const uncounted = -1

// solveSources is sources with GAME FIRST-LAST too, and a count of the games.
func solveSources(args []string, std streams) (iter.Seq2[*play.Game, error], int64, error) {
	g, err := namedGame(args)
	if err != nil || g == nil {
		return sources(args, std), uncounted, err
	}
	from, to, _ := strings.Cut(strings.TrimSpace(args[len(args)-1]), "-")
	if len(args) == 1 || from == "" || to == "" {
		return sources(args, std), 1, nil
	}
	first, err := record.ParseDeal(from)
	if err != nil {
		return nil, 0, err
	}
	last, err := record.ParseDeal(to)
	if err != nil {
		return nil, 0, err
	}
	if last < first {
		return nil, 0, fmt.Errorf("the range %d-%d runs backwards", first, last)
	}
	return func(yield func(*play.Game, error) bool) {
		for deal := first; deal <= last; deal++ {
			if !yield(play.New(g, deal)) {
				return
			}
		}
	}, int64(last-first) + 1, nil
}
