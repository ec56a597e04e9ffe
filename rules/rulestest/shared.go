package rulestest

import (
	"os"
	"os/exec"
	"testing"

	"solitaire/rules"
	"solitaire/rules/solver"
)

// Need returns the path of the first of these programs that is installed. If
// none is, it skips the test, or under CI=true fails it.
func Need(tb testing.TB, programs ...string) string {
	tb.Helper()
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		tb.Fatalf("%s is not installed", programs[0])
	}
	tb.Skipf("skipped: %s is not installed", programs[0])
	return ""
}

// Must returns a value, and panics on the error that came with it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Deal lays out a deal of the game with this id.
func Deal(id string, n rules.Deal) rules.State { return Must(Must(rules.Find(id)).Deal(n)) }

// Line returns moves that win from s.
func Line(tb testing.TB, s rules.State) []rules.Move {
	tb.Helper()
	result := solver.Solve(tb.Context(), s, solver.Options{})
	if result.Verdict != solver.Won {
		tb.Fatalf("%s: the position is %s", s.Game().ID(), result.Verdict)
	}
	return result.Moves
}

// Size returns how many cases a test takes: full, or under -short only a few.
func Size(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}
