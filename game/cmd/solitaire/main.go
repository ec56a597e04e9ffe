// Solitaire is the desktop program: the window, and the commands that need none.
// It hands the game its files and the clipboard.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// version is set by the Makefile.
var version = "development"

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Resume resumeCommand `cmd:"" default:"1" hidden:""`
	Play   playCommand   `cmd:"" help:"Open the window on a game."`
	Games  gamesCommand  `cmd:"" help:"List the games."`
	Show   showCommand   `cmd:"" help:"Print a position."`
	Solve  solveCommand  `cmd:"" help:"Say whether a game can be won, and how."`
	Hint   hintCommand   `cmd:"" help:"Advise from the cards that have been seen."`
	Deals  dealsCommand  `cmd:"" help:"List the easy, winnable or hard deals of a game."`
}

// streams are the standard files, handed to every command.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// usageError is a mistake in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

// errReported is bad input that a command has already written about.
var errReported = errors.New("bad input")

// The exit statuses.
const (
	answered = 0
	badInput = 1
	badUsage = 2
)

func main() { os.Exit(run(os.Args[1:], streams{in: os.Stdin, out: os.Stdout, err: errorStream()})) }

func run(args []string, std streams) int {
	finished := false // by --help or --version
	parser := kong.Must(&commands{}, kong.Name("solitaire"), kong.Writers(std.out, std.err),
		kong.Description("Sixteen patience games, each with a solver. With no command, opens the window where you left off."),
		kong.Vars{"version": "solitaire " + version}, kong.Exit(func(int) { finished = true }))
	command, err := parser.Parse(flagsFirst(parser.Model, args))
	switch {
	case finished:
		return answered
	case err != nil:
		err = usageError(err.Error())
	default:
		err = command.Run(std)
	}
	if err == nil {
		return answered
	}
	if usage, ok := errors.AsType[usageError](err); ok {
		_, _ = fmt.Fprintf(std.err, "solitaire: %v; see solitaire --help\n", usage)
		return badUsage
	}
	if !errors.Is(err, errReported) {
		_, _ = fmt.Fprintln(std.err, err)
	}
	return badInput
}
