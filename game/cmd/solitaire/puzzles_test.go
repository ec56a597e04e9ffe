package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"solitaire/rules/record"
)

func TestPuzzlesListsAGamesPuzzlesWithTheirSolutions(t *testing.T) {
	lines, plain := slices.Collect(strings.Lines(transcribe("puzzles --json fortress", "").out)), transcribe("puzzles Fortress", "").out
	if len(lines) == 0 || strings.Count(plain, "\n") != len(lines) {
		t.Fatalf("there are %d, and as text:\n%s", len(lines), plain)
	}
	for _, line := range lines {
		var p listedPuzzle
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		g, err := record.ReadLink(fmt.Sprint(p.Game, "/", p.Deal, "/", strings.Join(slices.Concat(p.Moves, p.Solution), ",")))
		if err != nil || !g.Won() || p.Game != "fortress" || !slices.Contains(p.Winning, p.Solution[0]) || p.Rating == 0 || !strings.Contains(plain, p.ID) {
			t.Errorf("%v: %s", err, line)
		}
	}
}

func TestPuzzlesNamesAGameThatIsUnknownOrHasNone(t *testing.T) {
	for args, cause := range map[string]string{"gulf": "gulf", "klondike": "Klondike has no puzzles"} {
		if got := transcribe("puzzles "+args, ""); got.out != "" || !strings.Contains(got.err, cause) {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
