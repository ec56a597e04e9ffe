package profile

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
)

func TestWhatCounts(t *testing.T) {
	for script, want := range map[string]string{
		"1 3 4":                            "",
		"1 move reopen":                    "",
		"1 move 3":                         "l",
		"1 move undo 3":                    "l",
		"1 move 3 back 4 back 5":           "l",
		"2 win":                            "w",
		"2 win reopen 1":                   "w",
		"2 win undo redo":                  "w",
		"2 win restart reopen win":         "w",
		"2 win restart 1":                  "w",
		"2 win undo hint win":              "w",
		"2 win 2 win":                      "ww",
		"2 start 1 move back win":          "lw",
		"2 start 1 reopen back win":        "w",
		"2 hint restart reopen win":        "a",
		"2/t3-f1 win":                      "",
		"2/t3-f1 move 1":                   "",
		"2 win 1 move 3 reset":             "",
		"2 win reset reopen 1 back":        "",
		"2 win reset 1 move 3":             "l",
		"2 round win hole stick hole move": "",
		"2 round move 1":                   "",
	} {
		w := open(t, nil).do(script)
		expect(t, script, w.outcomes(), want)
		expect(t, script+", recounted", w.another().outcomes(), want)
	}
}

func TestABoardDoesNotCount(t *testing.T) {
	w := open(t, nil)
	g := w.read("Foundations: H-K C-K D-K S-Q\n: KS" + strings.Repeat("\n:", 7))
	w.Begin(g)
	g.PlayLine(g.Homeward())
	w.Save(g)
	expect(t, "won, and counted", fmt.Sprint(g.Won(), w.Stats(nil).Played), "true 0")
}

func TestStreaksAndBests(t *testing.T) {
	const win = "2 start minute minute win "
	w := open(t, nil).do(win + "2 hint win 2 start minute win " + win + "1 move " + win)
	s := w.Stats(golf)
	s.Games = nil
	want := Stats{Played: 6, Won: 4, Assisted: 1, Streak: 1, BestStreak: 3, BestSeconds: 60, BestScore: 641, BestMoves: 51}
	expect(t, "Golf", fmt.Sprintf("%+v", s), fmt.Sprintf("%+v", want))
	expect(t, "another game", w.Stats(rules.Games()[0]).Played, 0)
}

func TestRounds(t *testing.T) {
	eight := "2 round " + strings.Repeat("win hole ", 7) + "move hole "
	for script, want := range map[string]string{
		eight + "start":                    "0 0",
		eight + "win":                      "1 35",
		eight + "win undo redo reopen 1":   "1 35",
		eight + "stick":                    "1 " + fmt.Sprint(35+open(t, nil).do("2 stick").Game(golf).Strokes()),
		eight + "stick restart win":        "1 35",
		eight + "win restart stick":        "1 35",
		eight + "stick " + eight + "win":   "2 35",
		"2 hint " + eight[2:] + "win undo": "0 0",
	} {
		s := open(t, nil).do(script).another().Stats(golf)
		expect(t, script, fmt.Sprint(s.Played, s.Rounds, s.BestRound), "0 "+want)
	}
}

func TestDailies(t *testing.T) {
	wrap, _ := rules.Find("golf-wrap")
	zone := time.FixedZone("far east", 13*3600)
	today := time.Date(2026, time.January, 2, 0, 30, 0, 0, zone)
	dealOf := func(_ *rules.Game, day time.Time) rules.Deal { return rules.Deal(day.Day()) }
	// Each letter is a day's deal, from today back; x is a win of some other deal.
	for days, want := range map[string]Daily{
		"": {}, "w": {true, 1}, "waww": {true, 4}, "lww": {false, 2}, "xw": {false, 1}, "wlw": {true, 1}, "llw": {},
	} {
		var log strings.Builder
		for ago, outcome := range []Outcome(days) {
			day := today.AddDate(0, 0, -ago)
			r := Result{attempt: attempt{[]*rules.Game{golf, wrap}[ago%2], dealOf(golf, day), day.UnixMilli()}, Outcome: outcome}
			if outcome == 'x' {
				r.Deal, r.Outcome = 99, Won
			}
			log.WriteString(r.line())
		}
		w := open(t, files{resultsFile: log.String()})
		*w.clock = today
		dailies := w.Dailies(dealOf)
		expect(t, days, [...]Daily{dailies[golf], dailies[wrap], dailies[rules.Games()[0]]}, [...]Daily{want, want, {}})
	}
}

func TestUnreadableResultsAreKept(t *testing.T) {
	line := open(t, nil).do("2 win").store.Files[resultsFile]
	damaged := []string{"\x00\xff", strings.Replace(line, "w1", "w2", 1), strings.Replace(line, "golf", "spider", 1)}
	for n := 2; n < len(line); n++ {
		damaged = append(damaged, line[:n])
	}
	for _, text := range damaged {
		w := open(t, files{resultsFile: text}).do("1 move 3 refresh")
		expect(t, text, w.another().outcomes(), "l")
		expect(t, text+": notices", len(w.Notices()), 1)
		w.do("reset")
		if kept := fmt.Sprint(w.store.Files); w.store.Files[resultsFile] != "" || !strings.Contains(kept, "-results.txt:"+text) {
			t.Errorf("a reset leaves %q", kept)
		}
	}
}

func TestRefreshFollowsTheLog(t *testing.T) {
	w := open(t, nil).do("2 win")
	line := w.store.Files[resultsFile]
	w.another().do("reset")
	expect(t, "reset elsewhere", w.do("refresh").outcomes(), "")
	w.store.Files[resultsFile] = line[:9]
	w.do("refresh")
	w.store.Files[resultsFile] = line
	expect(t, "read in the middle of a line", w.do("refresh").outcomes(), "w")
}

// longLog is 50,000 results of the longest id, deal, day of play and score.
func longLog() files {
	g, _ := rules.Find("gargantua-classic")
	var log strings.Builder
	for i := range int64(50_000) {
		log.WriteString(Result{attempt{g, rules.MaxDeal, someDay.UnixMilli() - i*1e6}, 12 * 3600, 2080, 1200, Won}.line())
	}
	return files{resultsFile: log.String()}
}

func TestFiftyThousandResultsFitInABrowser(t *testing.T) {
	stored := longLog()
	if size := len(stored[resultsFile]); size >= 2_500_000 {
		t.Errorf("they take %d characters", size)
	}
	expect(t, "wins", open(t, stored).Stats(nil).Won, 50_000)
}

func BenchmarkOpenFiftyThousandResults(b *testing.B) {
	stored := longLog()
	b.ReportAllocs()
	for b.Loop() {
		w := open(b, stored)
		w.Stats(nil)
		w.Dailies(func(*rules.Game, time.Time) rules.Deal { return rules.MaxDeal })
	}
}
