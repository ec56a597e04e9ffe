package profile

import (
	"fmt"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
)

// Option is a setting with a few choices, which are numbered from 0.
type Option uint8

// The options.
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
	Dealing
	LargeIndex
	Score
	AllSeeing // hints and verdicts use the hidden cards
	Options   // the number of options
)

// The choices of Dealing.
const (
	Winnable = iota
	Easy
	Hard
	Any
)

var offOn = []string{"Off", "On"}

// options has the words that the file holds, which are fixed for good. What the
// player reads is the scenes' business.
var options = [Options]struct {
	key     string
	values  []string
	initial int
}{
	AutoPlay:   {"auto-play", []string{"Off", "Safe", "Always"}, int(play.Safe)},
	TapSelects: {"tap", []string{"Moves", "Selects"}, 0},
	Verdict:    {"verdict", offOn, 0},
	Clock:      {"clock", offOn, 1},
	Speed:      {"animation", []string{"Off", "Slow", "Normal", "Fast"}, 2},
	Sound:      {"sound", offOn, 1},
	FourColour: {"deck", []string{"Two colours", "Four colours"}, 0},
	Theme:      {"table", []string{"Baize", "Midnight", "Claret"}, 0},
	Back:       {"back", []string{"Crimson", "Midnight", "Peacock", "Plum"}, 0},
	Mirror:     {"mirror", offOn, 0},
	Dealing:    {"deals", []string{"Winnable", "Easy", "Hard", "Any"}, Winnable},
	LargeIndex: {"large-index", []string{"Small cards", "Always"}, 0},
	Score:      {"score", offOn, 1},
	AllSeeing:  {"hints", []string{"Fair", "All-seeing"}, 0},
}

// The keys that are not options.
const (
	windowKey = "window"
	playedKey = "played"
	openKey   = "open"
	guestKey  = "open-attempt"
)

// Choices returns how many choices the option has.
func (o Option) Choices() int { return len(options[o].values) }

// Settings are the player's choices, and where they left off.
type Settings struct {
	choice        [Options]int
	width, height int
	open          *rules.Game
	guest         string                      // the attempt that was open, if it was a lesson or stood aside
	played        map[*rules.Game]*rules.Game // each family's last rule set
}

// Settings returns the settings, which follow every later change.
func (p *Profile) Settings() *Settings { return &p.settings }

// Choice returns an option's choice.
func (s *Settings) Choice(o Option) int { return s.choice[o] }

// On reports whether an option is at other than its first choice.
func (s *Settings) On(o Option) bool { return s.choice[o] != 0 }

// AutoPlay returns the level of auto-play.
func (s *Settings) AutoPlay() play.Auto { return play.Auto(s.choice[AutoPlay]) }

// Window returns the size that the window last had, or zeros.
func (s *Settings) Window() (w, h int) { return s.width, s.height }

// LeftOpen returns the rule set that was last on the table, or nil for the menu.
func (s *Settings) LeftOpen() *rules.Game { return s.open }

// RuleSet returns the rule set of a game that was last played, and whether one was.
// If not, it is the one to start on.
func (s *Settings) RuleSet(family *rules.Game) (*rules.Game, bool) {
	if g := s.played[family]; g != nil {
		return g, true
	}
	return FirstRuleSet(family), false
}

// FirstRuleSet returns the one of a game's family that a newcomer starts on.
func FirstRuleSet(of *rules.Game) *rules.Game {
	games := rules.Games()
	return games[slices.IndexFunc(games, func(g *rules.Game) bool { return g.Family() == of.Family() && g.Traits().ForNewcomers })]
}

// Choose sets an option.
func (p *Profile) Choose(o Option, choice int) {
	p.settings.choice[o] = choice
	p.saveSettings(entry{options[o].key, options[o].values[choice]})
}

// RememberWindow keeps the window's size.
func (p *Profile) RememberWindow(w, h int) {
	p.settings.width, p.settings.height = w, h
	p.saveSettings(entry{windowKey, fmt.Sprint(w, h)})
}

// visit notes the rule set that is on the table, or with nil that none is.
func (p *Profile) visit(g *rules.Game) {
	s := &p.settings
	if s.guest = ""; g != nil && (p.onTable.Kind == record.Lesson || p.standsAside(p.onTable)) {
		s.guest = p.onTable.ID
	}
	switch guest := (entry{guestKey, s.guest}); {
	case s.guest != "" && s.played[g.Family()] != nil: // the player keeps their own rule set
		p.saveSettings(entry{openKey, g.ID()}, guest)
	case g != nil:
		s.played[g.Family()] = g
		p.saveSettings(entry{playedKey, g.ID()}, entry{openKey, g.ID()}, guest)
	case s.open != nil:
		p.saveSettings(entry{key: openKey}, guest)
	}
	s.open = g
}

// readSettings uses what it can, and passes over the rest.
func readSettings(entries []entry) Settings {
	s := Settings{played: map[*rules.Game]*rules.Game{}}
	for o := range Options {
		s.choice[o] = options[o].initial
	}
	for _, e := range entries {
		s.read(e)
	}
	return s
}

// read reports whether it understood an entry.
func (s *Settings) read(e entry) bool {
	for o, option := range options {
		i := slices.IndexFunc(option.values, func(value string) bool { return strings.EqualFold(value, e.value) })
		if e.key == option.key && i >= 0 {
			s.choice[o] = i
			return true
		}
	}
	var w, h int
	_, notSize := fmt.Sscan(e.value, &w, &h)
	switch g, notGame := rules.Find(e.value); {
	case e.key == windowKey && notSize == nil && min(w, h) >= 0:
		s.width, s.height = w, h
	case e.key == playedKey && notGame == nil:
		s.played[g.Family()] = g
	case e.key == openKey && notGame == nil:
		s.open = g
	case e.key == guestKey:
		s.guest = e.value
	default:
		return false
	}
	return true
}

// portable returns what is worth taking to another device: the choices that
// differ from a newcomer's, and the games that have been played.
func (s *Settings) portable() []entry {
	var entries []entry
	for o, option := range options {
		if s.choice[o] != option.initial {
			entries = append(entries, entry{option.key, option.values[s.choice[o]]})
		}
	}
	for _, g := range rules.Games() {
		if s.played[g.Family()] == g {
			entries = append(entries, entry{playedKey, g.ID()})
		}
	}
	return entries
}
