package record

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func attemptAt(id string, deal rules.Deal) Saved {
	return Saved{Game: rulestest.Must(play.New(rulestest.Must(rules.Find(id)), deal)), Kind: Shared, ID: "a", Played: time.UnixMilli(1)}
}

// wander makes a random move, which may be hinted, or else undoes one or restarts.
func wander(g *play.Game, random *rand.Rand) {
	legal := g.State().Legal(nil)
	switch n := random.IntN(40); {
	case n == 0:
		g.Restart()
	case n < 12 || len(legal) == 0:
		g.Undo()
	default:
		m := legal[random.IntN(len(legal)):][:1]
		if n < 18 {
			g.NoteHint(m)
			g.Assisted = true
		}
		g.PlayTurn(m, play.Safe)
	}
}

func TestAReviewIsGivenTheSameAfterAReload(t *testing.T) {
	random, branches := rand.New(rand.NewPCG(1, 2)), 0
	for _, id := range []string{"klondike", "klondike-three", "spider-two", "pyramid", "golf", "freecell"} {
		s := attemptAt(id, 1)
		for range rulestest.Size(120, 50) {
			wander(s.Game, random)
			again := rulestest.Must(Restore(s.Text()))
			if !reflect.DeepEqual(again.Stretches(), s.Stretches()) || again.Text() != s.Text() {
				t.Fatalf("%s\ncomes back as\n%s", s.Text(), again.Text())
			}
			if _, err := read(s.Text()); err != nil { // It takes the keys for notes, as an earlier release does.
				t.Fatal(err)
			}
			if random.IntN(4) == 0 {
				s = again
			}
		}
		branches += len(s.TakenBack())
	}
	if branches < 5 {
		t.Errorf("only %d branches were tried", branches)
	}
}

func TestAHintOutlastsAReload(t *testing.T) {
	s := attemptAt("freecell", 1)
	line := mustRead(t, "#freecell/1/t1-c1,t2-c2").Line()
	s.NoteHint(line)
	s.PlayLine(line[:1])
	s = rulestest.Must(Restore(s.Text()))
	if s.PlayLine(line[1:]); !s.Hinted(0) || !s.Hinted(1) {
		t.Error(s.Text())
	}
}

func TestAGameWithHelpAndNoMarksHasNoMoveOfItsOwn(t *testing.T) {
	s := rulestest.Must(Restore(saved))
	s.Redo()
	s.PlayLine(s.State().Legal(nil)[:1])
	if !s.Hinted(0) || !s.Hinted(2) || s.Hinted(3) || !strings.Contains(s.Text(), "\nhinted: 1-3\n") {
		t.Error(s.Text())
	}
}

func TestDamagedMarksNeverCostTheGame(t *testing.T) {
	for _, key := range []string{hintedKey, hintKey, takenBackKey} {
		for _, value := range []string{"", "0", "-1", "9", "2-1", "1-99999999999999999999", "t1-f1", "2 t9-f1", "0 h-f1 7 h-f1", "1 *!", "\x00 # :", strings.Repeat("0 h-f1 ", 999)} {
			s, err := Restore(strings.Replace(saved, "recorded:", key+": "+value+"\nrecorded:", 1))
			if err != nil || len(s.History()) != 3 || !s.Hinted(0) || len(s.Stretches()) != 1 {
				t.Errorf("%s: %.20q gives %v", key, value, err)
			}
		}
	}
}
