package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

func (r *rig) ask(key ui.Key) string {
	r.keys(key).await(func() bool { return r.banner().Title != "Thinking…" })
	return r.banner().Title
}

func (r *rig) hinted() rules.Move { return r.session().Marks().Move }

// skip makes moves as one turn, far sooner than by dragging them.
func (r *rig) skip(line []rules.Move) *rig {
	r.game().PlayLine(line)
	r.play(r.lobby.Resume(r.session().Attempt()))
	r.rest()
	return r
}

func TestHintsWinHoweverTheyArePlayed(t *testing.T) {
	for i, g := range rules.Games() {
		r := newRig(t).set(profile.AutoPlay, int(play.Off))
		line := r.visitWinnable(g.ID())
		r.set(profile.AutoPlay, i%3).skip(line[:len(line)/2]) // the coach's own tests play whole deals
		for n := 1; !r.game().Won(); n++ {
			r.ask("h")
			r.wait(time.Minute)
			switch from, _ := r.gesture(r.hinted()); n % 3 {
			case 0:
				r.keys(ui.Enter)
			case 1:
				r.press("Play the hint")
			default:
				r.click(from)
			}
			if turns := len(r.game().Turns()); turns != n+1 || n > 500 {
				t.Fatalf("%s: %d hints made %d moves (%s)", g.ID(), n+1, turns, r.voice.toast+fmt.Sprint(r.hinted(), r.scene().banner.rect))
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
	for r.visitWinnable("golf"); r.session().Status() == rules.Playing; {
		legal := r.state().Legal(nil)
		r.drag(legal[len(legal)-1])
	}
	return r
}

func TestAStuckGameSaysSoAndRewindsToAWinnablePosition(t *testing.T) {
	r := newRig(t).lose()
	end := *r.state()
	r.expect("stuck", r.banner().Title, "No moves are left: "+session.Strokes(r.game().Strokes()))
	r.press("Back to the last winnable move").await(func() bool { return r.banner().Topic == session.WentBack })
	r.rest()
	_, _, mark := r.table().Arrow()
	r.expect("the claim", fmt.Sprint(r.banner().Title, mark == table.Mistaken), "This move lost the gametrue")
	rulestest.Line(t, *r.state())
	r.expect("after redo", r.keys("y").ask("c"), "This game can no longer be won")
	for r.game().CanRedo() {
		r.keys("y")
	}
	if *r.state() != end {
		t.Error("redo does not lead back")
	}
}

func TestTheLiveVerdictFollowsThePosition(t *testing.T) {
	r := newRig(t).lose()
	if r.session().LiveVerdict() != "" || r.game().Assisted {
		t.Error("a verdict shows unasked")
	}
	answered := func() bool { return r.session().LiveVerdict() != "Thinking…" }
	r.set(profile.Verdict, 1).await(answered)
	r.expect("at the end", r.session().LiveVerdict(), "Lost")
	r.keys("r").await(answered)
	r.expect("at the start", fmt.Sprint(r.session().LiveVerdict(), r.game().Assisted), "Winnable (all cards seen)true")
}

func TestShowMePlaysPausesStepsAndHandsOver(t *testing.T) {
	r := newRig(t).visit("freecell/1")
	turnsAfter := func(d time.Duration) int {
		before := len(r.game().Turns())
		for range d / frameTime {
			r.wait(frameTime)
		}
		return len(r.game().Turns()) - before
	}
	r.ask("p")
	if turnsAfter(3*time.Second) < 2 || r.press("Pause") == nil || turnsAfter(3*time.Second) != 0 {
		t.Fatal("it does not play and then pause")
	}
	before := len(r.game().Turns())
	r.press("Step")
	r.expect("a step", fmt.Sprint(len(r.game().Turns())-before, turnsAfter(time.Second)), "1 0")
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
		for seen := map[rules.State]bool{}; r.session().Status() == rules.Playing && r.ask("h") != "Nothing useful is left"; r.keys(ui.Enter) {
			if seen[*r.state()] || !strings.HasSuffix(r.banner().Text, "this looks the most promising.") {
				t.Fatalf("%s: after %s", link, r.line())
			}
			seen[*r.state()] = true
		}
	}
}

func TestADeadEndIsPointedOutUnaskedAndIsNoHelp(t *testing.T) {
	r := newRig(t).visit("fortress/2724573685")
	r.await(func() bool { return r.banner().Topic != session.NoBanner })
	r.expect("the notice", fmt.Sprint(r.banner().Title, r.game().Assisted), "No useful movesfalse")
}

func TestAHintIsMarkedOnlyOnceTheCardsHaveCaughtUp(t *testing.T) {
	r := newRig(t).visit("freecell/1/t6-c1")
	marked := func() bool {
		return slices.ContainsFunc(r.table().Sprites(), func(s table.Sprite) bool { return s.Mark == table.Hinted })
	}
	if r.drag(r.parse("t6-c2")).ask("h"); marked() {
		t.Error("a card is marked in a position that is already past")
	}
	if r.rest(); !marked() {
		t.Error("no card is marked")
	}
}
