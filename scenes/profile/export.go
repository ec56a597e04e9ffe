package profile

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"solitaire/assets/msg"
	"solitaire/rules/record"
)

// An export is one text file: a first line that names it, sections under
// headings, and a last line with a checksum.
const (
	exportTitle   = "solitaire export:"
	exportFormat  = 1
	exportHeading = "== "
	exportEnd     = "end:"

	// MaxExportBytes is the size of the largest file that is imported.
	MaxExportBytes = 16 << 20
)

// The ways in which an import is refused.
var (
	errOversized = msg.Count("import.oversized", MaxExportBytes>>20).Err()
	errForeign   = msg.Of("import.foreign").Err()
	errNotUTF8   = msg.Of("import.not-utf8").Err()
	errCutShort  = msg.Of("import.cut-short").Err()
	errAltered   = msg.Of("import.altered").Err()
	errNewer     = msg.Of("import.newer").Err()
)

// Export returns all that is stored, as one file.
func (p *Profile) Export() string {
	p.SaveOnTable()
	p.Refresh()
	p.Flush() // the writer is idle from here on, even if storage is failing
	var b strings.Builder
	fmt.Fprintf(&b, "%s %d\n%ssettings\n", exportTitle, exportFormat, exportHeading)
	for _, e := range p.settings.portable() {
		b.WriteString(e.line())
	}
	b.WriteString(exportHeading + "results")
	for _, r := range p.results.all {
		if r.Game != nil {
			b.WriteString(r.line())
		}
	}
	b.WriteString("\n")
	if bank := p.bank.text(); bank != "" {
		b.WriteString(exportHeading + "bank" + bank + "\n")
	}
	for _, l := range p.logs() {
		if lines := l.compact(); lines != "" {
			b.WriteString(headingOf(l) + lines + "\n")
		}
	}
	for _, a := range p.Attempts(p.Keeps) {
		b.WriteString(exportHeading + "game\n" + a.identified().Text())
	}
	return b.String() + endLine(contentLines(b.String())) + "\n"
}

func headingOf(l storedLog) string {
	file, _ := l.contents()
	return exportHeading + strings.TrimSuffix(file, ".txt")
}

// contentLines leaves out what editors and mail programs change.
func contentLines(text string) []string {
	var lines []string
	for line := range strings.Lines(record.Decode([]byte(text))) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

// endLine has the checksum of the lines before it.
func endLine(lines []string) string {
	return fmt.Sprintf("%s %08x", exportEnd, crc32.ChecksumIEEE([]byte(strings.Join(lines, "\n"))))
}

// IsExport reports whether text starts as an export does.
func IsExport(text string) bool {
	lines := contentLines(text[:min(len(text), 256)])
	return len(lines) > 0 && strings.HasPrefix(lines[0], exportTitle)
}

// exported is an export, read.
type exported struct {
	settings []entry
	results  []Result
	bank     ledger
	logs     map[string][]string // the lines under each log's heading
	games    []record.Saved
}

func (p *Profile) readExport(text string) (exported, error) {
	switch {
	case len(text) > MaxExportBytes:
		return exported{}, errOversized
	case !IsExport(text) && IsExport(strings.ReplaceAll(text, "\x00", "")): // UTF-16 has a zero byte beside each letter.
		return exported{}, errNotUTF8
	case !IsExport(text):
		return exported{}, errForeign
	}
	lines := contentLines(text)
	format, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(lines[0], exportTitle)))
	end := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, exportEnd) })
	switch {
	case err == nil && format > exportFormat:
		return exported{}, errNewer
	case end < 0 || len(lines[end]) < len(endLine(nil)):
		return exported{}, errCutShort
	case err != nil || end != len(lines)-1 || lines[end] != endLine(lines[:end]):
		return exported{}, errAltered
	}
	e := exported{bank: newLedger(), logs: map[string][]string{}}
	for rest := lines[1:end]; len(rest) > 0; {
		length := 1 + slices.IndexFunc(rest[1:], func(line string) bool { return strings.HasPrefix(line, exportHeading) })
		if length == 0 {
			length = len(rest)
		}
		if err := e.readSection(rest[0], rest[1:length], p.logs()); err != nil {
			return exported{}, err
		}
		rest = rest[length:]
	}
	return e, nil
}

// quoted gives the start of a line that cannot be read, for a message.
func quoted(line string) string { return fmt.Sprintf("%.40q", line) }

func (e *exported) readSection(heading string, lines []string, logs []storedLog) error {
	if i := slices.IndexFunc(logs, func(l storedLog) bool { return headingOf(l) == heading }); i >= 0 {
		_, err := logs[i].news(lines)
		e.logs[heading] = append(e.logs[heading], lines...)
		return err
	}
	text := strings.Join(lines, "\n") + "\n"
	switch heading {
	case exportHeading + "settings":
		e.settings = readEntries(text)
	case exportHeading + "results":
		for _, line := range lines {
			r, ok := parseResult(line)
			if !ok {
				return msg.Of("import.bad-result").Literal("text", quoted(line)).Err()
			}
			e.results = append(e.results, r)
		}
	case exportHeading + "bank":
		return e.bank.merge(text)
	case exportHeading + "game":
		saved, err := record.Restore(text)
		if err != nil {
			return msg.Of("import.bad-game").Int("number", len(e.games)+1).Wrap(err)
		}
		e.games = append(e.games, saved)
	default:
		return msg.Of("import.bad-section").Literal("text", quoted(heading)).Err()
	}
	return nil
}
