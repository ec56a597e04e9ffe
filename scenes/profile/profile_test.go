package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile/profiletest"
)

type files = map[string]string

var (
	golf, _  = rules.Find("golf")
	someDay  = time.Date(2026, time.March, 10, 12, 0, 0, 1, time.UTC)
	errFull  = errors.New("the disk is full")
	golfWins = strings.Fields(`t3 h t2 h t6 t4 t4 t1 h t7 t4 t3 t6 h t5 h t1 t2 t6 t7 t7 t5 t5 t2 t3 t4
		t6 h t1 t4 t2 t1 t5 h t7 h t6 h t5 h h h h h h t3 t1 t3 h t2 t7`)  // deal 2
)

// window plays Golf through a profile, as the scenes do.
type window struct {
	*Profile
	tb    testing.TB
	store *profiletest.Memory
	clock *time.Time
}

func open(tb testing.TB, stored files) *window {
	tb.Helper()
	w := &window{tb: tb, store: &profiletest.Memory{Files: files{}}, clock: new(someDay)}
	maps.Copy(w.store.Files, stored)
	return w.another()
}

// another opens a second window on the same storage.
func (w *window) another() *window {
	now := func() time.Time { *w.clock = w.clock.Add(time.Millisecond); return *w.clock }
	second := &window{Open(w.store, now, func() {}), w.tb, w.store, w.clock}
	second.Flush()
	return second
}

// do acts out a script, and waits for storage. A number is a new deal, and win
// plays on in deal 2.
func (w *window) do(script string) *window {
	for word := range strings.FieldsSeq(script) {
		if act, ok := w.actions()[word]; ok {
			act()
		} else {
			w.Begin(w.read("#golf/" + word))
		}
		if g := w.Game(golf); g != nil {
			w.Save(g)
		}
	}
	w.Flush()
	return w
}

func (w *window) actions() map[string]func() {
	g := w.Game(golf)
	return map[string]func(){
		"move":    func() { w.move("h") },
		"undo":    func() { g.Undo() },
		"redo":    func() { g.Redo() },
		"restart": func() { g.Restart() },
		"hint":    func() { g.Assisted = true },
		"minute":  func() { g.Tick(time.Minute) },
		"back":    func() { w.Unshelve(golf) },
		"reset":   w.ResetResults,
		"refresh": func() { w.Refresh(golf) },
		"reopen":  func() { w.Flush(); w.Profile = w.another().Profile },
		"start":   func() { w.move(golfWins[0]) },
		"win":     func() { w.move(golfWins[g.Cursor():]...) },
		"round":   func() { g.Hole = 1 },
		"hole": func() {
			next := w.read("#golf/2")
			g.NextHole(next)
			w.Begin(next)
		},
		"stick": func() {
			for g.State().Status() == rules.Playing {
				legal := g.State().Legal(nil)
				g.PlayLine(legal[len(legal)-1:])
			}
		},
	}
}

func (w *window) read(text string) *play.Game {
	g, err := play.Read(strings.NewReader(text))
	if err != nil {
		w.tb.Fatal(err)
	}
	return g
}

func (w *window) move(sources ...string) {
	g := w.Game(golf)
	for _, from := range sources {
		m, err := g.State().ParseMove(from + "-f1")
		if err := errors.Join(err, g.Play(m, play.Off)); err != nil {
			w.tb.Fatal(err)
		}
	}
}

// games gives the game in progress and the shelved one, as DEAL/MOVES.
func (w *window) games() string {
	brief := func(g *play.Game) string {
		if g == nil {
			return "none"
		}
		return fmt.Sprintf("%d/%d", g.Deal(), g.Cursor())
	}
	return brief(w.Game(golf)) + " " + brief(w.Shelved(golf))
}

