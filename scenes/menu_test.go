package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/rulestest"
	"solitaire/scenes/games"
	"solitaire/scenes/ui"
)

var menuScreens = [][2]float64{{1280, 800}, {1366, 700}, {360, 640}, {844, 390}}

// named returns the whole name of a control, or "" if there is none.
func (r *rig) named(start string) string {
	c, _ := r.control(start)
	return c.Name
}

func (r *rig) lastSaid() string { return r.said[len(r.said)-1] }

// tiles returns the menu's large controls.
func (r *rig) tiles() []control {
	return slices.DeleteFunc(r.controls(), func(c control) bool { return c.Inner || c.Rect.H < 60 })
}

func TestTheMenuOpensWithAGameThenTodayThenEveryGameOnce(t *testing.T) {
	var ids []string
	r := newRig(t)
	for _, tile := range r.tiles() {
		ids = append(ids, tile.ID)
	}
	r.expect("the first", fmt.Sprint(ids[:6]), "[offer today klondike spider freecell golf]")
	for _, g := range rules.Games() {
		if n := len(slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id != g.Family().ID() })); n != 1 {
			t.Errorf("%s has %d tiles", g.ID(), n)
		}
	}
	r.expect("a tile", r.named("Golf."), "Golf. One up or one down: a round in a few minutes. About 3 minutes. Mostly luck. Good play wins 5%.")
}

func TestTilesNeverOverlapAndAllShowOnALaptop(t *testing.T) {
	for _, screen := range menuScreens {
		r := newRig(t).size(screen[0], screen[1], 1)
		controls := r.controls()
		for i, c := range controls {
			if screen[0] > 1000 && c.Rect.Y+c.Rect.H > screen[1] {
				t.Errorf("%v: %q is off the screen", screen, c.Name)
			}
			for _, other := range controls[:i] {
				if c.Inner == other.Inner && c.Rect.Overlap(other.Rect) > 0.01 {
					t.Errorf("%v: %q overlaps %q", screen, c.Name, other.Name)
				}
			}
		}
	}
}

func TestTheFirstTileIsTheGameToGoOnWith(t *testing.T) {
	r := newRig(t)
	r.starved = true
	r.expect("a newcomer's Enter", r.keys(ui.Enter).game().Rules().ID(), "klondike")
	r.expect("a deal with no move yet", r.visit("golf/5").press("Games", "Continue").link(), "golf/5")
	want := r.visit("harp/1").keys("d").link()
	r.visit("freecell/1").press("Games").reopen()
	r.expect("a deal that was only looked at does not hide it", r.press("Continue: Harp #1. 1 move").link(), want)

	other := r.press("Games").secondWindow()
	other.starved = true
	*r.date = r.date.Add(time.Minute)
	other.visit("golf/1").keys("d").profile.Flush()
	r.expect("after play in another window", r.send(ui.Event{Kind: ui.Focus}).press("Continue").link(), "golf/1/h-f1")

	r = newRig(t).visit("golf/1").playOut().press("Games", "Play again: Golf")
	if r.game().Started() {
		t.Errorf("%s is opened again, though it has no move left", r.link())
	}
}

func TestEveryRuleSetOpensFromItsTileAndKeepsItsOwnGame(t *testing.T) {
	r := newRig(t).size(360, 640, 1)
	r.starved = true
	for _, family := range games.Families() {
		sets := games.RuleSets(family)
		if len(sets) == 1 {
			r.expect("a choice of one", r.named("Rule sets of "+family.Name()), "")
			continue
		}
		var links []string
		for _, g := range sets {
			r.press("Rule sets of "+family.Name(), g.Traits().RuleSet+".").randomMove(r.random)
			r.expect("the rules", r.game().Rules().ID(), g.ID())
			links = append(links, r.link())
			r.expect("the tile", r.press("Games").reopen().named("Rule sets of "+family.Name()), "Rule sets of "+family.Name()+": "+g.Traits().RuleSet)
		}
		r.expect("the first again", r.press("Rule sets of "+family.Name(), sets[0].Traits().RuleSet+". Under way").link(), links[0])
		r.press("Games")
	}
}

func TestTheRulesOpenFromEveryTileWithoutStartingAGame(t *testing.T) {
	r := newRig(t)
	for _, g := range games.Families() {
		r.said = nil
		r.press("How to play " + g.Name())
		r.expect("on show, and spoken first", r.showing()+" "+r.said[0], "dialogs.Help "+g.Name())
		r.press("Close")
	}
	r.expect("the first tile", r.named("Start here"), "Start here: Klondike. Or choose any game below.")
}

