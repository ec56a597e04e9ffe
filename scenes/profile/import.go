package profile

import (
	"fmt"
	"slices"
	"strings"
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
	counts.Games, counts.Dropped = p.importGames(e)
	return counts, nil
}

// importResults puts each new result before the first of the log's that was
// dealt later, so that streaks run in the order of play.
func (p *Profile) importResults(incoming []Result) (int, error) {
	incoming = slices.DeleteFunc(incoming, func(r Result) bool { return !p.results.isNews(r) })
	if len(incoming) == 0 {
		return 0, nil
	}
	return len(incoming), p.writer.perform(func(s Storage) error {
		return rewrite(s, resultsFile, func(old string) (string, error) {
			var merged strings.Builder
			rest := incoming
			for line := range strings.SplitSeq(strings.TrimPrefix(old, "\n"), "\n") {
				for own, ok := parseResult(line); ok && len(rest) > 0 && rest[0].dealt < own.dealt; rest = rest[1:] {
					merged.WriteString(rest[0].line())
				}
				merged.WriteString("\n" + line)
			}
			for _, r := range rest {
				merged.WriteString(r.line())
			}
			return merged.String(), nil
		})
	})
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

func (p *Profile) importGames(e exported) (imported, dropped int) {
	var news []*Attempt
	for _, saved := range e.games {
		a, changed := p.merge(p.identify(saved), false)
		if !changed {
			continue
		}
		news = append(news, a)
		// On a new device, the menu should offer the game that was being played.
		if own := p.current[a.Rules()]; a.Unfinished() && (own == nil || !own.Started() && own != p.onTable) {
			p.current[a.Rules()] = a
			a.opened++
		}
	}
	for _, a := range p.surplus() {
		news = slices.DeleteFunc(news, func(other *Attempt) bool { return other == a })
		if a.file.text == "" {
			p.forget(a) // it was never stored
		} else if a.Started() {
			dropped++
		}
	}
	p.prune()
	for _, a := range news {
		p.queueSave(a)
	}
	return len(news), dropped
}
