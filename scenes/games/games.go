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
)

// Group is the games that the menu shows under one heading, the familiar and gentle ones first.
type Group struct {
	ID    msg.Key
	Games []Listing
}

// Title returns the group's heading.
func (g Group) Title() msg.Message { return msg.Of("group." + g.ID) }

// Listing is what the menu and a game's page say of it. Its figures are estimates.
type Listing struct {
	ID      string
	Minutes int     // that a game takes
	Skill   msg.Key // how much of it is up to the player: luck, mixed, mostly or all
	Emblem  Emblem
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

// Groups is the list, and its first group is the classics. In its file, a line of one
// word starts a group, and any other line has the four fields of a [Listing].
var Groups = func() (groups []Group) {
	for line := range strings.Lines(list) {
		words := strings.Fields(line)
		if len(words) == 1 {
			groups = append(groups, Group{ID: msg.Key(words[0])})
			continue
		}
		minutes, _ := strconv.Atoi(words[1]) // A test checks the list.
		last := &groups[len(groups)-1]
		last.Games = append(last.Games, Listing{words[0], minutes, msg.Key(words[2]), Emblem(words[3])})
	}
	return groups
}()

// Listings returns the games of some groups, in order.
func Listings(groups []Group) (all []Listing) {
	for _, group := range groups {
		all = append(all, group.Games...)
	}
	return all
}

// ListingOf returns the listing of a rule set's game.
func ListingOf(g *rules.Game) Listing { return Listings(Groups)[slices.Index(Families(), g.Family())] }

// Families returns the games in the list's order, without their other rule sets.
var Families = sync.OnceValue(func() (all []*rules.Game) {
	for _, l := range Listings(Groups) {
		all = append(all, l.Family())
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

// Sample returns the position that shows how a game is laid out.
func Sample(g *rules.Game) rules.State {
	s, _ := g.Deal(6) // which is in range
	return s
}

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

// Difference says how a rule set differs from its game's standard one. For that one it says nothing.
func Difference(g *rules.Game) msg.Message {
	others := slices.DeleteFunc(RuleSets(g.Family()), func(set *rules.Game) bool { return set == g.Family() })
	if i := slices.Index(others, g); i >= 0 {
		return OtherRules.Items(g)[i]
	}
	return msg.Message{}
}

// Items returns a part that is a list. A rule set replaces an item by having the same key under its own id.
func (p Part) Items(g *rules.Game) []msg.Message {
	var items []msg.Message
	for {
		item := "." + msg.Key(p) + msg.Key("."+strconv.Itoa(len(items)+1))
		key := "help." + msg.Key(g.ID()) + item
		if !msg.English().Has(key) {
			key = "help." + msg.Key(g.Family().ID()) + item
		}
		if !msg.English().Has(key) {
			return items
		}
		items = append(items, msg.Of(key))
	}
}
