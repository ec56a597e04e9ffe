package scenes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

func (r *rig) ask(key ui.Key) string {
	r.keys(key).await(func() bool { return r.play.banner().title != "Thinking…" })
	return r.play.banner().title
}

func TestHintsWinHoweverTheyArePlayed(t *testing.T) {
	for i, g := range rules.Games() {
		r := newRig(t).set(profile.AutoPlay, int(play.Off))
		line := r.visitWinnable(g.ID())
		r.set(profile.AutoPlay, i%3).play.playLine(line[:len(line)/2]) // the coach's own tests play whole deals
		for n := 1; !r.play.game.Won(); n++ {
			r.ask("h")
			r.wait(time.Minute)
			switch from, _ := r.gesture(r.play.hinted()[0]); n % 3 {
			case 0:
				r.keys(ui.Enter)
			case 1:
				r.press("Play the hint")
			default:
				r.click(from)
			}
			if turns := len(r.play.game.Turns()); turns != n+1 || n > 500 {
				t.Fatalf("%s: %d hints made %d moves (%s)", g.ID(), n+1, turns, r.toast.text+fmt.Sprint(r.play.hinted(), r.play.bannerRect))
			}
		}
		r.expect(g.ID(), r.tally(), "0 won, 1 assisted, of 1")
	}
}

func TestAWinnableDealAloneIsNoHelp(t *testing.T) {
	r := newRig(t).set(profile.Dealing, profile.Winnable).press("Golf.", "Dismiss").solve()
	r.expect("results", r.tally(), "1 won, 0 assisted, of 1")
}

// lose plays Golf's hand out.
func (r *rig) lose() *rig {
	for r.visitWinnable("golf"); r.play.status == rules.Playing; {
		legal := r.state().Legal(nil)
		r.drag(legal[len(legal)-1])
	}
	return r
}

func TestAStuckGameSaysSoAndRewindsToAWinnablePosition(t *testing.T) {
	r := newRig(t).lose()
	end := *r.state()
	r.expect("stuck", r.play.banner().title, "No moves are left: "+plural(r.play.game.Strokes(), "stroke"))
	r.press("Back to the last winnable move").await(func() bool { return r.play.rewound != nil })
	r.rest()
	_, _, mark := r.play.table.ShownMove()
	r.expect("the claim", fmt.Sprint(r.play.banner().title, mark == table.Mistaken), "This move lost the gametrue")
	rulestest.Line(t, *r.state())
	r.expect("after redo", r.keys("y").ask("c"), "This game can no longer be won")
	for r.play.game.CanRedo() {
		r.keys("y")
	}
	if *r.state() != end {
		t.Error("redo does not lead back")
	}
}

func TestTheLiveVerdictFollowsThePosition(t *testing.T) {
	r := newRig(t).lose()
	if r.play.liveVerdict() != "" || r.play.game.Assisted {
		t.Error("a verdict shows unasked")
	}
	answered := func() bool { return r.play.answer != nil }
	r.set(profile.Verdict, 1).await(answered)
	r.expect("at the end", r.play.liveVerdict(), "Lost")
	r.keys("r").await(answered)
	r.expect("at the start", fmt.Sprint(r.play.liveVerdict(), r.play.game.Assisted), "Winnable (all cards seen)true")
}

func TestShowMePlaysPausesStepsAndHandsOver(t *testing.T) {
	r := newRig(t).visit("freecell/1")
	turnsAfter := func(d time.Duration) int {
		before := len(r.play.game.Turns())
		for range d / frameTime {
			r.wait(frameTime)
		}
		return len(r.play.game.Turns()) - before
	}
	r.ask("p")
	if turnsAfter(3*time.Second) < 2 || r.press("Pause") == nil || turnsAfter(3*time.Second) != 0 {
		t.Fatal("it does not play and then pause")
	}
	before := len(r.play.game.Turns())
	r.press("Step")
	r.expect("a step", fmt.Sprint(len(r.play.game.Turns())-before, turnsAfter(time.Second)), "1 0")
	r.press("Play").keys(ui.Left)
	r.expect("the keyboard on the table", fmt.Sprint(turnsAfter(3*time.Second)), "0")
	r.press("Play", "Take over")
	r.expect("taken over", fmt.Sprint(turnsAfter(3*time.Second)), "0")
	r.ask("p")
	turnsAfter(2 * time.Minute)
	r.expect("played out", r.tally(), "0 won, 1 assisted, of 1")
}

func TestHintsInADeadGameComeToAnEnd(t *testing.T) {
	for _, link := range []string{"fortress/1", "freecell/11982", "fortress/4"} {
		r := newRig(t).set(profile.AutoPlay, int(play.Off)).visit(link)
		for seen := map[rules.State]bool{}; r.play.status == rules.Playing && r.ask("h") != "Nothing useful is left"; r.keys(ui.Enter) {
			if seen[*r.state()] || r.play.answer.Verdict == solver.Won {
				t.Fatalf("%s: after %s", link, r.line())
			}
			seen[*r.state()] = true
		}
	}
}

func TestADeadEndIsPointedOutUnaskedAndIsNoHelp(t *testing.T) {
	r := newRig(t).visit("fortress/2724573685")
	r.await(func() bool { return r.play.deadEnd })
	r.expect("the notice", fmt.Sprint(r.play.banner().title, r.play.game.Assisted), "No useful movesfalse")
}

func TestAHintIsMarkedOnlyOnceTheCardsHaveCaughtUp(t *testing.T) {
	r := newRig(t).visit("freecell/1/t6-c1")
	marked := func() bool {
		return slices.ContainsFunc(r.play.table.Sprites(), func(s table.Sprite) bool { return s.Mark == table.Hinted })
	}
	if r.drag(r.parse("t6-c2")).ask("h"); marked() {
		t.Error("a card is marked in a position that is already past")
	}
	if r.rest(); !marked() {
		t.Error("no card is marked")
	}
}
