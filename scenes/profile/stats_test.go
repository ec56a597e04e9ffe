package profile

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/record"
)

func TestWhatCounts(t *testing.T) {
	for script, want := range map[string]string{
		"1 3 4":                               "",
		"1 move reopen":                       "",
		"1 move 3":                            "l",
		"1 move undo 3":                       "l",
		"1 move 3 back 4 back 5":              "l",
		"2 win":                               "w",
		"2 win reopen 1":                      "w",
		"2 win undo redo":                     "w",
		"2 win restart reopen win":            "w",
		"2 win restart 1":                     "w",
		"2 win undo hint win":                 "w",
		"2 win 2 win":                         "ww",
		"2 start 1 move back win":             "lw",
		"2 start 1 reopen back win":           "w",
		"2 hint restart reopen win":           "a",
		"2/t3-f1 win":                         "",
		"2/t3-f1 move 1":                      "",
		"2 win 1 move 3 reset":                "",
		"2 win reset reopen 1 back":           "",
		"2 win reset 1 move 3":                "l",
		"2 win reset undo redo":               "",
		"2 win reset reopen undo redo undo 1": "",
		"2 round win hole stick hole move":    "",
		"2 round move 1":                      "",
	} {
		w := open(t, nil).do(script)
		expect(t, script, w.outcomes(), want)
		expect(t, script+", recounted", w.another().outcomes(), want)
	}
}

func TestABoardDoesNotCount(t *testing.T) {
	w := open(t, nil)
	g := w.read("Foundations: H-K C-K D-K S-Q\n: KS" + strings.Repeat("\n:", 7))
	a := w.Begin(record.Saved{Game: g, Kind: record.Shared})
	g.PlayLine(g.Homeward())
	w.Save(a)
	expect(t, "won, and counted", fmt.Sprint(g.Won(), w.Stats(nil).Played), "true 0")
}

func TestStreaksAndBests(t *testing.T) {
	const win = "2 start minute minute win "
	w := open(t, nil).do(win + "2 hint win 2 start minute win " + win + "1 move " + win)
	s := w.Stats(golf)
	s.Recent = nil
	want := Stats{Played: 6, Won: 4, Assisted: 1, Streak: 1, BestStreak: 3, BestSeconds: 60, BestScores: map[rules.Scoring]int{rules.ByCards: 641}, BestMoves: 51}
	expect(t, "Golf", fmt.Sprintf("%+v", s), fmt.Sprintf("%+v", want))
	expect(t, "another game", w.Stats(rules.Games()[0]).Played, 0)
}

func TestRounds(t *testing.T) {
	eight := "2 round " + strings.Repeat("win hole ", 7) + "move hole "
	for script, want := range map[string]string{
		eight + "start":                    "0 0",
		eight + "win":                      "1 35",
		eight + "win undo redo reopen 1":   "1 35",
		eight + "stick":                    "1 " + fmt.Sprint(35+open(t, nil).do("2 stick").game().Strokes()),
		eight + "stick restart win":        "1 35",
		eight + "win restart stick":        "1 35",
		eight + "stick " + eight + "win":   "2 35",
		"2 hint " + eight[2:] + "win undo": "0 0",
	} {
		s := open(t, nil).do(script).another().Stats(golf)
		expect(t, script, fmt.Sprint(s.Played, s.Rounds, s.BestRound), "0 "+want)
	}
}

func TestARoundIsOneGameAndOneWithHelpIsCountedApart(t *testing.T) {
	nine := strings.Repeat("win hole ", 8) + "win "
	w := open(t, nil).do("2 round " + nine + "1 back undo redo 2 round hint " + nine).another()
	s := w.Stats(golf)
	expect(t, "rounds", fmt.Sprint(s.Played, s.Rounds, s.AssistedRounds), "0 1 1")
	expect(t, "library", w.library(), "hole9:2/51 hole9:2/51")
}

func TestAWinKeepsTheResultThatItWasFirstGiven(t *testing.T) {
	w := open(t, nil).do("2 win undo hint win reopen")
	r, ok := w.ResultOf(w.game())
	expect(t, "result", fmt.Sprintf("%c %v", r.Outcome, ok), "w true")
}

