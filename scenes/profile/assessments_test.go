package profile

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/record"
	"solitaire/rules/review"
	"solitaire/rules/rulestest"
)

// assess gives each waiting game an accuracy of ten thousandths a move, and a mistake at its first move. It returns how many there were.
func (w *window) assess() (n int) {
	for g, waiting := w.NextToAssess(); waiting; g, waiting = w.NextToAssess() {
		mistake := review.Mistake{Played: g.Line()[:1], Habit: review.PassesCard, Before: 400}
		w.Assess(review.Report{Accuracy: review.Accuracy(10 * g.Cursor()), Luck: -300, Mistakes: []review.Mistake{mistake}})
		n++
	}
	w.Flush()
	return n
}

// accuracies gives each result's outcome and accuracy, the oldest first.
func (w *window) accuracies() string {
	var all []string
	for _, g := range w.PastGames(golf) {
		if all = append(all, string(g.Outcome)); g.Assessed {
			all[len(all)-1] += fmt.Sprint(g.Accuracy.Percent())
		}
	}
	return strings.Join(all, " ")
}

func TestAnAssessmentReadsAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		a := assessed{dealtKey(random.Int64N(1 << 41)), random.IntN(36), random.IntN(twoDigits), review.Assessment{
			Accuracy: review.Accuracy(random.IntN(1001)), Weight: random.IntN(review.MostWeight + 1), Luck: fair.Chance(luckStep * (random.IntN(1201) - 600)),
		}}
		for range random.IntN(review.MostHabits + 1) {
			root := random.IntN(36)
			a.Habits = append(a.Habits, review.HabitCost{Habit: review.Habits[random.IntN(len(review.Habits))], Cost: fair.Chance(root * root)})
		}
		read, ok := parseAssessed(a.line()[1:])
		expect(t, a.line(), fmt.Sprint(read, ok), fmt.Sprint(a, true))
	}
}

func TestEachGameThatEndsOrIsLeftIsAssessedOnce(t *testing.T) {
	w := open(t, nil).do("1 move move 2 win 3 move")
	expect(t, "reviews", w.assess(), 2)
	for _, w := range []*window{w, w.another()} {
		w.AskMissingAssessments()
		expect(t, "kept", fmt.Sprint(w.accuracies(), w.assess()), "l2 w510")
	}
	w.Resume(w.Latest((*Attempt).Won))
	w.AskAssessment(w.do("undo").game())
	expect(t, "a win that is undone and won again", fmt.Sprint(w.do("redo").assess(), w.accuracies()), "0l2 w51")
}

func TestALostGameThatIsPlayedOnIsAssessedAgain(t *testing.T) {
	w := open(t, nil).do("2 start 1")
	w.assess()
	w.do("back")
	_, found := w.AssessmentOf(w.game())
	_, foundAfterAMove := w.AssessmentOf(w.do("move").game())
	expect(t, "found", fmt.Sprint(found, foundAfterAMove), "true false")
	expect(t, "before its review", w.do("win").another().accuracies(), "w")
	w.do("undo reopen").AskMissingAssessments()
	expect(t, "caught up on", fmt.Sprint(w.assess(), w.accuracies()), "1w51")
}

func TestALostGameIsAPastGameBeforeItIsLeft(t *testing.T) {
	w := open(t, nil).do("1 stick")
	w.AskAssessment(w.game())
	w.assess()
	want := fmt.Sprint("l", w.game().Cursor())
	expect(t, "on the table", fmt.Sprint(w.HasPastGames(golf), w.accuracies()), "true"+want)
	expect(t, "played on", w.do("undo").accuracies(), "")
	expect(t, "left", w.do("redo 3").accuracies(), want)
}

func TestNothingIsAssessedWhileTheSettingIsOff(t *testing.T) {
	w := open(t, nil)
	w.Choose(Improving, 0)
	expect(t, "reviews", w.do("1 move 2 win").assess(), 0)
	w.Choose(Improving, 1)
	w.AskMissingAssessments()
	expect(t, "caught up on", fmt.Sprint(w.assess(), w.accuracies()), "2l1 w51")
	w.do("3 move 4 reset").AskMissingAssessments()
	expect(t, "after a reset", fmt.Sprint(w.assess(), len(w.another().assessments.entries)), "0 0")
}

