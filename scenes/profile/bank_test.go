package profile

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
)

// vegas deals a game for the bank.
func (w *window) vegas(n rules.Deal) *window {
	w.PayFor(w.Begin(record.Saved{Game: rulestest.Must(play.New(rulestest.Game(w.tb, "klondike-vegas"), n)), Kind: record.Counted}))
	w.Flush()
	return w
}

// earn plays a winning line until so many cards are on the foundations.
func (w *window) earn(cards int) *window {
	a := w.OnTable()
	for a.Score() < 5*cards-52 {
		a.PlayLine([]rules.Move{rulestest.Must(a.State().ParseMove(vegasWins[a.Cursor()]))})
		w.Save(a)
	}
	w.Flush()
	return w
}

func (w *window) money() string { return fmt.Sprint(w.Bank().Dollars, " in ", w.Bank().Games) }

// expectBank checks a window's bank, that of a new window, and that of a device which imports it.
func (w *window) expectBank(t *testing.T, what, want string) {
	t.Helper()
	w.Flush()
	expect(t, what, w.money(), want)
	reopened, elsewhere := w.another(), open(t, nil)
	expect(t, what+", reopened", reopened.money(), want)
	elsewhere.take(reopened.Export())
	expect(t, what+", imported", elsewhere.money(), want)
}

const winnableVegas = 40

var vegasWins = strings.Fields(`t2-t4 t2-t4 t4-t2x3 h-w h-w h-w h-w h-w h-w w-f1 h-w w-t2 w-t7 w-f2 w-f3 t7-f3 h-w h-w w-t4 t6-t4 t6-f1 t7-t1 t6-t4 t7-t4 h-w h-w w-f1
	h-w h-w w-t4 h-w h-w w-t4 t7-t4 t6-t2 t6-t7 t4-t6x8 t4-f2 t1-f2 t6-f2 h-w h-w h-w h-w h-w h-w h-w h-w w-f3 t7-f3 t7-f2 t6-f3 w-f2 t5-f2
	f1-t1 t7-t1 t7-f4 t1-f4 t1-f1 t5-f1 w-t3 w-t2 t3-t2x2 t3-f3 t3-f4 t1-f4 w-t7 w-t5 w-t1 w-f4 t2-f4 w-f1 t6-f1 t2-f1 t6-f3 t2-f3 t6-f2
	t6-f3 t2-f2 t2-f3 t5-t2x2 w-t4 w-f4 t5-f4 w-t7 w-f1 t2-f1 t6-f1 t6-f3 w-f2 t4-f2 t6-f2 t4-f3 t5-f2 h-w w-f4 t2-f4 t2-f1 t7-f4 t2-f4
	t1-f4 t7-f1 t2-f1 t7-f3`)

func TestTheBankHoldsEachGameAsItStands(t *testing.T) {
	w := open(t, nil)
	w.vegas(1).expectBank(t, "dealt", "-52 in 1")
	w.vegas(winnableVegas).expectBank(t, "the first is left with no move", "-104 in 2")
	w.earn(4).expectBank(t, "four cards", "-84 in 2")
	w.do("undo").expectBank(t, "undo", "-89 in 2")
	w.do("restart").expectBank(t, "restart", "-104 in 2")
	left := w.earn(4).OnTable()
	w.vegas(3).expectBank(t, "abandoned", "-136 in 3")
	w.Resume(left)
	w.earn(52).expectBank(t, "taken up again, and won", "104 in 3")
	w.do("undo undo redo redo restart").expectBank(t, "the win stands", "104 in 3")
	w.earn(52).expectBank(t, "and is paid once", "104 in 3")
	w.do("leave reset").Delete(left)
	w.expectBank(t, "deleted, with the statistics reset", "104 in 3")
}

func TestTwoWindowsPayForOneGameOnce(t *testing.T) {
	first := open(t, nil).vegas(winnableVegas).earn(2)
	second := first.another()
	second.Resume(second.LeftOnTable())
	first.earn(6)
	second.earn(3).do("refresh").expectBank(t, "one catches up with the other", "-22 in 1")
	first.earn(7)
	second.do("restart").OnTable().PlayLine([]rules.Move{rulestest.Must(second.OnTable().State().ParseMove("h-w"))})
	second.Save(second.OnTable())
	second.do("refresh").expectBank(t, "of two ways, the later counts", "-52 in 1")
	first.earn(52)
	second.do("undo refresh").expectBank(t, "a win stands", "208 in 1")
}

func TestAResetOfTheBankLasts(t *testing.T) {
	w := open(t, nil).vegas(1).vegas(winnableVegas).earn(2)
	before, stale, device := w.Export(), w.another(), open(t, nil)
	device.take(before)
	w.ResetBank()
	w.earn(4).expectBank(t, "the game under way no longer counts", "0 in 0")
	stale.Resume(stale.LeftOnTable())
	stale.earn(52).do("refresh").expectBank(t, "in a window that had not heard", "0 in 0")
	w.take(before)
	w.expectBank(t, "after an earlier export", "0 in 0")
	*w.clock = someDay.Add(-time.Hour)
	w.vegas(3).expectBank(t, "a new deal, with the clock put back", "-52 in 1")
	expect(t, "the import reports the bank", device.take(w.Export()).Bank, true)
	device.expectBank(t, "on the other device", "-52 in 1")
}

func TestTheBankSurvivesClearedAndDamagedStorage(t *testing.T) {
	w := open(t, nil).vegas(winnableVegas).earn(2).do("refresh")
	line := w.store.Files[bankFile]
	expect(t, "lines for one game", strings.Count(line, "\n"), 1)
	clear(w.store.Files)
	w.expectBank(t, "cleared", "-42 in 1")
	for n := 2; n < len(line); n++ {
		torn := open(t, files{bankFile: line[:n] + line + line[:n]})
		expect(t, line[:n], fmt.Sprint(torn.money(), torn.another().Notices(), torn.store.Files[bankFile]), "-42 in 1[]"+line)
	}
	damaged := open(t, files{bankFile: line + "\nfrom a later version"})
	expect(t, "notices", len(damaged.Notices()), 1)
	expect(t, "the file is kept", strings.Contains(fmt.Sprint(damaged.store.Files), "from a later version"), true)
}

func TestTheLogHoldsNegativeScoresOnlyWhereTheyCanBe(t *testing.T) {
	w := open(t, files{resultsFile: "\nspider 1 1 1 -a 1 w3\nspider 1 2 1 -5 1 w3\nklondike 1 3 1 -5 1 w3\nspider 1 4 1 -1 1 w2"})
	expect(t, "wins and bests", fmt.Sprint(w.outcomes(), w.Stats(nil).BestScores), fmt.Sprint("ww", map[rules.Scoring]int{rules.ByMoves: -5}))
}
