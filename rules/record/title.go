package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"solitaire/rules"
	"solitaire/rules/play"
)

// title is what the words around a game say of it: "FreeCell #617".
type title struct {
	names
	together names    // from lines that have both a game and a number, which count for more
	phrases  []string // with no spaces, to look for a rule set's name in
	foreign  bool     // a number came from another site's link
}

type names struct {
	games   []*rules.Game
	numbers []string
}

func (n *names) add(games []*rules.Game, numbers []string) {
	n.games, n.numbers = append(n.games, games...), append(n.numbers, numbers...)
}

// read takes note of a line, and reports whether it gives a deal's number.
func (t *title) read(line string) bool {
	const longest = 400 // a title is no essay
	if len(line) > longest {
		return false
	}
	w := titleWords(line)
	var games []*rules.Game
	var numbers []string
	for i := 0; i < len(w); i++ {
		g, length := gameAt(w[i:])
		if g != nil {
			games, i = append(games, g), i+length-1
		}
		marked := slices.Contains([]string{"#", "№", "deal", "game", "no", "nr", "number"}, w[i])
		number, rest := numberAt(w[i+1:])
		switch {
		case strings.HasPrefix(w[i], "ms") && isNumber(w[i][2:]):
			numbers, t.games = append(numbers, w[i][2:]), append(t.games, freeCell)
		case number != "" && (marked || g != nil && (len(rest) == 0 || announcesMoves(rest[0]) && !strings.HasPrefix(rest[0], "move"))):
			numbers = append(numbers, number)
		}
	}
	if t.add(games, numbers); games != nil && numbers != nil {
		t.together.add(games, numbers)
	}
	if games != nil || numbers != nil || len(w) <= 4 {
		t.phrases = append(t.phrases, spelled.Replace(strings.Join(w, "")))
	}
	return numbers != nil
}

var spelled = strings.NewReplacer("1", "one", "2", "two", "3", "three", "4", "four")

var numberSigns = strings.NewReplacer("#", " # ", "№", " № ")

func titleWords(line string) []string {
	w := strings.FieldsFunc(strings.ToLower(numberSigns.Replace(line)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("#№,.", r)
	})
	for i := range w {
		w[i] = strings.Trim(w[i], ",.")
	}
	return slices.DeleteFunc(w, func(word string) bool { return word == "" })
}

// gameAt returns the game with the longest name that words start with.
func gameAt(words []string) (g *rules.Game, length int) {
	for n := min(5, len(words)); n > 0; n-- {
		name := strings.Join(words[:n], " ")
		if g, err := rules.Find(name); err == nil && !strings.ContainsAny(name, "#№") {
			return g, n
		}
	}
	return nil, 0
}

// numberAt returns the number that words start with, whose thousands may stand apart.
func numberAt(words []string) (number string, rest []string) {
	if len(words) == 0 || !isNumber(words[0][:1]) {
		return "", words
	}
	n := 1
	for n < len(words) && len(words[0]) <= 3 && len(words[n]) == 3 && isNumber(words[n]) {
		n++
	}
	return strings.Join(words[:n], ","), words[n:]
}

// readAddress takes note of another site's link, such as https://example.org/freecell?deal=617.
func (t *title) readAddress(address string) bool {
	address = strings.ToLower(address)
	found := false
	for _, part := range strings.FieldsFunc(address, func(r rune) bool { return strings.ContainsRune("?&#", r) }) {
		key, value, _ := strings.Cut(part, "=")
		if slices.Contains([]string{"deal", "game", "number", "deal_number", "gamenumber"}, key) && isNumber(strings.TrimPrefix(value, "ms")) {
			t.numbers, t.foreign, found = append(t.numbers, value), true, true
		}
	}
	if found && (strings.Contains(strings.ReplaceAll(address, "-", ""), "freecell") || strings.Contains(address, "fc-solve")) {
		t.games = append(t.games, freeCell)
	}
	return found
}

// ruleSet returns the rule set of g's family that the title names, or else g.
func (t *title) ruleSet(g *rules.Game) *rules.Game {
	phrases := strings.Join(t.phrases, " ")
	for _, other := range rules.Games() {
		named := slices.Contains(t.games, other) || strings.Contains(phrases, strings.Join(titleWords(other.Traits().RuleSet), ""))
		if other != g && other.Family() == g && named {
			return other
		}
	}
	return g
}

var (
	errNoStart = errors.New(`the text holds no record, board or link, and no title such as "FreeCell #617"`)
	errNoGame  = errors.New("the text gives a deal, but not its game")
)

// deal deals the one game that the title names. Moves in the standard notation name their game.
func (t *title) deal(standard bool) (*play.Game, error) {
	games, numbers := t.games, t.numbers
	if t.together.games != nil {
		games, numbers = t.together.games, t.together.numbers
	}
	if games == nil && standard {
		games = []*rules.Game{freeCell}
	}
	if numbers == nil {
		return nil, errNoStart
	}
	deal, err := ParseDeal(numbers[0])
	if err != nil {
		return nil, err
	}
	for _, number := range numbers {
		if other, _ := ParseDeal(number); other != deal {
			return nil, fmt.Errorf("the text names two deals, %d and %.20s; keep one", deal, number)
		}
	}
	if t.foreign && t.together.games == nil && (games == nil || !HasBoard(games[0])) {
		return nil, fmt.Errorf(`only FreeCell's deals have the same numbers on other sites; if the link is to one, write "FreeCell #%d"`, deal)
	}
	if games == nil {
		return nil, fmt.Errorf(`%w; write it like "FreeCell #%d"`, errNoGame, deal)
	}
	for _, g := range games {
		if g.Family() != games[0].Family() {
			return nil, fmt.Errorf("the text names two games, %s and %s; keep one", games[0].Name(), g.Name())
		}
	}
	return play.New(t.ruleSet(games[0]), deal)
}
