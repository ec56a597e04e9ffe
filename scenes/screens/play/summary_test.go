package play

import (
	"math/rand/v2"
	"testing"
	"time"

	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
	"solitaire/scenes/profile/profiletest"
)

func TestASolverThatFindsNoWinClaimsNoLine(t *testing.T) {
	c := coach.New(rand.New(rand.NewPCG(1, 2)), func() {}, func() {})
	line := newSolverLine(rulestest.Must(play.New(rulestest.Game(t, "golf"), 1)), play.Safe)
	for !line.poll(c) {
		c.Wait()
	}
	if got := line.figure().String() + ". " + line.speech().String(); got != "Gave up. The solver gave up on this deal." {
		t.Error(got)
	}
}

func TestAWinThatIsNotCountedSaysWhy(t *testing.T) {
	for kind, want := range map[record.Kind]string{
		record.Lesson:   "This game began as a lesson, so it is not counted.",
		record.Practice: "This game is practice, so it is not counted.",
		record.Shared:   "This game came with moves or as a board, so it is not counted.",
	} {
		p := profile.Open(&profiletest.Memory{Files: map[string]string{}}, time.Now, func() {})
		a := p.Begin(record.Saved{Game: rulestest.Must(play.New(rulestest.Game(t, "golf"), 2)), Kind: kind})
		if got := countRemark(p, a).String(); got != want {
			t.Errorf("%s: %s", kind, got)
		}
	}
}

func TestParIsNamed(t *testing.T) {
	if hole, round := wording.AgainstPar(5, play.HolePar).String(), toPar(45, play.Par).String(); hole != "Level par" || round != "Par" {
		t.Errorf("%q, %q", hole, round)
	}
}
