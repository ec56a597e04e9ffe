package profile

import (
	"fmt"
	"slices"
	"strings"

	"solitaire/rules/record"
)

// Imported counts what an import changed.
type Imported struct {
	Games, Results, Settings int
	Dropped                  int // of the player's own games, as the oldest beyond the limit
}

// Import merges an export into the profile, and doing so again changes nothing.
// With an error, nothing has changed.
func (p *Profile) Import(text string) (Imported, error) {
	e, err := readExport(text)
	if err != nil {
		return Imported{}, err
	}
	p.Refresh()
	p.Flush()
	if p.Failure() != nil {
		return Imported{}, fmt.Errorf("nothing can be saved: %w", p.Failure())
	}
	var counts Imported
	// The results go first and at once: they are what may not fit.
	counts.Results, err = p.importResults(e.results)
	if err != nil {
		return Imported{}, fmt.Errorf("the results cannot be saved: %w", err)
	}
	p.writer.hold()
	defer p.writer.release()
	p.loadResults()
	counts.Settings = p.importSettings(e.settings)
	counts.Games, counts.Dropped = p.importGames(e.games)
	return counts, nil
}

func (p *Profile) importResults(incoming []Result) (int, error) {
	incoming = slices.DeleteFunc(incoming, func(r Result) bool { return !p.results.isNews(r) })
	if len(incoming) == 0 {
		return 0, nil
	}
	return len(incoming), p.writer.perform(func(s Storage) error {
		old, err := read(s, resultsFile)
		if unreadable(err) {
			return err
		}
		return s.Write(resultsFile, []byte(withResults(old, incoming)))
	})
}

// withResults puts each result before the first of the log's that was dealt
// later, so that streaks run in the order of play.
func withResults(log string, results []Result) string {
	var merged strings.Builder
	for line := range strings.Lines(strings.TrimPrefix(log, "\n")) {
		own, ok := parseResult(line)
		for ok && len(results) > 0 && results[0].dealt < own.dealt {
			merged.WriteString(results[0].line())
			results = results[1:]
		}
		merged.WriteString("\n" + strings.TrimSuffix(line, "\n"))
	}
	for _, r := range results {
		merged.WriteString(r.line())
	}
	return merged.String()
}

// importSettings takes those that the player has not set here.
func (p *Profile) importSettings(incoming []entry) int {
	own := readEntries(p.seen[settingsFile])
	incoming = slices.DeleteFunc(incoming, func(e entry) bool {
		return slices.ContainsFunc(own, e.replaces) || e.key == windowKey || e.key == openKey || !p.settings.read(e)
	})
	if len(incoming) > 0 {
		p.saveSettings(incoming...)
	}
	return len(incoming)
}

func (p *Profile) importGames(games []record.Saved) (imported, dropped int) {
	changed := map[*Attempt]bool{}
	// A game that is dropped may have stood in for one of the file's, which a second
	// import would then add. So the merge is repeated until it drops nothing.
	for before := -1; dropped > before; {
		before = dropped
		for _, saved := range games {
			a, news := p.merge(p.identify(saved), false)
			if news {
				changed[a] = true
				p.offer(a)
			}
		}
		for _, a := range p.surplus() {
			if a.file.text == "" {
				p.forget(a) // it was never stored
			} else if a.Started() {
				dropped++
			}
		}
		p.prune()
	}
	for _, a := range p.Attempts(func(a *Attempt) bool { return changed[a] }) {
		p.queueSave(a)
		imported++
	}
	return imported, dropped
}

// offer makes an imported attempt the game in progress where there is none, so
// that a new device's menu shows what was being played.
func (p *Profile) offer(a *Attempt) {
	own := p.current[a.Rules()]
	if a.Unfinished() && (own == nil || !own.Started() && own != p.onTable) {
		p.makeCurrent(a)
	}
}
