// Package games lists the games as the screens show them: in what groups and order,
// and with what said of each. The catalogue has the words.
package games

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/deals"
)

// Group is the games that the menu shows under one heading, the familiar and gentle ones first.
type Group struct {
	ID    msg.Key
	Games []Listing
}

// Title returns the group's heading.
func (g Group) Title() msg.Message { return msg.Of("group." + g.ID) }

// Listing is what the menu says of a game. Its figures are estimates.
type Listing struct {
	ID      string
	Minutes int     // that a game takes
	Skill   msg.Key // how much of it is up to the player: luck, mixed, mostly or all
}

// Family returns the game under its standard rules.
func (l Listing) Family() *rules.Game {
	g, _ := rules.Find(l.ID) // A test checks the list.
	return g
}

// SkillName says how much of the game is skill.
func (l Listing) SkillName() msg.Message { return msg.Of("skill." + l.Skill) }

//go:embed games.txt
var list string

// Groups is the list. Each line of its file has a group's ID, and then three words for each [Listing].
var Groups = func() (groups []Group) {
	for line := range strings.Lines(list) {
		words, games := strings.Fields(line), []Listing{}
		for game := range slices.Chunk(words[1:], 3) {
			minutes, _ := strconv.Atoi(game[1]) // A test checks the list.
			games = append(games, Listing{game[0], minutes, msg.Key(game[2])})
		}
		groups = append(groups, Group{msg.Key(words[0]), games})
	}
	return groups
}()

// Families returns the games in the list's order, without their other rule sets.
var Families = sync.OnceValue(func() (all []*rules.Game) {
	for _, group := range Groups {
		for _, l := range group.Games {
			all = append(all, l.Family())
		}
	}
	return all
})

// RuleSets returns a game's rule sets, with the newcomer's first.
func RuleSets(family *rules.Game) []*rules.Game {
	sets := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Family() != family })
	if sets[len(sets)-1].Traits().ForNewcomers {
		slices.Reverse(sets)
	}
	return sets
}

// Odds says how often fair hints win any deal of a game.
func Odds(g *rules.Game) msg.Message { return msg.Count("games.odds", deals.Of(g).Hints.Percent()) }

//go:generate go test -run TestTheManualHasEachHelpPage . -update

// Part is a part of a game's help page. Its words are help.GAME.PART in the catalogue,
// or help.GAME.PART.1 and so on for a list.
type Part msg.Key

// The parts.
const (
	Blurb      Part = "blurb" // one line for the menu
	Goal       Part = "goal"
	Brief      Part = "brief" // a list that is shown the first time the game is opened
	Rules      Part = "rules"
	OtherRules Part = "otherRules" // a list with an item for each other rule set
	Tips       Part = "tips"
)

// Heading returns the heading of a part.
func (p Part) Heading() msg.Message { return msg.Of("help." + msg.Key(p)) }

// Of returns a part that is one text.
func (p Part) Of(g *rules.Game) msg.Message {
	return msg.Of("help." + msg.Key(g.Family().ID()) + "." + msg.Key(p))
}

// Items returns a part that is a list.
func (p Part) Items(g *rules.Game) []msg.Message {
	var items []msg.Message
	for {
		key := p.Of(g).Key() + msg.Key("."+strconv.Itoa(len(items)+1))
		if !msg.English().Has(key) {
			return items
		}
		items = append(items, msg.Of(key))
	}
}
