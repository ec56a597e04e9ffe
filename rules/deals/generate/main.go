// Generate makes the data of package deals. Run it at the top of the module.
//
//	go run ./rules/deals/generate lists   lists deals for each game that has no list
//	go run ./rules/deals/generate rates   remakes the win table, here and in the docs
//	go run ./rules/deals/generate grades  prints how a simple player fares in each grade
//
// Its searches are limited by positions, so it writes the same files anywhere.
package main

import (
	"log"
	"os"
	"strings"
)

func main() {
	log.SetFlags(0)
	var err error
	switch strings.Join(os.Args[1:], " ") {
	case "lists":
		err = addLists("rules/deals/lists.txt")
	case "rates":
		err = writeRates("rules/deals/rates.txt", "docs/solver.md")
	case "grades":
		err = printGrades()
	default:
		log.Fatal("usage: generate lists|rates|grades")
	}
	if err != nil {
		log.Fatal(err)
	}
}
