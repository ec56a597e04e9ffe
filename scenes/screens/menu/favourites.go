package menu

import (
	"slices"

	"solitaire/scenes/games"
	"solitaire/scenes/profile"
)

// favouriteID starts the ID of a favourite's tile, since the game also keeps its row in a list.
const favouriteID = "favourite "

// favourites returns the games that the player plays most, and those that they have
// under way. The classics are left out, because they always have large tiles. The
// order is the list's, so that playing one favourite never moves another.
func favourites(p *profile.Profile) []games.Listing {
	const (
		most        = 4
		surePlaces  = 2 // for the most played, however many other games are under way
		fewestGames = 3 // A game that was tried once or twice is not yet a favourite.
	)
	all, results := games.Listings(games.Groups[1:]), map[games.Listing]int{}
	var played, underWay []games.Listing
	attempts := map[games.Listing]*profile.Attempt{}
	for _, game := range all {
		for _, g := range games.RuleSets(game.Family()) {
			results[game] += p.Stats(g).Results()
		}
		if results[game] >= fewestGames {
			played = append(played, game)
		}
		g, _ := p.Settings().RuleSet(game.Family())
		if attempts[game] = p.UnderWay(g); attempts[game] != nil {
			underWay = append(underWay, game)
		}
	}
	slices.SortStableFunc(played, func(a, b games.Listing) int { return results[b] - results[a] })
	slices.SortStableFunc(underWay, func(a, b games.Listing) int { return attempts[b].Played.Compare(attempts[a].Played) })
	chosen := map[games.Listing]bool{}
	for _, game := range slices.Concat(played[:min(len(played), surePlaces)], underWay, played) {
		if len(chosen) < most {
			chosen[game] = true
		}
	}
	return slices.DeleteFunc(all, func(game games.Listing) bool { return !chosen[game] })
}
