package player

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"solitaire/rules"
)

func TestEveryGameHasKnowledgeAndAllOfItIsSmall(t *testing.T) {
	const most = 600_000
	size := 0
	for _, g := range rules.Games() {
		data, err := files.ReadFile(FileName(g))
		if err != nil {
			t.Errorf("%s has not been trained: %v", g.ID(), err)
		}
		size += len(data)
	}
	if size > most {
		t.Errorf("%d bytes, gzipped, are over %d", size, most)
	}
}

func TestAGameWithNoJudgeGetsNoAdvice(t *testing.T) {
	defer func() {
		if said := fmt.Sprint(recover()); !strings.Contains(said, "make fair") {
			t.Errorf("it stopped with %s", said)
		}
	}()
	Shipped(new(rules.Game))
}

func TestKnowledgeIsReadAsItWasWritten(t *testing.T) {
	want := &Knowledge{Judge{Out: [Units]int16{1, -2}, Bias: -3}, Odds{Undecided: 4}, Limits{Turn: 5}}
	row := [Units]int16{-1, 1, -300, 300, 0, -1, -1, 7}
	want.Judge.SetRow(5, &row)
	var file bytes.Buffer
	if err := want.Encode(&file); err != nil {
		t.Fatal(err)
	}
	got, err := Decode(file.Bytes())
	if err != nil || *got != *want {
		t.Fatalf("it came back changed: %v", err)
	}
	if sums := got.Judge.sums([]Feature{5, 5, 6}); sums != [Units]int16{-2, 2, -600, 600, 0, -2, -2, 14} {
		t.Errorf("twice %v is not %v", row, sums)
	}
}

func TestAHigherScoreNeverHasALowerChance(t *testing.T) {
	for _, g := range rules.Games() {
		last := 1
		for s := Score(-20 * One * One); s < 20*One*One; s += One {
			chance := Shipped(g).Odds.Chance(s.Value(), 10)
			if chance < last || chance >= Certain {
				t.Fatalf("%s: %d follows %d", g.ID(), chance, last)
			}
			last = chance
		}
	}
}
