package profile

import (
	"maps"
	"slices"
	"strings"

	"solitaire/assets/msg"
)

// logEntry is what one line of a [log] says.
type logEntry[E any] interface {
	key() string
	line() string // It starts with its line feed, so that a torn line does not spoil the next.
	supersedes(old E) bool
}

// log is a file that is appended to, and whose lines mean the same in any order and any number of
// times. So two windows, an import and a second try at a write all merge by adding lines.
// A line that does not parse stays in the file, and is passed over.
type log[E logEntry[E]] struct {
	file    string
	parse   func(line string) (E, bool)
	entries map[string]E
	text    string // of the file, as far as this program has read or written it
}

func newLog[E logEntry[E]](file string, parse func(string) (E, bool)) log[E] {
	return log[E]{file: file, parse: parse, entries: map[string]E{}}
}

// storedLog is what loading, exports and cleared storage need of a [log] of any kind.
type storedLog interface {
	contents() (file, text string)
	follow(text string)
	compact() string
	news(lines []string) (string, error)
}

func (p *Profile) logs() []storedLog { return []storedLog{&p.assessments, &p.puzzleTries, &p.mistakes} }

func (l *log[E]) contents() (file, text string) { return l.file, l.text }

func (l *log[E]) isNews(e E) bool {
	old, known := l.entries[e.key()]
	return !known || e.supersedes(old)
}

// follow brings the entries up to date with the file's text. It reads only what has been added, if it can.
func (l *log[E]) follow(text string) {
	more, continues := strings.CutPrefix(text, l.text)
	if !continues || more != "" && more[0] != '\n' {
		l.entries, more = map[string]E{}, text
	}
	for line := range strings.Lines(more) {
		if e, ok := l.parse(strings.Trim(line, " \t\r\n\ufeff")); ok && l.isNews(e) {
			l.entries[e.key()] = e
		}
	}
	l.text = text
}

// compact writes the log with one line for each entry.
func (l *log[E]) compact() string {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(l.entries)) {
		text.WriteString(l.entries[key].line())
	}
	return text.String()
}

// news returns those of an export's lines that would change the log. Its error names a line that cannot be read.
func (l *log[E]) news(lines []string) (string, error) {
	var text strings.Builder
	for _, line := range lines {
		e, ok := l.parse(line)
		if !ok {
			return "", msg.Of("import.bad-line").Literal("text", quoted(line)).Err()
		}
		if l.isNews(e) {
			text.WriteString(e.line())
		}
	}
	return text.String(), nil
}

// add takes in an entry, and has it stored.
func (l *log[E]) add(w *writer, e E) {
	if file, line := l.file, e.line(); l.isNews(e) {
		l.follow(l.text + line)
		w.add(job{do: func(s Storage) error { return s.Append(file, []byte(line)) }})
	}
}

func (p *Profile) loadLogs() {
	for _, l := range p.logs() {
		file, _ := l.contents()
		if text, _, err := p.load(file); err == nil {
			l.follow(text)
		}
	}
	p.trimMistakes()
}
