package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// The games whose cards lie in places and cover one another.

// smallPyramid has three free cards in its third row, an 8 on the waste and a 5 turned.
const smallPyramid = "p1 9C, p2 KS, p3 2D, p4 5H, p5 8S, p6 KD, w 3C 8D, h * 5C"

func (r *rig) taps(piles ...string) *rig {
	for _, p := range piles {
		r.tapAt(r.on(p, 1))
	}
	return r
}

func TestTapsInPyramid(t *testing.T) {
	for _, c := range []struct {
		taps                   []string
		moves, selected, toast string
	}{
		{[]string{"p4"}, "", "p4", ""},
		{[]string{"p4", "p4"}, "", "?", ""},
		{[]string{"p5", "p4"}, "p4+p5", "?", ""},
		{[]string{"p5", "h"}, "p5+h", "?", ""},
		{[]string{"w", "h"}, "h+w", "?", ""},
		{[]string{"h", "w"}, "h+w", "?", ""},
		{[]string{"p6"}, "p6-f1", "?", ""},
		{[]string{"p4", "p6"}, "p6-f1", "?", ""},
		{[]string{"p4", "h"}, "", "h", ""},
		{[]string{"p4", "w", "h", "w"}, "p4+w", "w", ""},
		{[]string{"p4", "p1"}, "", "p4", "The 9♣ is still covered."},
		{[]string{"p4", "f1"}, "", "?", "The 5♥ pairs with an 8."},
	} {
		r := newRig(t).set(profile.AutoPlay, int(play.Off)).arranged("pyramid", smallPyramid).taps(c.taps...)
		r.expect(fmt.Sprint(c.taps), fmt.Sprint(r.line(), "|", r.session().Marks().Selected.Pile, "|", r.toast()), c.moves+"|"+c.selected+"|"+c.toast)
	}
}

func TestASelectedCardLightsUpItsPartnersAndNamesThem(t *testing.T) {
	r := newRig(t).set(profile.AutoPlay, int(play.Off)).arranged("pyramid", smallPyramid).taps("p5")
	var lit []rules.Card
	for _, s := range r.table().Sprites() {
		if s.Mark == table.Target {
			lit = append(lit, s.Card)
		}
	}
	slices.Sort(lit)
	r.expect("the partners", fmt.Sprintf("%v %d", lit, r.table().SlotMark(table.Spot{Pile: theHand})), "[5C 5H] 0")
	r.expect("the speech", r.said[len(r.said)-1], "Picked up 8 of spades; pairs with the 5 of clubs in the hand or the 5 of hearts in place 4.")
	if r.taps("p4"); !r.heard("Pair the 5 of hearts with the 8 of spades. king of spades is free.") {
		t.Errorf("the pair is spoken as %q", r.said[len(r.said)-1])
	}
}

func TestAPairMeetsAndFliesOffTogether(t *testing.T) {
	r := newRig(t).set(profile.AutoPlay, int(play.Off)).arranged("pyramid", smallPyramid).taps("p5")
	r.click(r.on("h", 1))
	l, together := r.table().Layout(), 0
	for !r.table().Settled() {
		r.wait(frameTime)
		pair := slices.DeleteFunc(slices.Clone(r.table().Sprites()), func(s table.Sprite) bool { return !s.Raised })
		if len(pair) == 2 && pair[0].At.Dist(pair[1].At) < 0.7*l.W && pair[0].At.Dist(r.topOf(rules.Foundation.Pile(1)).Corner()) > l.W {
			together++
		}
	}
	if together < 5 {
		t.Errorf("they are side by side on the way for %d frames", together)
	}
	r.expectFreshPicture()
}

func TestAHintedPairWaitsForBothTaps(t *testing.T) {
	r := newRig(t).set(profile.AutoPlay, int(play.Off)).lesson("pyramid").takeStepsUntil(movingStep)
	pair := r.hinted()
	r.expect("one tap", r.taps(pair.From.String()).line(), "")
	r.expect("two", r.taps(pair.To.String()).line(), pair.String())
}

func TestPyramidAndTriPeaksAreWonByQuickTaps(t *testing.T) {
	for _, id := range []string{"pyramid", "tripeaks"} {
		for _, screen := range threeScreens[:rulestest.Size(3, 1)] {
			r := newRig(t).set(profile.AutoPlay, int(play.Off)).size(screen[0], screen[1], 1)
			r.starved = true
			var last ui.Point
			tap := func(p ui.Point) {
				if p == last { // or else it is a double click
					r.wait(clickGap)
				}
				r.click(p).wait(150 * time.Millisecond)
				last = p
			}
			for _, m := range r.visitWinnable(id) {
				from, to := r.gesture(m)
				if tap(from); m.IsPair() {
					tap(to)
				}
			}
			r.expect(fmt.Sprint(screen), r.line(), strings.Join(record.Notation(r.wonGame(id).Line()), " "))
		}
	}
}

func (r *rig) focusPile(p rules.Pile) *rig { return r.focusOn(r.on(p.String(), 1)) }

func TestPyramidAndTriPeaksAreWonByKeyboardWhichReachesEveryFaceUpCard(t *testing.T) {
	slow(t)
	for _, id := range []string{"pyramid", "tripeaks"} {
		for _, screen := range threeScreens {
			r := newRig(t).set(profile.AutoPlay, int(play.Off)).size(screen[0], screen[1], 1)
			r.starved = true
			for _, m := range r.visitWinnable(id) {
				r.rest()
				for _, p := range r.game().Rules().Piles(rules.Place) {
					if top := r.state().Top(p); top != 0 && top.FaceUp() {
						r.focusPile(p)
					}
				}
				if draw, _ := r.state().HandMove(); m == draw {
					r.keys("d")
				} else if r.focusPile(m.From).keys(ui.Space); m.IsPair() {
					r.focusPile(m.To).keys(ui.Enter)
				}
			}
			r.expect(fmt.Sprint(screen), r.line(), strings.Join(record.Notation(r.wonGame(id).Line()), " "))
		}
	}
}

func TestTheFocusSaysWhatCoversACardAndLeavesAnEmptiedPlace(t *testing.T) {
	r := newRig(t).set(profile.AutoPlay, int(play.Off)).arranged("pyramid", smallPyramid)
	r.focusPile(rules.Place.Pile(5)).keys(ui.Right, ui.Up)
	for _, want := range []string{"place 6, king of diamonds, free", "place 3, 2 of diamonds, covered by 8 of spades, king of diamonds"} {
		if !r.heard(want) {
			t.Errorf("%q is not among %q", want, r.said)
		}
	}
	r.focusPile(rules.Place.Pile(6)).keys(ui.Space).rest()
	if ring, _ := r.table().Keyboard.Ring(); !ring.Has(r.on("p5", 1)) {
		t.Errorf("after %s the focus is at %v", r.line(), ring)
	}
}
