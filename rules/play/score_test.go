package play

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
)

// points writes the parts of the score.
func points(g *Game) string {
	var parts []string
	for _, part := range g.ScoreBy(g.Rules().Traits().Scoring) {
		parts = append(parts, fmt.Sprint(part.Points))
	}
	return strings.Join(parts, " ")
}

// scored is some moves, and the parts of the score after them.
type scored struct{ moves, want string }

// expectScores plays each step, and then checks that undo takes the points back.
func expectScores(t *testing.T, g *Game, level Auto, steps ...scored) {
	t.Helper()
	start := points(g)
	for _, step := range steps {
		if move(t, g, level, step.moves); points(g) != step.want {
			t.Errorf("%s after %s: %s, want %s", g.Rules().ID(), step.moves, points(g), step.want)
		}
	}
	if g.Restart(); points(g) != start {
		t.Errorf("%s after undoing all: %s, want %s", g.Rules().ID(), points(g), start)
	}
}

const klondikeLayout = "f1 A-2C, t1 (9D) 3C, t2 4H, t3 (KS) 6S, t4 7D, t5 * QH, w 4C 5H, h 8S"

func TestStandardScore(t *testing.T) {
	expectScores(t, arranged(t, "klondike", klondikeLayout), Off,
		scored{"t1-f1", "15"},   // 10 for the card, and 5 for the one that turns up
		scored{"w-t3", "20"},    // from the waste to a column
		scored{"t3-t4x2", "25"}, // only the card that turns up
		scored{"f1-t2", "10"},
		scored{"t2-f1 w-f1", "30"},
		scored{"h-w", "30"}, // A card of the hand earns nothing by turning up.
		scored{"w-h", "0"},
		scored{"h-w w-t1", "5"}) // The rest of the redeal's 100 is not owed.
}

func TestStandardRedeals(t *testing.T) {
	layout, twelve := "t1 QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC, t2 * QH, h 8S", strings.Repeat("t1-f1 ", 12)
	expectScores(t, arranged(t, "klondike", layout), Off, scored{twelve, "120"}, scored{"h-w w-h", "20"})
	expectScores(t, arranged(t, "klondike-three", layout), Off, scored{twelve, "120"},
		scored{"h-w w-h h-w w-h h-w w-h", "120"}, scored{"h-w w-h", "100"}, scored{"h-w w-h", "80"})
}

func TestStandardTime(t *testing.T) {
	for seconds, want := range map[int]string{0: "30 0 0", 30: "30 -6 0", 31: "30 -6 22580", 129: "30 -24 5426", 700: "30 -30 1000"} {
		g := arranged(t, "klondike", "f1 A-KH, f2 A-KS, f3 A-KD, f4 A-TC, t1 KC QC JC")
		g.Elapsed = time.Duration(seconds) * time.Second
		expectScores(t, g, Off, scored{"t1-f4 t1-f4", "20"}, scored{"t1-f4", want})
	}
}

func TestVegasScore(t *testing.T) {
	for _, id := range []string{"klondike-vegas", "klondike-three-vegas"} {
		g := arranged(t, id, klondikeLayout)
		g.Elapsed = time.Hour
		// The two cards that the board starts with are paid for too.
		expectScores(t, g, Off, scored{"", "-52 10"}, scored{"t1-f1 w-t3 w-f1", "-52 20"}, scored{"t3-t4x2 f1-t4", "-52 15"})
	}
}

func TestSpiderCountsOnlyThePlayersMoves(t *testing.T) {
	g := arranged(t, "spider", "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S, t2 AS, t3 * 5H")
	expectScores(t, g, Safe, scored{"", "500 0 0"}, scored{"t2-t4", "500 -1 0"}, scored{"t4-t1", "500 -2 100"})
	if move(t, g, Off, strings.Repeat("t2-t4 t4-t2 ", 251)); g.Score() != -2 {
		t.Errorf("502 moves give %d", g.Score())
	}
}

func TestRunsAndPeaks(t *testing.T) {
	g := arranged(t, "tripeaks", "p1 (8C), p4 6C, p5 7D, p2 9H, p3 2S, h KD 3H, f1 * 5H")
	g.Elapsed = 100 * time.Second
	expectScores(t, g, Off, scored{"p4-f1 p5-f1", "30 0"}, scored{"p1-f1 p2-f1", "100 200"}, scored{"h-f1", "100 200"},
		scored{"p3-f1", "110 300 307"}) // 410 × 300 ÷ 400
}

func TestRunLength(t *testing.T) {
	for _, c := range []struct{ id, layout, moves, want string }{
		{"tripeaks", "p1 6C, p2 7D, p3 (JS), p8 2S, h KD 3H, f1 * 5H", "p1-f1 p2-f1 h-f1 p8-f1", "1201"},
		{"golf", "t1 6C, t2 7D, t3 JS 2S, h KD 3H, f1 * 5H", "t1-f1 t2-f1 h-f1 t3-f1", "1201"},
		{"pyramid", "p1 2S, p2 KC, p3 KD, h *", "p2-f1 p3-f1", "00"},
	} {
		g, got := arranged(t, c.id, c.layout), ""
		for m := range strings.FieldsSeq(c.moves) {
			move(t, g, Off, m)
			got += fmt.Sprint(g.RunLength())
		}
		if got != c.want {
			t.Errorf("%s: runs of %s, want %s", c.id, got, c.want)
		}
	}
}

func TestPyramidScoresOnlyItsPlaces(t *testing.T) {
	g := arranged(t, "pyramid", "p1 AH, p2 6C, p3 7D, p4 KS, h QD KH 4C, w 9S, f1 *")
	g.Elapsed = 300 * time.Second
	expectScores(t, g, Off, scored{"p4-f1", "10"}, scored{"h+w h-f1", "10"}, scored{"p2+p3", "30"}, scored{"p1+h", "40 20"})
}

func TestAnyGameCanBeScoredByCards(t *testing.T) {
	spider := arranged(t, "spider", "t1 KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, t2 *")
	move(t, spider, Off, "t1-f1x13")
	klondike := arranged(t, "klondike", klondikeLayout)
	move(t, klondike, Off, "t1-f1 f1-t2")
	if suit, upAndDown := spider.ScoreBy(rules.ByCards).Total(), klondike.ScoreBy(rules.ByCards).Total(); suit != 130 || upAndDown != 0 {
		t.Errorf("a suit gives %d points, and a card up and down %d", suit, upAndDown)
	}
}
