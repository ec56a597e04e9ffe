package msg

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Files has a folder of JSON files for each language.
//
//go:embed en
var Files embed.FS

// Catalogue has every sentence in one language.
type Catalogue struct {
	language language.Tag
	entries  map[string]entry
}

// entry is either a text, or several forms of one by name.
type entry struct {
	text  string
	forms map[string]entry
}

// parse reads a JSON string, or an object of such values. It replaces package json, which would
// delay the site's first frame by 80 ms. A test checks that the two read every file alike.
func parse(text string) (e entry, rest string, err error) {
	const between = " \t\r\n,:"
	rest, isObject := strings.CutPrefix(strings.TrimLeft(text, between), "{")
	if !isObject {
		quoted, _ := strconv.QuotedPrefix(rest) // Unquote then refuses the empty result.
		e.text, err = strconv.Unquote(quoted)
		return e, rest[len(quoted):], err
	}
	for e.forms = map[string]entry{}; err == nil; {
		if after, ends := strings.CutPrefix(strings.TrimLeft(rest, between), "}"); ends {
			return e, after, nil
		}
		var name entry
		if name, rest, err = parse(rest); err == nil {
			e.forms[name.text], rest, err = parse(rest)
		}
	}
	return e, rest, fmt.Errorf("before %.20q: %w", rest, err)
}

// English returns the catalogue that the other languages are made from.
var English = sync.OnceValue(func() *Catalogue {
	c, err := Load(Files, language.English)
	if err != nil {
		panic(err) // The files are built in, and a test loads them.
	}
	return c
})

// Load reads the JSON files in the folder that is named after a language.
func Load(files fs.FS, tag language.Tag) (*Catalogue, error) {
	c := &Catalogue{tag, map[string]entry{}}
	names, err := fs.Glob(files, tag.String()+"/*.json")
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		file, _, parseErr := parse(string(data))
		if err := cmp.Or(err, parseErr); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		maps.Copy(c.entries, file.forms)
	}
	return c, err
}

// Has reports whether there is an entry for a key.
func (c *Catalogue) Has(key Key) bool {
	_, found := c.entries[string(key)]
	return found
}

// Text gives a message as the screen shows it. One with no arguments allocates nothing.
func (c *Catalogue) Text(m Message) string { return c.render(m, "", "") }

// Speech gives a message as a screen reader should say it.
func (c *Catalogue) Speech(m Message) string { return c.render(m, "spoken", "") }

var pluralForms = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// render words a message for a medium, which is "spoken" or empty, in the form that
// the sentence around it asks for. A missing key or argument is left in the text,
// where a test or a reader will notice it.
func (c *Catalogue) render(m Message, medium, form string) string {
	e, found := c.entries[string(m.key)]
	switch {
	case m.isNumber:
		return c.digits(m.number)
	case !found:
		return string(m.key) + m.literal
	}
	count, _ := m.argument("count")
	for e.forms != nil {
		pluralForm := plural.Cardinal.MatchPlural(c.language, max(count.number, -count.number), 0, 0, 0, 0)
		e = e.firstOf(medium, form, pluralForms[pluralForm], "other")
	}
	text, rest := "", e.text
	for {
		before, after, opened := strings.Cut(rest, "{")
		placeholder, after, closed := strings.Cut(after, "}")
		if !opened || !closed {
			return text + rest
		}
		name, form, _ := strings.Cut(placeholder, ":")
		value, given := m.argument(name)
		if !given {
			value = Literal("{" + placeholder + "}")
		}
		text, rest = text+before+c.render(value, medium, form), after
	}
}

func (e entry) firstOf(names ...string) entry {
	for _, name := range names {
		if form, found := e.forms[name]; found {
			return form
		}
	}
	return entry{}
}

func (m Message) argument(name string) (Message, bool) {
	for _, a := range m.arguments {
		if a.name == name {
			return a.value, true
		}
	}
	return Message{}, false
}

// digits writes a whole number. The formatter of x/text would add 167 KB to the site for this.
func (c *Catalogue) digits(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + c.Text(Of("number.thousands")) + text[i:]
	}
	return text
}
