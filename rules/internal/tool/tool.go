// Package tool has what the commands that train, tune and screen have in common.
package tool

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"solitaire/rules"
)

// Games returns the games with these names, or with no names all of them.
func Games(names []string) ([]*rules.Game, error) {
	if len(names) == 0 {
		return rules.Games(), nil
	}
	var games []*rules.Game
	for _, name := range names {
		g, err := rules.Find(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(games, g) {
			games = append(games, g)
		}
	}
	return games, nil
}

// OnEachCore does some jobs, one on each core, and returns their results in order.
func OnEachCore[Job, Result any](jobs []Job, do func(Job) Result) []Result {
	results := make([]Result, len(jobs))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(jobs); i = int(taken.Add(1)) - 1 {
				results[i] = do(jobs[i])
			}
		})
	}
	workers.Wait()
	return results
}

// PrintTable prints a Markdown table, whose columns after the first are aligned right.
func PrintTable(head []string, rows [][]string) {
	line := append([]string{"---"}, slices.Repeat([]string{"--:"}, len(head)-1)...)
	for _, cells := range append([][]string{head, line}, rows...) {
		fmt.Printf("| %s |\n", strings.Join(cells, " | "))
	}
}

// Progress returns a function that moves a bar along, on a terminal. Any goroutine may call it.
func Progress(title string, total int) (advance func(int)) {
	bar := progressbar.NewOptions(total, progressbar.OptionSetDescription(title),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	var done atomic.Int64
	return func(n int) {
		_ = bar.Set64(min(done.Add(int64(n)), int64(total))) // the bar is a courtesy: its errors stop nothing
	}
}
