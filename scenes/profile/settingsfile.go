package profile

import (
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/record"
)

const settingsFile = "settings.txt"

// entry is a line of the settings. To save one with no value removes the line.
type entry struct{ key, value string }

func (e entry) line() string { return e.key + ": " + e.value + "\n" }

func readEntry(line string) entry {
	line, _, _ = strings.Cut(line, "#")
	key, value, _ := strings.Cut(line, ":")
	return entry{strings.ToLower(strings.TrimSpace(key)), strings.Join(strings.Fields(value), " ")}
}

func readEntries(text string) []entry {
	var entries []entry
	for line := range strings.Lines(record.Decode([]byte(text))) {
		entries = append(entries, readEntry(line))
	}
	return entries
}

// replaces reports whether two entries are about the same setting. Each game has
// a "played" of its own.
func (e entry) replaces(old entry) bool {
	if e.key != old.key || e.key != playedKey {
		return e.key == old.key
	}
	g, err := rules.Find(e.value)
	other, otherErr := rules.Find(old.value)
	return err == nil && otherErr == nil && g.Family() == other.Family()
}

// unset returns the entries for which the settings' text has no line.
func unset(entries []entry, text string) []entry {
	own := readEntries(text)
	return slices.DeleteFunc(entries, func(e entry) bool { return e.value == "" || slices.ContainsFunc(own, e.replaces) })
}

// withEntries changes some lines of the settings' text, and keeps all the others.
func withEntries(text string, changes []entry) string {
	if text == "" {
		text = "format: 1\n"
	}
	lines := slices.Collect(strings.Lines(strings.TrimSuffix(record.Decode([]byte(text)), "\n") + "\n"))
	for _, e := range changes {
		replaced := func(line string) bool { return e.replaces(readEntry(line)) }
		place := slices.IndexFunc(lines, replaced)
		if place < 0 {
			place = len(lines)
		}
		lines = slices.DeleteFunc(lines, replaced)
		if e.value != "" {
			lines = slices.Insert(lines, place, e.line())
		}
	}
	return strings.Join(lines, "")
}

// saveSettings writes some changes, after any that could not be written before.
func (p *Profile) saveSettings(changes ...entry) {
	p.seen[settingsFile] = withEntries(p.seen[settingsFile], changes)
	p.writer.add(job{resize: len(changes) > 0 && changes[0].key == windowKey, do: func(s Storage) error {
		all := slices.Concat(p.unwritten, changes)
		if len(all) == 0 {
			return nil
		}
		done, err := rewrite(s, settingsFile, func(old string) string { return withEntries(old, all) })
		switch {
		case !done:
			p.unwritten = all
		case err == nil:
			p.unwritten = nil
		}
		return err
	}})
}

func (p *Profile) loadSettings() {
	if text, _, err := p.load(settingsFile); err == nil {
		text = withEntries(text, p.unwritten)
		p.seen[settingsFile], p.settings = text, readSettings(readEntries(text))
	}
	if p.unwritten != nil {
		p.saveSettings()
	}
}
