package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"solitaire/rules/solver"
)

// progress is a bar, or for games that are uncounted a count of those done.
func progress(total int64, to io.Writer) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(to), progressbar.OptionSetVisibility(total != 1 && isTerminal(to)),
		progressbar.OptionSetRenderBlankState(total != uncounted), progressbar.OptionShowCount(),
		progressbar.OptionSetSpinnerChangeInterval(0), // or it would draw over the answers
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

type summary struct {
	start        time.Time
	deals, moves int64
	verdicts     map[solver.Verdict]int64
}

func (s *summary) add(a answer) {
	s.deals++
	s.verdicts[a.Verdict]++
	s.moves += int64(len(a.Moves))
}

func (s summary) String() string {
	won := s.verdicts[solver.Won]
	text := fmt.Sprintf("%d deals in %.1f s: %d won, %d lost, %d unknown",
		s.deals, time.Since(s.start).Seconds(), won, s.verdicts[solver.Lost], s.verdicts[solver.Unknown])
	if won > 0 {
		text += fmt.Sprintf("; %.1f moves a win", float64(s.moves)/float64(won))
	}
	return text
}
