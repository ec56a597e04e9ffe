package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func TestEveryWinningMoveIsAcceptedAndEveryOtherIsExplained(t *testing.T) {
	for _, p := range sample(All(), 80, 12) {
		g := p.Game()
		proof, _ := Prove(*g.State())
		for _, m := range g.State().Legal(nil) {
			ruling, wins := PlayOut(g, m, play.Always).Judge(always), slices.Contains(proof.Winning, m)
			why := ruling.Why.String()
			if wins && (ruling.Verdict != Right || ruling.Turn[0] != m) || !wins && (ruling.Verdict != Wrong || !strings.HasSuffix(why, ".") || strings.Contains(why, "puzzle.")) {
				t.Errorf("%s #%d: %v wins: %v, but got %d %q", p.Rules.ID(), p.Deal, m, wins, ruling.Verdict, why)
			}
		}
	}
}

func TestAutoPlayNeverLosesAPuzzle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range sample(All(), 40, 6) {
		for g := p.Game(); !g.Won() && len(g.Turns()) < p.Game().Cursor()+6; {
			proof, ok := Prove(*g.State())
			if !ok {
				t.Fatalf("%s #%d is lost after %v", p.Rules.ID(), p.Deal, g.Line())
			}
			g.PlayLine(PlayOut(g, proof.Winning[random.IntN(len(proof.Winning))], play.Always).Judge(always).Turn)
		}
	}
}

func TestAMoveIsNotBlamedForAWinThatHadGone(t *testing.T) {
	for _, p := range sample(All(), 40, 12) {
		g := p.Game()
		proof, _ := Prove(*g.State())
		g.PlayLine(slices.DeleteFunc(g.State().Legal(nil), func(m rules.Move) bool { return slices.Contains(proof.Winning, m) })[:1])
		for _, m := range g.State().Legal(nil) {
			if got := PlayOut(g, m, play.Safe).Judge(always).Verdict; got != Undecided {
				t.Errorf("%s #%d: %v got %d", p.Rules.ID(), p.Deal, m, got)
			}
		}
	}
}

func TestAnswersThatComeToTheSameAreJudgedAlike(t *testing.T) {
	g := dealt(rulestest.Game(t, "freecell"), 1)
	move := func(text string) rules.Move { return rulestest.Must(g.State().ParseMove(text)) }
	g.PlayLine([]rules.Move{move("t1-c1")})
	mistake := []rules.Move{move("t2-c2")} // It keeps the win, so only its being the mistake makes it wrong.
	for text, want := range map[string]Verdict{"t2-c2": Wrong, "t2-c3": Wrong, "c1-c2": Idle, "t3-c2": Right} {
		if got := OneMove(g, mistake, move(text)).Judge(always).Verdict; got != want {
			t.Errorf("%s got %d, want %d", text, got, want)
		}
	}
}

func TestAQuestionHoldsNoUnseenCard(t *testing.T) {
	g := dealt(rulestest.Game(t, "klondike"), 1)
	seen := g.Seen(0)
	cards := seen.Missing()
	slices.Reverse(cards)
	other, draw := play.From(rulestest.Must(seen.Suppose(cards))), rulestest.Must(g.State().ParseMove("h-w"))
	if *other.State() == *g.State() || OneMove(other, nil, draw) != OneMove(g, nil, draw) {
		t.Error("the question depends on how the unseen cards lie")
	}
}