func TestTheKeyboardReachesAllThatIsOnATile(t *testing.T) {
	r := newRig(t).keys(ui.Down, ui.Down)
	r.expect("the arrows go from tile to tile", r.keys(ui.Down, ui.Up).page().FocusID(), "klondike")
	r.expect("F1", r.keys(ui.F1).showing(), "dialogs.Help")
	r.expect("E", r.keys(ui.Escape, "e").showing(), "dialogs.NewDeal")
	r.keys(ui.Escape)
	for _, want := range []string{"Rule sets of Klondike: Draw one", "How to play Klondike", "Today's deal of Klondike"} {
		r.expect("Tab", r.keys(ui.Tab).lastSaid(), want)
	}
	r.expect("F1 on one of its buttons", r.keys(ui.F1).showing(), "dialogs.Help")
	r.keys(ui.Escape, ui.Up, ui.Right, ui.Enter, ui.Down, ui.Down, ui.Enter)
	r.expect("another rule set", r.game().Rules().ID(), "klondike-three")
}

func TestADoubleClickInTheMenuOrItsDialogsActsOnce(t *testing.T) {
	for _, way := range [][]string{
		{"Start here"}, {"Today's deals"}, {"Rule sets of Golf"}, {"How to play Golf"}, {"Today's deal of Golf"},
		{"Rule sets of Golf", "Wrap-around"}, {"Today's deals", "Golf"}, {"Today's deals", "Friday 3"}, {"Statistics", "Golf:"},
	} {
		r, last := newRig(t).withDays(" w"), len(way)-1
		c, found := r.press(way[:last]...).control(way[last])
		if !found {
			t.Fatalf("%q leads nowhere", way)
		}
		monkey{r, r.random}.doubleClick(c.Rect.Centre())
	}
}

// everyMenuDialog opens each dialog that the menu and a win lead to.
func (r *rig) everyMenuDialog(visit func(name string)) {
	r.win("golf").rest()
	visit("win")
	r.page().Blur()
	r.press("Games")
	for _, name := range []string{"Today's deals", "Rule sets of Golf", "Statistics"} {
		r.press(name).rest()
		visit(name)
		r.page().Blur()
		r.keys(ui.Escape)
	}
}

func TestTheMenusDialogsSuitFingersAndArrows(t *testing.T) {
	for _, screen := range menuScreens {
		r := newRig(t).size(screen[0], screen[1], 1)
		r.everyMenuDialog(func(scene string) {
			for i, c := range r.controls() {
				if min(c.Rect.W, c.Rect.H) < ui.Touch-0.01 || c.Rect.X < 0 || c.Rect.X+c.Rect.W > r.frame.Screen.W {
					t.Errorf("%v %s: %q is at %v", screen, scene, c.Name, c.Rect)
				}
				if !r.reach(i) {
					t.Errorf("%v %s: no arrow leads to %q", screen, scene, c.Name)
				}
			}
		})
	}
}

func TestTheMenuAndItsDialogsSleepAndDrawWithoutAllocating(t *testing.T) {
	r := newRig(t)
	check := func(scene string) {
		r.rest()
		r.picture()
		if sleep := r.wait(frameTime); sleep != time.Hour {
			t.Errorf("%s wakes in %v", scene, sleep)
		}
		if n := testing.AllocsPerRun(5, func() {
			r.Update(r.frame.Now + frameTime)
			r.Expose()
			r.Draw(nowhere{})
		}); n > 0 {
			t.Errorf("a frame of %s allocates %v times", scene, n)
		}
	}
	check("the menu")
	r.everyMenuDialog(check)
}

func TestTheTableHasEveryGameAndLeadsToEach(t *testing.T) {
	r := newRig(t).size(360, 640, 1)
	wrap := rulestest.Game(t, "golf-wrap")
	r.store.Files["results.txt"] = logLine(golf, 1, 70, 0, 'w') + logLine(golf, 2, 60, 0, 'l') + logLine(wrap, 3, 65, 0, 'a')
	r.reopen().size(360, 640, 1).keys("s")
	var rows []string
	for _, c := range r.controls() {
		if _, err := rules.Find(c.ID); err == nil {
			rows = append(rows, c.Name)
		}
	}
	r.expect("the first rows", strings.Join(rows[:3], "\n"), "Golf: Played 2, Won 50%, Best time 1:10, Best moves 50, Streak 0, Best streak 1\n"+
		"Golf (Wrap-around): Played 1, Won 0%, Streak 0, Best streak 0\nKlondike: no games yet")
	r.expect("rows", fmt.Sprint(len(rows)), fmt.Sprint(len(games.Families())+1))
	if r.rest(); !r.shows("1:10", 14) || !r.shows("50%", 14) {
		t.Error("a phone does not show the figures at their full size")
	}
	r.expect("the last row", r.press("Gargantua:").lastSaid(), "Gargantua: won 0 of 0, and 0 with help")
	r.expect("and back", r.press("All games").lastSaid(), "All games: won 1 of 3, and 1 with help")
}

func TestTheStatisticsArrowsStayUnderThePointer(t *testing.T) {
	r := newRig(t).withDays("w").press("Statistics")
	next, _ := r.control("Next game")
	for range len(rules.Games()) + 1 {
		r.wait(clickGap)
		r.click(next.Rect.Centre())
	}
	r.expect("round again", r.showing()+", "+r.lastSaid(), "statistics.Screen, All games: won 1 of 1, and 0 with help")
}
