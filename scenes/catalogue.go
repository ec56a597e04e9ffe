package scenes

import (
	"fmt"
	"slices"
	"sync"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/scenes/profile"
)

// The games as every list shows them: in what order, and with what said of each.

// listed is a game with its help page.
type listed struct {
	assets.Help
	family *rules.Game
}

// shelf is the games of one kind.
type shelf struct {
	kind  assets.Kind
	title string
	games []listed
}

var shelves = sync.OnceValue(func() []shelf {
	all := []shelf{
		{kind: assets.Classic, title: "The classics"},
		{kind: assets.Small, title: "One card at a time"},
		{kind: assets.Open, title: "Every card in view"},
		{kind: assets.Long, title: "Long games with two packs"},
	}
	for _, g := range rules.Games() {
		if help, ok := assets.HelpFor(g.ID()); ok {
			s := &all[slices.IndexFunc(all, func(s shelf) bool { return s.kind == help.Kind })]
			s.games = append(s.games, listed{help, g})
		}
	}
	for _, s := range all {
		slices.SortFunc(s.games, func(a, b listed) int { return a.Place - b.Place })
	}
	return all
})

// families returns the games, without their other rule sets.
func families() []*rules.Game {
	var all []*rules.Game
	for _, s := range shelves() {
		for _, g := range s.games {
			all = append(all, g.family)
		}
	}
	return all
}

// ruleSets returns a game's rule sets, starting from the newcomer's end of them.
func ruleSets(family *rules.Game) []*rules.Game {
	sets := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Family() != family })
	if sets[len(sets)-1].Traits().ForNewcomers {
		slices.Reverse(sets)
	}
	return sets
}

// underWay returns the game in progress under a rule set, if it is unfinished.
func underWay(p *profile.Profile, g *rules.Game) *profile.Attempt {
	if a := p.InProgress(g); a != nil && a.Unfinished() {
		return a
	}
	return nil
}

var skillNames = [...]string{
	assets.MostlyLuck: "Mostly luck", assets.LuckAndSkill: "Luck and skill", assets.MostlySkill: "Mostly skill", assets.AllSkill: "All skill",
}

// odds says how often fair hints win any deal of a game.
func odds(g *rules.Game) string {
	return fmt.Sprintf("Good play wins %d%%", deals.Of(g).Hints.Percent())
}
