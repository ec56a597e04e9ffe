package fair

import (
	"slices"
	"testing"

	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
)

func TestTheSolversWinDoesNotWaitForAnotherFour(t *testing.T) {
	game := rulestest.Must(record.ReadLink("pyramid/1/p23+p28,p24+p27,p17+p21,h-w,h-w,h-w,h-w,h-w,h+w,h-w,h-w,p26+h,p20+p22,p15-f1,p16+w,p11+p25,p18-f1,p19+w,p13+p14,p9-f1,p10-f1,h-w,h-w,h-w,h+w,p12+h,p8+h,h-w,p7+h,h-w,p5+h,h+w,h-w,h-w,h-w,p4+w,p6+h,w-h"))
	if advice := viewOf(t, game).Advise(always); advice.Verdict != solver.Won || advice.Moves[0].String() != "p3+h" {
		t.Errorf("the 4♥ and the 9♥ are passed up for %v", advice.Moves)
	}
}

func TestAPairThatDoesAsWellIsMadeBeforeADiscard(t *testing.T) {
	for _, c := range []struct{ why, layout, line, want string }{
		{"the same pair", "p1 9C, p2 2H, p3 JH, h 4S 5D", "h-w p2+p3 p1+h", "p2+p3 h-w p1+h"},
		{"from the hand, not the waste", "p1 9C, h 5D 4S", "h-w p1+w", "p1+h"},
		{"another four", "p1 9C, h 4D 5D 4S", "h-w h-w p1+h", "p1+h"},
		{"partners change places", "p1 9C, p2 9H, p3 KH, h 4D 4S", "p3-f1 h-w p2+h p1+w", "p3-f1 p2+h p1+h"},
		{"a king follows", "p1 KC, p2 9H, h 5D 4S", "h-w p2+w p1-f1", "p2+h p1-f1"},
		{"a needed card is kept", "p1 9C, p2 2H, p3 3H, h JD TD 4S, w 9D", "h-w p3+h p2+h p1+w", "h-w p3+h p2+h p1+w"},
	} {
		s := rulestest.Position(t, "pyramid", "f1 *, "+c.layout)
		if got := ViewOf(play.Known(s)).Natural(lineIn(s, c.line)); !slices.Equal(got, lineIn(s, c.want)) {
			t.Errorf("%s: %v", c.why, got)
		}
	}
}

func TestAMoveThatTheNextTakesBackIsDropped(t *testing.T) {
	s := rulestest.Position(t, "four-seasons", "f1 5C, t1 9H 8H 7H, t2 9S, t3 8D, h *")
	if got, want := withoutReturns(s, lineIn(s, "t1-t3 t1-t2 t2-t1 t3-t1 h-w")), lineIn(s, "h-w"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
