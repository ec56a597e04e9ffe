package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/ui"
)

func TestAPastedSolutionIsWatchedFromItsStart(t *testing.T) {
	deal := rulestest.Deal("freecell", 5)
	line := rulestest.Line(t, deal)
	paste := ui.Event{Kind: ui.Open, Text: "FreeCell #5\n" + strings.Join(record.Standard(deal, line), " ")}
	r := newRig(t)
	r.send(paste).rest()
	where := func() string { return fmt.Sprint(r.banner().Title, " at ", r.game().Cursor()) }
	r.expect("pasted", where(), "The solution is paused at 0")
	place := r.scene().Banner.Rect
	r.expect("its place after two resizes", fmt.Sprint(r.size(360, 640, 1).size(1280, 800, 1).scene().Banner.Rect), fmt.Sprint(place))
	r.press("Step", "Step")
	r.expect("two steps", where(), "The solution is paused at 2")

	r.keys("l", ui.Escape).wait(time.Minute)
	r.expect("back from Your games", fmt.Sprint(where(), ", ", r.game().Elapsed), "The solution is paused at 2, 0s")

	first := r.session().Attempt()
	r.send(paste).rest()
	r.expect("pasted again", fmt.Sprint(where(), r.session().Attempt() == first), "The solution is paused at 0true")

	// Show me takes the solution up again, and not a line of the solver's.
	written := r.game().History()
	r.press("Step", "Take over").wait(time.Minute)
	r.expect("the clock, with no move of the player's", r.game().Elapsed.String(), "0s")
	r.keys("p")
	r.expect("taken up", r.banner().Title, "The solution is playing")
	for range 3 * time.Minute / frameTime {
		if r.wait(frameTime); r.game().Won() {
			break
		}
	}
	if !r.game().Won() || len(written) != len(line) || !slices.Equal(r.game().Line(), written) {
		t.Errorf("it ends after %s", r.line())
	}
	r.expect("counted", r.tally(), "0 won, 0 assisted, of 0")
}
