package main

import (
	"bytes"
	"slices"
	"testing"

	"solitaire/rules/puzzle"
	"solitaire/rules/rulestest"
)

func TestTheSameSeedFindsTheSameProvedPuzzles(t *testing.T) {
	found := func(seed uint64) []puzzle.Puzzle {
		levels := search(rulestest.Game(t, "fortress"), seed, 500_000)
		return slices.Concat(levels[:]...)
	}
	all := found(1)
	if len(all) == 0 || !bytes.Equal(puzzle.Encode(all), puzzle.Encode(found(1))) {
		t.Fatalf("it found %d, and then others", len(all))
	}
	for _, p := range all {
		if proof, ok := puzzle.Prove(*p.Game().State()); !ok || len(proof.Winning) > mostWinning {
			t.Errorf("#%d is won by %v", p.Deal, proof.Winning)
		}
	}
}
