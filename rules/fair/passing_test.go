package fair

import (
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
)

// facing lists the purposes whose sentence names a pair or a play that is passed up.
var facing = []Purpose{
	KeptForPartner, SavesLastPartner, PairsLater, PairClearsNothing, LooksBeforePair, WaitsToPair,
	KeepsPlaceFor, PlaysAfter, PlaysLater, LooksBeforePlay, WaitsToPlay,
}

// passedUp returns the pairs and plays that the claim's move leaves, if it is a draw.
func (c claim) passedUp() []rules.Move {
	s := &c.states[0]
	draw, _ := s.HandMove()
	return slices.DeleteFunc(s.Legal(nil), func(m rules.Move) bool {
		rearranges := m.To.Kind() == rules.Tableau && m.From.Kind() != rules.Waste && !turnsUp(*s, m)
		return c.line[0] != draw || m == draw || rearranges
	})
}

// delays reports whether the line draws, and later removes cards that could have left before it did.
func (c claim) delays() bool {
	s := &c.states[0]
	return s.Game().Traits().Pairs && slices.ContainsFunc(c.passedUp(), func(m rules.Move) bool {
		now := removalOf(s, m)
		for i, later := range c.line {
			if r := removalOf(&c.states[i], later); later.IsPair() && (r == now || r == removal{now[1], now[0]}) {
				return true
			}
		}
		return false
	})
}

// Until a new card turns up, the next hints are the rest of the line, and each claim is held against that.
func TestAHintFacesWhatItPassesUpWhoeverLeftThePosition(t *testing.T) {
	deals := rules.Deal(4)
	if testing.Short() {
		deals = 1
	}
	for _, g := range rules.Games() {
		if !EveryCardCounts(g) && !g.Traits().Groups || testing.Short() && !g.Traits().Pairs {
			continue
		}
		turns, passes := 60, 0
		if g.Traits().Groups {
			turns = 10 // later answers may be slow
		}
		check := func(game *play.Game) {
			advice := viewOf(t, game).Advise(always)
			if won := play.After(*game.State(), advice.Moves...).Status() == rules.Won; advice.Verdict == solver.Won && !won {
				t.Errorf("%s: %v does not win", record.Link(game), advice.Moves)
			}
			if c := viewOf(t, game).Stranded(); c != 0 && solver.Solve(t.Context(), *game.State(), solver.Options{Positions: 2000}).Verdict == solver.Won {
				t.Errorf("%s can be won, though the %v is said to be stranded", record.Link(game), c)
			}
			for i, c := range claimsOf(t, game, advice) {
				passed := len(c.passedUp()) > 0
				if passed {
					passes++
				}
				if c.Purpose == NoPurpose || passed != slices.Contains(facing, c.Purpose) || c.delays() {
					t.Errorf("%s: move %d of %v passes up %v: %s", record.Link(game), i+1, advice.Moves, c.passedUp(), c.Message())
				}
			}
		}
		for i, choose := range []style{stray, tidy, hasty, byHints} {
			for n := range deals {
				playIn(choose, g, 1+n+deals*rules.Deal(i), turns, check)
			}
		}
		if passes == 0 && !g.Traits().Groups {
			t.Errorf("no hint of %s passed anything up", g.ID())
		}
	}
}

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
		parse := func(text string) (line []rules.Move) {
			for move := range strings.FieldsSeq(text) {
				line = append(line, rulestest.Must(play.After(s, line...).ParseMove(move)))
			}
			return line
		}
		if got := ViewOf(play.Known(s)).Natural(parse(c.line)); !slices.Equal(got, parse(c.want)) {
			t.Errorf("%s: %v", c.why, got)
		}
	}
}
