package scenes

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"solitaire/assets/msg/msgtest"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/games"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// A lone capital is a card's rank or a key, and so is F1. The other exceptions are names of files, which are never translated.
var (
	notAWord   = regexp.MustCompile(`\b[A-Z]\d*\b|\S*\.txt|set-aside\S*`)
	unaccented = regexp.MustCompile(`[A-Za-z{}]`)
)

// foreigner plays in the made-up language, and fails on any English that is drawn or spoken.
type foreigner struct {
	*rig
	lines map[string]bool
}

func newForeigner(t *testing.T) foreigner {
	t.Helper()
	r := newRig(t)
	r.words, r.said = msgtest.Accented(), nil
	return foreigner{r.reopen(), map[string]bool{}}
}

// read checks what is on the screen, all the way down, with the name of every control and all that has been said.
func (f foreigner) read(where string) {
	f.tb.Helper()
	f.wait(time.Second)
	lines := append(f.texts(), f.where.Title)
	for _, c := range f.page().Controls() {
		lines = append(lines, f.words.Speech(c.Name))
	}
	for f.page().Handle(ui.Event{Kind: ui.Wheel, At: ui.Point{Y: f.frame.Screen.H / 2}}) {
		lines = append(lines, f.texts()...)
	}
	for _, line := range append(lines, f.said...) {
		if !f.lines[line] && unaccented.MatchString(notAWord.ReplaceAllString(line, "")) {
			f.tb.Errorf("%s: %q", where, line)
		}
		f.lines[line] = true
	}
	f.said = nil
}

// expectLegible checks a page all the way down. Text that does not fit is made smaller, so its size shows whether it has room.
func (f foreigner) expectLegible(where string) {
	f.rest()
	f.canvas.OnText = func(text string, r ui.Rect, s ui.Style) {
		if s.Size < 10 || s.Width(text) > r.W+1 {
			f.tb.Errorf("%s at %v: %q has size %v in a width of %v", where, f.frame.Screen, text, s.Size, r.W)
		}
	}
	for more := true; more; more = f.page().Handle(at(ui.Wheel, ui.Point{Y: f.frame.Screen.H / 2})) {
		f.picture()
	}
	f.canvas.OnText = nil
}

// after presses each key in turn, and reads what comes of it.
func (f foreigner) after(where string, keys ...ui.Key) {
	f.tb.Helper()
	for _, key := range keys {
		f.keys(key)
		f.await(func() bool { return f.scene() == nil || f.hasDialog() || !f.session().Thinking() })
		f.read(where + " after " + string(key))
	}
}

func TestNoEnglishIsLeftInAnotherLanguage(t *testing.T) {
	f := newForeigner(t)
	f.everyScene(f.read)

	f.showMenu()
	f.press("Today's deals")
	f.read("the calendar")
	f.keys(ui.Escape).press("More about Spider")
	f.read("a game's page")
	f.keys(ui.Escape, "o").press("About")
	f.read("about")

	f.keys(ui.Escape).set(profile.Verdict, 1).Play(f.lobby.Today(golf))
	f.wait(0)
	f.solve().wait(time.Second)
	f.read("the celebration")
	f.rest()
	f.read("a win")
	f.after("a won game", ui.Escape, "v", ui.Left, ui.Up, ui.Escape, "s")
	f.showMenu()
	f.after("the menu", "s")
	f.press("Reset")
	f.read("resetting")

	f.set(profile.Verdict, 0).Play(f.lobby.Round(golf))
	f.wait(0)
	f.playOut()
	f.read("the end of a hole")
	f.after("a hole", ui.Escape, "v", ui.Down, ui.Right, ui.Escape, "l")

	for _, text := range []string{record.Write(f.wonGame("freecell")), "game: golf\ndeal: 0", "", f.profile.Export(), "solitaire export: 1"} {
		f.send(ui.Event{Kind: ui.Open, Text: text})
		f.read("pasting")
	}
	f.store.Files["games/harp.txt"] = "format: 99\n"
	f.keeping = ErasedWhenUnused
	f.reopen()
	f.after("trouble with storage", ui.Escape, ui.Escape, "l")
	if len(f.lines) < 500 {
		t.Errorf("only %d lines were read", len(f.lines))
	}
}

func TestProgressHasNoEnglishAndCanBeReadInALongerLanguage(t *testing.T) {
	for _, screen := range menuScreens[rulestest.Size(0, 2):] {
		f := foreigner{progressRig(t), map[string]bool{}}
		f.words, f.said = msgtest.Accented(), nil
		f.reopen().size(screen[0], screen[1], 1)
		f.read("the menu")
		f.everyProgressPage(func(page string) {
			f.expectLegible(page)
			f.send(at(ui.Wheel, ui.Point{Y: -5000}))
			f.read(page)
		})
	}
}

func TestAPuzzleHasNoEnglishLeftInAnotherLanguage(t *testing.T) {
	slow(t)
	f := foreigner{improvingRig(t).withAssessed(4, golf).withMistake(), map[string]bool{}}
	f.words, f.said, f.starved = msgtest.Accented(), nil, false
	for _, way := range [][]string{
		{"For today: Puzzle"}, {"Today's deals", "Friday 3", "Puzzle in"}, {"Progress", "Next puzzle"}, {"Progress", "Your own mistakes"}, {"Progress", "Golf:", "Try a position"},
	} {
		f.reopen().showMenu()
		f.press(way...)
		where := way[len(way)-1]
		f.read(where)
		legal := f.state().Legal(nil)
		from, to := f.gesture(legal[len(legal)-1]) // It may lose, and is then not made.
		f.rest()
		f.send(at(ui.Press, from)).send(at(ui.Move, to)).send(at(ui.Release, to)).rest()
		f.after(where+" and a move", ui.Down, "u", "h", ui.Enter, "v", "m", ui.Escape, "p")
		f.rest()
		f.after(where+" shown", ui.Down, "n", "i")
		f.showMenu()
		f.after("the menu", ui.Down)
	}
}

func TestNoGameHasEnglishLeftInAnotherLanguage(t *testing.T) {
	f := newForeigner(t)
	for i, g := range games.Families() {
		if testing.Short() && i%8 > 0 {
			continue
		}
		f.Play(f.lobby.Number(g, 1))
		f.read(g.ID())
		f.after(g.ID(), ui.F1, ui.Escape, ui.Down, ui.Enter, ui.Right, ui.Enter, "w", "w", "f", "d", "h", "x", ui.Right, "q", "d", "h", ui.Enter, "c", "u", "a")
		f.wait(time.Minute) // The clock then shows minutes.
		f.read(g.ID() + " left alone")

		f.Play(f.lobby.Lesson(g))
		for f.wait(0); f.lessonStep() != lastStep; {
			f.read("the lesson of " + g.ID())
			f.takeStep(true)
		}
		f.read("the end of the lesson")
	}
}

func TestEveryControlOfAPageHasAnIdentityOfItsOwn(t *testing.T) {
	r := newRig(t)
	r.everyScene(func(scene string) {
		seen := map[string]bool{}
		for _, c := range r.controls() {
			if c.ID == "" || seen[c.ID] || strings.Contains(c.Name, "{") {
				t.Errorf("%s: %q has the identity %q", scene, c.Name, c.ID)
			}
			seen[c.ID] = true
		}
	})
}