// outcomes gives the letters of the games that count, oldest first.
func (w *window) outcomes() string {
	var letters []byte
	for _, r := range w.Stats(nil).Games {
		letters = append(letters, byte(r.Outcome))
	}
	return string(letters)
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func TestShelving(t *testing.T) {
	for script, want := range map[string]string{
		"":                               "none none",
		"1 move":                         "1/1 none",
		"1 3":                            "3/0 1/0",
		"1 move 3":                       "3/0 1/1",
		"1 move 3 4 5":                   "5/0 1/1",
		"1 move 3 back":                  "1/1 3/0",
		"1 move 3 move move reopen back": "1/1 3/2",
		"1 move 3 move move back back":   "3/2 1/1",
		"1 move 3 move 4":                "4/0 3/1",
		"1 move 1":                       "1/0 1/1",
		"1 move 3/h-f1,h-f1":             "3/2 1/1",
	} {
		w := open(t, nil).do(script)
		expect(t, script, w.games(), want)
		expect(t, script+", reopened", w.another().games(), want)
	}
}

func TestACrashAtAnyStepLosesNoGame(t *testing.T) {
	for action, after := range map[string]string{"back": "1/1 3/2", "4": "4/0 3/2"} {
		w := open(t, nil).do("5 move 1 move 3 move move")
		w.store.History = nil
		w.do(action)
		for i, stored := range w.store.History {
			want := "3/2 1/1"
			if i == len(w.store.History)-1 {
				want = after
			}
			crashed := open(t, stored)
			what := fmt.Sprintf("%s, step %d", action, i)
			expect(t, what, crashed.games(), want)
			expect(t, what+", played on", crashed.do("move undo reopen").games(), want)
		}
	}
}

func TestACrashInAWinLeavesOneWin(t *testing.T) {
	w := open(t, nil).do("2 start")
	w.store.History = nil
	for _, stored := range w.do("win").store.History {
		expect(t, "left", open(t, stored).do("1").outcomes(), "w")
		expect(t, "won again", open(t, stored).do("win").outcomes(), "w")
	}
}

func TestAWinAGameAndASettingSurviveAKill(t *testing.T) {
	w := open(t, nil).do("2 win 1 move minute move undo")
	w.Settings.Choice[Sound], w.Settings.Width = 0, 900
	w.Settings.Visit(golf)
	w.SaveSettings()
	again := w.do("").another()
	expect(t, "results", again.outcomes(), "w")
	expect(t, "game", again.Game(golf).Save(), w.Game(golf).Save())
	expect(t, "settings", fmt.Sprint(again.Settings), fmt.Sprint(w.Settings))
}

func TestBadFilesAreSetAside(t *testing.T) {
	good := open(t, nil).do("2 win 1 move").store.Files
	game := good["games/golf.txt"]
	for _, c := range []struct{ name, text, cause, games string }{
		{"games/golf.txt", "", `no "game:" line`, "none 2/51"},
		{"games/golf.txt", "\x00\xff\x00\x01", "could not be opened", "none 2/51"},
		{"games/golf.txt", strings.Split(game, "moves")[0], "cut short", "none 2/51"},
		{"games/golf.txt", strings.Replace(game, "format: 1", "format: 2", 1), "newer version", "none 2/51"},
		{"games/golf.txt", "game: harp\ndeal: 1\n", "it holds a game of Harp", "none 2/51"},
		{"previous/golf.txt", game + "moves: f1-h\n", "move 2 (f1-h)", "1/1 none"},
		{"settings.txt", "format: 2\n", "newer version", "1/1 2/51"},
		{"settings.txt", "sound: On\n", `"format:"`, "1/1 2/51"},
		{"settings.txt", "format: 1\nsound: Off\nopen: go", "line 3", "1/1 2/51"},
		{"settings.txt", "format: 1\nwindow: -1 5", "line 2", "1/1 2/51"},
	} {
		stored := maps.Clone(good)
		stored[c.name] = c.text
		w := open(t, stored)
		expect(t, c.cause, w.games()+" "+w.outcomes(), c.games+" w")
		expect(t, c.cause+": settings", w.Settings.text(), new(defaultSettings()).text())
		notices := w.do("3 move 4").Notices()
		if len(notices) != 1 || !strings.Contains(notices[0], c.cause) {
			t.Fatalf("%s: %q", c.cause, notices)
		}
		_, aside, _ := strings.Cut(notices[0], "kept as ")
		if kept, ok := w.store.Files[strings.TrimSuffix(aside, ".")]; !ok || kept != c.text {
			t.Errorf("%s: %s holds %q", c.cause, aside, kept)
		}
		expect(t, c.cause+": later notices", len(w.Notices())+len(w.another().Notices()), 0)
	}
}

func TestBackWithNoGameInProgress(t *testing.T) {
	stored := open(t, nil).do("1 move 3").store.Files
	delete(stored, "games/golf.txt")
	expect(t, "games", open(t, stored).do("back").games(), "1/1 none")
}

func TestPlayGoesOnWhileStorageRefuses(t *testing.T) {
	w, told := open(t, nil), make(chan error, 9)
	w.store.Files["games/golf.txt"], w.store.Refusal = "damaged", errFull
	ready := make(chan struct{})
	w.Profile = Open(w.store, time.Now, func() { <-ready; told <- w.Failure() })
	close(ready)
	w.do("2 win 1 move move")
	expect(t, "the news", <-told, errFull)
	expect(t, "in memory", w.games()+" "+w.outcomes(), "1/2 2/51 w")
	expect(t, "after a refresh", w.do("refresh").games(), "1/2 2/51")
	expect(t, "storage", fmt.Sprint(w.store.Files), "map[games/golf.txt:damaged]")

	w.store.Refusal = nil
	again := w.do("move").another()
	expect(t, "the later news", <-told, nil)
	expect(t, "recovered", again.games()+" "+again.outcomes(), "1/3 2/51 w")
	expect(t, "set-aside notices", len(w.Notices()), 1)
}

func TestTwoWindowsLoseNoResult(t *testing.T) {
	a := open(t, nil)
	b := a.another()
	a.do("2 win")
	b.do("1 move 2 win")
	a.do("3 move 4")
	for _, w := range []*window{a.another(), a.do("refresh"), b.do("refresh")} {
		expect(t, "results", w.outcomes(), "wlwl")
	}
}

func TestRefresh(t *testing.T) {
	for _, c := range []struct {
		theirs string
		open   *rules.Game
		want   string
	}{
		{"", golf, "1/1 none"},
		{"move", golf, "1/2 none"},
		{"3 move move", nil, "3/2 1/1"},
		{"3 move move", golf, "1/1 3/2"},
	} {
		w := open(t, nil).do("1 move")
		w.another().do(c.theirs)
		w.Refresh(c.open)
		expect(t, c.theirs, w.games(), c.want)
		expect(t, c.theirs+", played on", w.do("move undo reopen").games(), c.want)
	}
}

// What a release has stored must open for good: add samples, and change none.
func TestFormat1Opens(t *testing.T) {
	sample, stored := os.DirFS("testdata/format-1"), files{}
	err := fs.WalkDir(sample, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sample, name)
		stored[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	w := open(t, stored)
	expect(t, "notices and writes", fmt.Sprint(w.Notices(), w.store.History), "[] []")
	s, stats := w.Settings, w.Stats(nil)
	expect(t, "settings", fmt.Sprint(s.Choice, s.Width, s.Height, len(s.Played), s.Open == golf), "[2 1 1 0 3 0 1 2 3 1 2] 1024 700 2 true")
	expect(t, "results", fmt.Sprintln(w.outcomes(), stats.BestSeconds, stats.BestScore, stats.BestMoves, stats.Rounds, stats.BestRound), "wla 60 641 51 1 -4\n")
	g, board := w.Game(golf), w.Game(s.Played[0])
	expect(t, "golf", fmt.Sprintln(w.games(), g.CanRedo(), g.Hole, g.Card, g.Assisted, g.Elapsed, g.Dealt.UnixMilli()),
		"12/2 1/1 true 3 [4 -2] true 1m1.5s 1773144000123\n")
	expect(t, "board", fmt.Sprintln(board.Title(), board.Turns(), board.Won()), "FreeCell (Kings only) board [0] true\n")
}
