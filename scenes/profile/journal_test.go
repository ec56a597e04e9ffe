package profile

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"solitaire/rules/record"
)

// withoutJournal leaves out the one file that differs from run to run.
func withoutJournal(stored files) files {
	stored = maps.Clone(stored)
	delete(stored, journalFile)
	return stored
}

func TestClearedStorageIsWrittenBackWhole(t *testing.T) {
	for _, script := range []string{"refresh", "move", "minute", "leave", "4", "delete", "reset", "reset 2 win"} {
		var after [2]files
		for i := range after {
			w := open(t, files{settingsFile: "format: 1\n# mine\nvolume: 3\n"}).do("2 win")
			w.Begin(record.Saved{Game: w.read("#harp/1/h-w"), Kind: record.Shared})
			w.Choose(Sound, 0)
			w.RememberWindow(900, 700)
			w.MarkWarned()
			if w.do("1 long 3 move"); i == 1 {
				clear(w.store.Files)
			}
			after[i] = withoutJournal(w.do(script + " leave").store.Files)
			after[i][settingsFile] = fmt.Sprint(*w.another().Settings())
			expect(t, script+", unknown settings", strings.Contains(w.store.Files[settingsFile], "volume: 3"), true)
		}
		expect(t, script, fmt.Sprint(after[1]), fmt.Sprint(after[0]))
	}
}

func TestASaveToClearedStorageAsksForARefresh(t *testing.T) {
	w := open(t, nil).do("1 move")
	clear(w.store.Files)
	w.Save(w.game())
	w.writer.flush()
	expect(t, "behind", w.Behind(), true)
}

func TestClearedStorageIsWrittenBackOnceItHasRoom(t *testing.T) {
	w := open(t, nil).do("2 win 1 move")
	clear(w.store.Files)
	w.store.Refusal = errFull
	expect(t, "in memory", w.do("refresh refresh").library()+w.outcomes(), "1/1 2/51w")
	w.store.Refusal = nil
	expect(t, "stored", w.do("").another().library()+w.another().outcomes(), "1/1 2/51w")
}

func TestAClearingUndoesNoDeletionOrResetAndLosesNoWindowsPlay(t *testing.T) {
	// Windows a and b both know the games 2, 1 and 3. Window c opens when it is first named.
	for story, want := range map[string]string{
		"b:4 b:move clear a:refresh b:refresh":              "1/1 2/51 3/1 4/1 wll",
		"b:move clear a:refresh b:refresh":                  "1/1 2/51 3/2 wl",
		"clear c:4 c:move c:5 a:refresh":                    "1/1 2/51 3/1 4/1 wll",
		"clear a:refresh clear b:refresh a:refresh":         "1/1 2/51 3/1 wl",
		"b:delete b:reset a:refresh":                        "2/51 3/1 ",
		"b:delete b:reset a:refresh clear a:refresh":        "2/51 3/1 ",
		"b:delete b:reset clear b:refresh a:refresh":        "2/51 3/1 ",
		"b:delete b:reset clear a:refresh b:refresh":        "2/51 3/1 ",
		"clear b:delete b:reset a:refresh":                  "2/51 3/1 ",
		"clear a:refresh a:delete a:reset b:refresh":        "2/51 3/1 ",
		"b:delete a:back a:move clear b:refresh a:refresh":  "1/2 2/51 3/1 wll",
		"b:delete a:back a:move clear a:refresh b:refresh":  "1/2 2/51 3/1 wll",
		"a:back a:move b:delete clear b:refresh a:refresh":  "1/2 2/51 3/1 wll",
		"clear c:reset a:refresh b:refresh":                 "1/1 2/51 3/1 ",
		"b:reset b:2 b:win clear a:refresh b:refresh":       "1/1 2/51 2/51 3/1 lw",
		"b:reset a:refresh a:4 clear b:refresh a:refresh":   "1/1 2/51 3/1 l",
		"b:delete b:leave b:reset b:delete clear b:refresh": "3/1 ",
	} {
		a := open(t, nil).do("2 win 1 move 3 move")
		windows := map[string]*window{"a": a, "b": a.another().do("resume")}
		a.Refresh()
		for step := range strings.FieldsSeq(story) {
			name, script, _ := strings.Cut(step, ":")
			if name == "clear" {
				clear(a.store.Files)
				continue
			}
			if windows[name] == nil {
				windows[name] = a.another()
			}
			windows[name].do(script)
		}
		for _, w := range []*window{a.another(), windows["b"].do("refresh"), a.do("refresh")} {
			expect(t, story, w.library()+" "+w.outcomes(), want)
		}
	}
}
