package profile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
)

const settingsFile = "settings.txt"

// Option is a setting with a few choices.
type Option uint8

// The options, in the order of the settings scene.
const (
	AutoPlay Option = iota // its choices are the levels of [play.Auto]
	TapSelects
	Verdict
	Clock
	Speed
	Sound
	FourColour
	Theme
	Back
	Mirror
	Dealing // chosen with each new deal
	Options // the number of options
)

// The choices of Dealing.
const (
	Winnable = iota
	Easy
	Hard
	Any
)

var offOn = []string{"Off", "On"}

// The file holds keys and choices by name, so both are fixed for good.
var options = [Options]struct {
	key, label string
	choices    []string
	initial    int
}{
	AutoPlay:   {"auto-play", "Auto-play", []string{"Off", "Safe", "Always"}, int(play.Safe)},
	TapSelects: {"tap", "A tap", []string{"Moves", "Selects"}, 0},
	Verdict:    {"verdict", "Show if I can still win", offOn, 0},
	Clock:      {"clock", "Show the clock", offOn, 1},
	Speed:      {"animation", "Animation", []string{"Off", "Slow", "Normal", "Fast"}, 2},
	Sound:      {"sound", "Sound", offOn, 1},
	FourColour: {"deck", "Deck", []string{"Two colours", "Four colours"}, 0},
	Theme:      {"table", "Table", names(len(assets.Themes), func(i int) string { return assets.Themes[i].Name }), 0},
	Back:       {"back", "Card back", names(assets.Backs, func(i int) string { return assets.Back(i).Name() }), 0},
	Mirror:     {"mirror", "Left-handed mirror", offOn, 0},
	Dealing:    {"deals", "New deals", []string{"Winnable", "Easy", "Hard", "Any"}, Winnable},
}

func names(n int, name func(int) string) []string {
	all := make([]string, n)
	for i := range all {
		all[i] = name(i)
	}
	return all
}

// Label returns what the player calls the option.
func (o Option) Label() string { return options[o].label }

// Choices returns the names of the option's choices.
func (o Option) Choices() []string { return options[o].choices }

// Settings are the player's choices, and where they left off.
type Settings struct {
	Choice        [Options]int
	Width, Height int           // of the window; 0 until it has been open
	Open          *rules.Game   // on the table; nil at the menu
	Played        []*rules.Game // the rule set last played, of each game that has been opened
}

func defaultSettings() Settings {
	var s Settings
	for o := range Options {
		s.Choice[o] = options[o].initial
	}
	return s
}

// On reports whether an option is at other than its first choice.
func (s *Settings) On(o Option) bool { return s.Choice[o] != 0 }

// RuleSet returns the rule set of a game that was last played, and whether one was.
func (s *Settings) RuleSet(family *rules.Game) (*rules.Game, bool) {
	for _, g := range s.Played {
		if g.Family() == family {
			return g, true
		}
	}
	return family, false
}

// Visit notes that a game is on the table.
func (s *Settings) Visit(g *rules.Game) {
	s.Open = g
	s.Played = append(slices.DeleteFunc(s.Played, func(o *rules.Game) bool { return o.Family() == g.Family() }), g)
}

// SaveSettings stores the settings if they have changed.
func (p *Profile) SaveSettings() { p.write(settingsFile, p.Settings.text()) }

func (s *Settings) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "format: %d\nwindow: %d %d\n", play.Format, s.Width, s.Height)
	for o, option := range options {
		fmt.Fprintf(&b, "%s: %s\n", option.key, option.choices[s.Choice[o]])
	}
	for _, g := range s.Played {
		fmt.Fprintf(&b, "played: %s\n", g.ID())
	}
	if s.Open != nil {
		fmt.Fprintf(&b, "open: %s\n", s.Open.ID())
	}
	return b.String()
}

func (s *Settings) read(data []byte) error {
	read, format := defaultSettings(), 0
	if _, err := fmt.Sscanf(string(data), "format: %d", &format); err != nil || format < 1 {
		return errors.New(`it does not start with "format:"`)
	}
	if format > play.Format {
		return play.ErrNewer
	}
	for n, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		key, value, _ := strings.Cut(line, ":")
		if !read.set(key, strings.TrimSpace(value)) {
			return fmt.Errorf("line %d: %.30q is not a setting", n+2, line)
		}
	}
	*s = read
	return nil
}

func (s *Settings) set(key, value string) bool {
	for o, option := range options {
		if key == option.key {
			s.Choice[o] = slices.Index(option.choices, value)
			return s.Choice[o] >= 0
		}
	}
	g, err := rules.Find(value)
	switch key {
	case "window":
		_, err = fmt.Sscan(value, &s.Width, &s.Height)
		return err == nil && min(s.Width, s.Height) >= 0
	case "played":
		s.Played = append(s.Played, g)
	case "open":
		s.Open = g
	default:
		return false
	}
	return err == nil
}
