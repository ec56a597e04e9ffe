package main

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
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

// sources yields each game that args name: GAME DEAL, or files and - for
// standard input. One that is bad does not stop the others.
func sources(args []string, std streams) iter.Seq2[*play.Game, error] {
	return func(yield func(*play.Game, error) bool) {
		switch g, err := namedGame(args); {
		case err != nil:
			yield(nil, err)
		case g != nil && len(args) == 1:
			yield(nil, usageError("expected a deal number after "+args[0]))
		case g != nil:
			yield(dealt(g, args[1]))
		default:
			for _, name := range args {
				if !yield(readFile(name, std)) {
					return
				}
			}
		}
	}
}

func dealt(g *rules.Game, number string) (*play.Game, error) {
	deal, err := record.ParseDeal(number)
	if err != nil {
		return nil, err
	}
	return play.New(g, deal)
}

func readFile(name string, std streams) (g *play.Game, err error) {
	var file *os.File
	if name == "-" {
		name = "standard input"
		g, err = record.Read(std.in)
	} else if file, err = os.Open(name); err == nil {
		g, err = record.Read(file)
		_ = file.Close()
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err // it would name the file twice
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return g, nil
}
