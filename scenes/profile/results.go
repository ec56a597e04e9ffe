package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
)

const resultsFile = "results.txt"

// Outcome is how a game ended.
type Outcome byte

// The outcomes, as the log writes them.
const (
	Lost     Outcome = 'l' // left for another deal
	Won      Outcome = 'w'
	Assisted Outcome = 'a' // won with the coach's help
	Round    Outcome = 'r' // nine holes of Golf; the score is in strokes
	Coached  Outcome = 'c' // a round with the coach's help
)

// attempt tells one game from every other.
type attempt struct {
	Game  *rules.Game
	Deal  rules.Deal
	dealt int64 // Unix milliseconds
}

// Result is how one game ended.
type Result struct {
	attempt
	Seconds, Score, Moves int
	Outcome               Outcome
}

// logFormat ends each line of the log, so that a torn or newer one does not parse.
const logFormat = "1"

// line writes the result for the log. Base 36 lets 50,000 fit in a browser's storage.
func (r Result) line() string {
	text := []byte("\n" + r.Game.ID())
	for _, n := range []int64{int64(r.Deal), r.dealt, int64(r.Seconds), int64(r.Score), int64(r.Moves)} {
		text = strconv.AppendInt(append(text, ' '), n, 36)
	}
	return fmt.Sprintf("%s %c%s", text, r.Outcome, logFormat)
}

func parseResult(line string, games map[string]*rules.Game) (Result, bool) {
	parts := strings.Fields(line)
	if len(parts) != 7 || games[parts[0]] == nil || parts[6][1:] != logFormat || !strings.ContainsAny(parts[6], "lwarc") {
		return Result{}, false
	}
	var n [5]int64
	for i := range n {
		var err error
		if n[i], err = strconv.ParseInt(parts[1+i], 36, 64); err != nil {
			return Result{}, false
		}
	}
	a := attempt{games[parts[0]], rules.Deal(n[0]), n[1]}
	return Result{a, int(n[2]), int(n[3]), int(n[4]), Outcome(parts[6][0])}, a.Deal >= 1 && a.Deal <= rules.MaxDeal
}

// log is the results, each attempt once. Its file is only ever appended to.
type log struct {
	results    []Result // oldest first; one that is superseded is left as the zero Result
	places     map[attempt]int
	text       string // of the file, as far as this window has read or written it
	unreadable int
}

// supersedes reports whether r replaces an earlier result of its attempt: a
// win does a loss, and a better last hole does a round.
func (r Result) supersedes(old Result) bool {
	return old.Outcome == Lost && r.Outcome != Lost || old.Outcome == Round && r.Outcome == Round && r.Score < old.Score
}

// add reports whether r is news.
func (l *log) add(r Result) bool {
	if i, seen := l.places[r.attempt]; seen {
		if !r.supersedes(l.results[i]) {
			return false
		}
		l.results[i] = Result{}
	}
	if l.places == nil {
		l.places = map[attempt]int{}
	}
	l.places[r.attempt] = len(l.results)
	l.results = append(l.results, r)
	return true
}

func (p *Profile) loadResults() {
	data, err := p.store.Read(resultsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.setAside(resultsFile, fmt.Sprintf("Your results could not be opened (%v)", err))
		return
	}
	text, before := string(data), p.log.unreadable
	if !strings.HasPrefix(text+"\n", p.log.text+"\n") {
		p.log = log{} // another window has reset it, or was in the middle of a line
	}
	games := map[string]*rules.Game{}
	for _, g := range rules.Games() {
		games[g.ID()] = g
	}
	for line := range strings.Lines(text[len(p.log.text):]) {
		if r, ok := parseResult(line, games); ok {
			p.log.add(r)
		} else if strings.TrimSpace(line) != "" {
			p.log.unreadable++
		}
	}
	p.log.text = text
	if p.log.unreadable > before {
		p.writer.tell(fmt.Sprintf("Damaged or newer lines in %s (%d) are kept, but not counted.", resultsFile, p.log.unreadable))
	}
}

func (p *Profile) record(g *play.Game, outcome Outcome) {
	r := Result{attempt{g.Rules(), g.Deal(), g.Dealt.UnixMilli()}, int(g.Elapsed / time.Second), g.Score(), len(g.Turns()), outcome}
	if outcome == Round {
		r.Score = g.RoundStrokes()
		if g.Assisted {
			r.Outcome = Coached
		}
	}
	if !g.Dealt.IsZero() && p.log.add(r) {
		p.log.text += r.line()
		p.writer.add(job{do: func(s Storage) error { return s.Append(resultsFile, []byte(r.line())) }})
	}
}

// ResetResults forgets every result.
func (p *Profile) ResetResults() {
	if p.log.unreadable > 0 {
		p.setAside(resultsFile, "Some results could not be read")
	}
	p.log = log{}
	p.writer.add(job{do: func(s Storage) error { return s.Write(resultsFile, nil) }})
}
