// Tune fits the solver's weights for one game, starting from those that it has.
// Run it at the top of the module.
//
//	go run ./rules/solver/tune [-seed 1] [-rounds 2000] [-positions 50000] [-rate 0.08] GAME
//
// It writes the game's file only if the new weights do better on deals that it
// did not train on. Its searches are limited by positions, so a seed gives the
// same weights however busy the machine is.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"solitaire/rules"
	"solitaire/rules/internal/tool"
	"solitaire/rules/solver/internal/weights"
)

func main() {
	log.SetFlags(0)
	var t tuner
	flag.Uint64Var(&t.seed, "seed", 1, "chooses the training deals and the changes to try")
	flag.IntVar(&t.rounds, "rounds", 2000, "how many deals to train on; each is searched twice")
	flag.IntVar(&t.positions, "positions", 50_000, "the budget of each search")
	flag.IntVar(&t.checks, "checks", 100, "how many other deals to compare the old and new weights on")
	flag.Float64Var(&t.rate, "rate", 0.08, "how far a round moves the weights; use less for weights that are good already")
	flag.Parse()
	if flag.NArg() != 1 || min(t.rounds, t.positions, t.checks) < 1 || !(t.rate > 0 && t.rate <= 1) {
		log.Fatal("usage: tune [-seed N] [-rounds N] [-positions N] [-checks N] [-rate R] GAME, with counts of 1 or more and a rate above 0, up to 1")
	}
	var err error
	t.game, err = rules.Find(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	t.advance = tool.Progress(t.game.Name(), 2*(t.rounds+t.checks))
	if err := t.run("rules/solver/internal/weights", os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// run tunes the game, and writes its file under dir if that is an improvement.
func (t *tuner) run(dir string, out io.Writer) error {
	path := filepath.Join(dir, weights.File(t.game))
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("run this at the top of the module: %w", err)
	}
	old := *weights.Of(t.game)
	fitted := t.fit(old)
	before, after := t.check(old), t.check(fitted)
	report := fmt.Sprintf("%s on %d other deals: decided %d, then %d; cost %.2f, then %.2f",
		t.game.ID(), t.checks, before.decided, after.decided, before.cost, after.cost)
	if after.cost >= before.cost {
		_, err := fmt.Fprintf(out, "%s; kept the old weights\n", report)
		return err
	}
	text, err := json.MarshalIndent(fitted, "", "\t")
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, append(text, '\n'), 0o644); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s; wrote %s\n", report, path)
	return err
}
