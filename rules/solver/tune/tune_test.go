package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"solitaire/rules/rulestest"
	"solitaire/rules/solver/internal/weights"
)

// untaught returns a quick tuner of FreeCell, whose weights are all 0.
func untaught(t *testing.T, seed uint64, rounds int) *tuner {
	t.Helper()
	g := rulestest.Game(t, "freecell")
	weights.Use(g, weights.Weights{})
	return &tuner{game: g, seed: seed, rate: 0.08, rounds: rounds, positions: 4000, checks: 20, advance: func(int) {}}
}

func TestTuningWritesWeightsThatWinMoreDeals(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	tuner, dir := untaught(t, 1, 150), t.TempDir()
	if err := tuner.run(dir, io.Discard); err == nil {
		t.Error("no error in a directory that has no weights")
	}
	if err := os.Mkdir(filepath.Join(dir, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := tuner.run(dir, io.Discard); err != nil {
		t.Fatal(err)
	}
	var written weights.Weights
	if err := json.Unmarshal(rulestest.Must(os.ReadFile(filepath.Join(dir, weights.File(tuner.game)))), &written); err != nil {
		t.Fatal(err)
	}
	if before, after := tuner.check(weights.Weights{}), tuner.check(written); after.decided < before.decided+5 {
		t.Errorf("%+v before, %+v after", before, after)
	}
	if written.Waste != (weights.Pile{}) {
		t.Errorf("weights for a pile that the game lacks: %+v", written.Waste)
	}
}

func TestWeightsThatAreNoBetterAreNotWritten(t *testing.T) {
	tuner, dir := untaught(t, 1, 3), t.TempDir()
	tuner.positions = 1 // too few for any weight to matter
	if err := os.Mkdir(filepath.Join(dir, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := tuner.run(dir, io.Discard); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, weights.File(tuner.game))); err == nil {
		t.Error("the file was written")
	}
}

func TestTheSeedDecidesTheWeights(t *testing.T) {
	fit := func(seed uint64) weights.Weights { return untaught(t, seed, 10).fit(weights.Weights{}) }
	if first, again, other := fit(1), fit(1), fit(2); first != again || first == other {
		t.Errorf("seed 1 gave %+v, then %+v; seed 2 gave %+v", first, again, other)
	}
}