func TestDailies(t *testing.T) {
	wrap, _ := rules.Find("golf-wrap")
	today := record.DayOf(someDay)
	// Each letter is a day's deal, from today back; x is a win of some other deal.
	for days, want := range map[string]Daily{
		"": {}, "w": {Won, 1}, "waww": {Won, 3}, "aww": {AssistedWin, 2}, "lww": {0, 2}, "xw": {0, 1}, "wlw": {Won, 1}, "llw": {},
	} {
		var log strings.Builder
		for ago, outcome := range []Outcome(days) {
			r := Result{Game: []*rules.Game{golf, wrap}[ago%2], Deal: 1, dealt: int64(ago), Outcome: outcome, day: today - record.Day(ago)}
			if outcome == 'x' {
				r.day, r.Outcome = 0, Won
			}
			log.WriteString(r.line())
		}
		w := open(t, files{resultsFile: log.String()})
		expect(t, days, [...]Daily{w.Daily(golf, today), w.Daily(wrap, today), w.Daily(rules.Games()[0], today)}, [...]Daily{want, want, {}})
	}
}

func TestAnyGameKeepsTheStreakOfAllGames(t *testing.T) {
	other, today := rules.Games()[0], record.DayOf(someDay)
	var log strings.Builder
	for i, r := range []Result{
		{Game: golf, day: today, Outcome: Won}, {Game: other, day: today, Outcome: AssistedWin},
		{Game: other, day: today - 1, Outcome: AssistedWin}, {Game: other, day: today - 2, Outcome: Won},
		{Game: golf, day: today - 3, Outcome: Lost}, {Game: golf, day: today - 4, Outcome: Won},
	} {
		r.Deal, r.dealt = 1, int64(i)
		log.WriteString(r.line())
	}
	w := open(t, files{resultsFile: log.String()})
	expect(t, "all games, and one", [...]Daily{w.Daily(nil, today), w.Daily(golf, today)}, [...]Daily{{Won, 2}, {Won, 1}})
	w.do("2 start").game().Day = today - 3
	expect(t, "caught up", w.do("win").Daily(nil, today), Daily{Won, 4})
}

func TestADailyWinKeepsItsDayInAnotherTimeZone(t *testing.T) {
	evening := time.Date(2026, time.March, 10, 22, 0, 0, 0, time.FixedZone("New York", -4*3600))
	day := record.DayOf(evening)
	w := open(t, nil)
	*w.clock = evening
	expect(t, "before", w.Daily(golf, day), Daily{})
	expect(t, "won", w.do("2 today win").Daily(golf, day), Daily{Won, 1})
	*w.clock = evening.UTC() // where it is already the next day

	// Format 1 has no day, so it follows from the deal.
	old := Result{Game: golf, Deal: deals.SolvedToday(golf, evening), dealt: evening.UnixMilli(), Outcome: Won}
	for _, w := range []*window{w.another(), open(t, files{resultsFile: strings.TrimSuffix(old.line(), "2") + "1"})} {
		expect(t, "that day and the next", [...]Daily{w.Daily(golf, day), w.Daily(golf, day+1)}, [...]Daily{{Won, 1}, {0, 1}})
	}
}

func TestAnImpossibleResultSetsNoBest(t *testing.T) {
	w := open(t, files{resultsFile: "\ngolf 2 1 -5 ht 1f w1\ngolf 2 2 1o ht -1 w2\ngolf 2 3 1o ht 1f w2"})
	s := w.Stats(golf)
	expect(t, "wins, time and moves", fmt.Sprint(s.Won, s.BestSeconds, s.BestMoves), "1 60 51")
}

func TestATornLineBringsOneNoticeOnce(t *testing.T) {
	line := open(t, nil).do("2 win").store.Files[resultsFile]
	w := open(t, files{resultsFile: line[:9] + line})
	expect(t, "at first", fmt.Sprint(len(w.Notices()), w.outcomes()), "1w")
	expect(t, "at a later start", len(w.do("1 move 3 reopen").Notices()), 0)
	w.store.Files[resultsFile] += line[:9]
	expect(t, "after another", len(w.another().Notices()), 1)
}

func TestUnreadableResultsAreKept(t *testing.T) {
	line := open(t, nil).do("2 win").store.Files[resultsFile]
	damaged := []string{"\x00\xff", strings.Replace(line, "w2", "w4", 1), strings.Replace(line, "golf", "canfield", 1)}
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
		log.WriteString(Result{g, rules.MaxDeal, someDay.UnixMilli() - i*1e6, 12 * 3600, 2080, 1200, rules.ByCards, Won, 0}.line())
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
		w.Daily(golf, record.DayOf(someDay))
	}
}