func (w *window) progress() string {
	return fmt.Sprint(w.accuracies(), ", ", len(w.Mistakes()), " mistakes, ", len(w.PuzzleTries()), " tries")
}

func TestProgressMergesBetweenWindowsDevicesAndClearedStorage(t *testing.T) {
	const want = "l1 w51, 2 mistakes, 2 tries"
	a := open(t, nil)
	b := a.another()
	a.do("1 move 3").assess()
	b.do("2 win").assess()
	for _, w := range []*window{a, b} {
		w.NotePuzzleTry(PuzzleTry{ID: "golf-1", Rating: 1200, Outcome: Won})
		w.Flush()
	}
	elsewhere := open(t, nil)
	expect(t, "imported", elsewhere.take(a.Export()).Progress, true)
	expect(t, "imported again", elsewhere.take(b.Export()).Progress, false)
	clear(a.store.Files)
	for _, w := range []*window{a.do("refresh"), b.do("refresh"), a.another(), elsewhere, elsewhere.another()} {
		expect(t, "progress", w.progress(), want)
	}
	_, err := elsewhere.Import(sealed(strings.Replace(a.Export(), " m1\n", " m2\n", 1)))
	expect(t, "a line of a later version is refused", strings.Contains(fmt.Sprint(err), "cannot read the line"), true)
}

func TestAMistakeComesBackAfterADayAWeekAndAMonthUntilItIsGotRight(t *testing.T) {
	w := open(t, nil).do("1 move 3")
	w.assess()
	g, ok := w.Mistakes()[0].Game()
	expect(t, "its game", fmt.Sprint(ok, g.Deal(), g.Cursor(), g.History()), "true 1 0 [h-f1]")
	var due []int
	for day := range 120 {
		for _, m := range w.another().DueMistakes(record.DayOf(*w.clock)) {
			if due = append(due, day); len(due) < 4 { // A right answer that follows a miss on the same day does not count.
				w.NotePuzzleTry(PuzzleTry{ID: m.ID, Outcome: Lost})
			}
			w.NotePuzzleTry(PuzzleTry{ID: m.ID, Outcome: Won})
		}
		w.Flush()
		*w.clock = w.clock.Add(24 * time.Hour)
	}
	expect(t, "days", fmt.Sprint(due), "[1 8 38 68]")
}

func TestTheMistakesKeepWithinTheirRoomAndThoseBeingPractisedStay(t *testing.T) {
	w := open(t, nil).do("1 move 3")
	w.assess()
	oldest := w.Mistakes()[0].ID
	w.NotePuzzleTry(PuzzleTry{ID: oldest, Outcome: Lost})
	long := w.read("#gargantua/2")
	long.PlayLine(rulestest.Line(t, *long.State()))
	for i := range 150 {
		s := record.Saved{Game: long, Dealt: someDay.Add(time.Duration(i+1) * time.Hour), Played: someDay.Add(time.Duration(i+1) * time.Hour)}
		w.keepMistake(s, review.Report{Mistakes: []review.Mistake{{Cursor: 150, Played: make([]rules.Move, 1)}}})
	}
	kept := w.do("").another().Mistakes()
	if size := len(w.store.Files[mistakesFile]); size > mistakesRoom || size < mistakesRoom*9/10 || kept[len(kept)-1].ID != oldest || !kept[0].Made.After(someDay.Add(149*time.Hour)) {
		t.Errorf("%d characters, from %s to %s", size, kept[len(kept)-1].ID, kept[0].Made)
	}
}

func TestADaysPuzzleIsWonOnlyAtTheFirstTry(t *testing.T) {
	w := open(t, nil)
	for day, outcomes := range []string{"w", "wl", "l", "lw", "la"} {
		for _, o := range []byte(outcomes) {
			w.NotePuzzleTry(PuzzleTry{ID: "golf-1", Day: record.Day(day), Outcome: Outcome(o)})
		}
	}
	expect(t, "days", fmt.Sprint(w.do("").another().PuzzleDays()), fmt.Sprint(map[record.Day]Outcome{1: Won, 2: Lost, 3: AssistedWin, 4: AssistedWin}))
}
