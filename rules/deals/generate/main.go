// Generate makes the data of package deals. Run it at the top of the module.
//
//	go run ./rules/deals/generate lists [GAME...]   lists deals for a game that has no list
//	go run ./rules/deals/generate rates [GAME...]   remakes its row of the win table, here and in the docs
//	go run ./rules/deals/generate grades [GAME...]  prints how a simple player fares in each grade
//	go run ./rules/deals/generate check [GAME...]   wins each listed deal again, and keeps the lines of the slow ones
//
// With no game named, it goes through them all.
// Its searches are limited by positions, so it writes the same files anywhere.
package main

import (
	"errors"
	"log"
	"os"
	"slices"

	"solitaire/rules"
)

var errUsage = errors.New("usage: generate lists|rates|grades|check [GAME...]")

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	games, err := named(args[1:])
	if err != nil {
		return err
	}
	switch args[0] {
	case "lists":
		return addLists("rules/deals/lists.txt", games)
	case "rates":
		return writeRates("rules/deals/rates.txt", "docs/solver.md", games, rateBatch)
	case "grades":
		return printGrades(games)
	case "check":
		return checkLists("rules/deals/lines.txt", games)
	}
	return errUsage
}

// named returns the games with these names, or with no names all of them.
func named(names []string) ([]*rules.Game, error) {
	if len(names) == 0 {
		return rules.Games(), nil
	}
	var games []*rules.Game
	for _, name := range names {
		g, err := rules.Find(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(games, g) {
			games = append(games, g)
		}
	}
	return games, nil
}
