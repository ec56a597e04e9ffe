package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/puzzle"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/rules/solver"
	"solitaire/scenes/lobby"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

func (r *rig) sitAt(a lobby.Arrival) *rig {
	r.Play(a)
	r.rest()
	return r
}

// answer drags a move in a puzzle, and waits for the ruling.
func (r *rig) answer(m rules.Move) *rig {
	r.wait(5 * time.Second)
	r.tryMove(m)
	return r
}

func (r *rig) proof() puzzle.Proof {
	r.tb.Helper()
	proof, ok := puzzle.Prove(*r.state())
	if !ok {
		r.tb.Fatalf("%s cannot be won", r.link())
	}
	return proof
}

func (r *rig) losingMove() rules.Move {
	winning := r.proof().Winning
	return slices.DeleteFunc(r.state().Legal(nil), func(m rules.Move) bool { return slices.Contains(winning, m) })[0]
}

// solvePuzzle plays the coach's line by hand, without asking for it at the table.
func (r *rig) solvePuzzle() *rig {
	r.tb.Helper()
	for turns := 0; !r.session().Solved(); turns++ {
		if turns > 100 {
			r.tb.Fatalf("%s is never solved: %+v", r.link(), r.banner())
		}
		answer, ready := r.coach.Ask(*r.state())
		for ; !ready; answer, ready = r.coach.Ask(*r.state()) {
			r.wait(0)
		}
		r.answer(answer.Line[0])
	}
	return r
}

// tries gives the outcome of each stored try, as another program reads them.
func (r *rig) tries() (outcomes string) {
	r.profile.Flush()
	stored := profile.Open(r.store, time.Now, func() {})
	stored.Flush()
	for _, t := range stored.PuzzleTries() {
		outcomes += string(t.Outcome)
	}
	return outcomes
}

// checkPuzzleRefusal checks a refusal that only a puzzle gives, and takes its sound away so that no other check looks for it.
func (r *rig) checkPuzzleRefusal() {
	r.tb.Helper()
	if r.scene() == nil || r.session().Attempt().Kind != record.Puzzle || !slices.Contains(r.sounds, assets.SoundRefuse) {
		return
	}
	a := r.session().Attempt()
	holds, known := map[string]bool{
		"The puzzle is solved.":                                 a.Recorded && (a.Won() || a.Cursor() <= a.PuzzleStart+1),
		"The puzzle starts here.":                               a.Cursor() == a.PuzzleStart,
		"That move changes nothing. Look for one that does.":    !a.Recorded,
		"In a puzzle, each move is your own choice.":            !r.session().CanFinish(),
		"In a puzzle, you are told at once if a move is wrong.": true,
		"That is for a game, and this is a puzzle.":             true,
	}[r.toast()]
	if steps, _ := r.state().Steps(r.session().Marks().Move); !known && r.banner().Topic == session.PuzzleMissed {
		holds, known = a.Assisted && (!a.AllSeen() || solver.Solve(r.tb.Context(), *play.After(*r.state(), steps...), solver.Options{}).Verdict == solver.Lost), true
	}
	if known && !holds {
		r.tb.Fatalf("%q, under %+v, is not true of %s", r.toast(), r.banner(), r.link())
	}
	if known {
		r.sounds = nil
	}
}

func TestPuzzlesAreSolvedOneAfterAnotherAndRaiseTheRating(t *testing.T) {
	r := improvingRig(t)
	r.sitAt(r.lobby.NextPuzzle())
	games, n := map[*rules.Game]bool{}, rulestest.Size(8, 2)
	for i := range n {
		before, _ := r.lobby.PuzzleRating()
		if b := r.banner(); !strings.HasPrefix(b.Title, "Find the win") || !strings.Contains(b.Text, "simulated players") || !r.heard("Find the win") {
			t.Fatalf("%+v", b)
		}
		games[r.game().Rules()] = true
		after, tried := r.solvePuzzle().lobby.PuzzleRating()
		if b := r.banner(); b.Title != "Solved" || !strings.Contains(b.Text, fmt.Sprint("rises by ", after-before)) || tried != i+1 || r.hasDialog() || !r.game().Won() {
			t.Fatalf("from %d to %d: %+v", before, after, b)
		}
		if r.wait(time.Minute) < time.Minute {
			t.Error("the table does not sleep")
		}
		next, _ := r.control("Next puzzle")
		r.click(next.Rect.Centre()).click(next.Rect.Centre()).rest()
	}
	r.expect("tries", r.tries(), strings.Repeat("w", n))
	if kept := len(r.profile.Puzzles()); len(games) < n/2 || kept > 5 {
		t.Errorf("%d games came up, and %d attempts are kept", len(games), kept)
	}
}

func TestALosingMoveIsExplainedNotMadeAndStoredAtOnce(t *testing.T) {
	r := improvingRig(t)
	r.sitAt(r.lobby.DailyPuzzle(r.frame.Today))
	start, wrong := r.link(), r.losingMove()
	for range 2 {
		if b := r.answer(wrong).banner(); b.Topic != session.PuzzleMissed || r.link() != start || r.table().Marks.Move != wrong || !r.heard("This loses: ") {
			t.Fatalf("%+v", b)
		}
		r.expect("stored", r.tries(), "l")
		r.reload()
	}
	r.answer(r.proof().Solution[0])
	moved := r.link()
	r.expect("reloaded", r.reload().link(), moved)
	r.expect("opened again", r.keys(ui.Escape, ui.Escape).sitAt(r.lobby.DailyPuzzle(r.frame.Today)).link(), moved)
	r.expect("undone", r.keys("u", "u", "u").link()+" "+r.toast(), start+" The puzzle starts here.")
	r.expect("restarted", r.keys("y", "r").link(), start)
	if b := r.solvePuzzle().reload().banner(); b.Title != "Finished, after a miss or with help" || !strings.Contains(b.Text, "falls by") || r.profile.PuzzleDays()[r.frame.Today] != profile.AssistedWin {
		t.Errorf("%+v", b)
	}
	rating, _ := r.lobby.PuzzleRating()
	if b := r.keys("r").solvePuzzle().banner(); !strings.Contains(b.Text, "Only the first try") || fmt.Sprint(r.secondWindow().lobby.PuzzleRating()) != fmt.Sprint(rating, 1) {
		t.Errorf("a second try gives %+v", b)
	}
}

func TestAHintOrShowMeCountsAsAMiss(t *testing.T) {
	r := improvingRig(t)
	r.sitAt(r.lobby.NextPuzzle()).ask("h")
	r.expect("after a hint", r.tries(), "l")
	r.keys("n").ask("p")
	r.await(func() bool { r.wait(time.Second); return r.session().Solved() })
	r.expect("after Show me", r.tries(), "lla")
}

func TestAPuzzleLeavesThePlayersGamesAlone(t *testing.T) {
	r := improvingRig(t)
	g := lobby.DailyPuzzleRules(r.frame.Today)
	r.visit(g.ID() + "/7").drag(r.state().Legal(nil)[0])
	own, link := r.session().Attempt(), r.link()
	kept := func() string {
		r.profile.Flush()
		known := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { _, played := r.profile.Settings().RuleSet(g); return !played })
		return fmt.Sprint(r.tally(), len(known), r.profile.InProgress(g) == own, len(r.profile.Attempts(func(*profile.Attempt) bool { return true })),
			strings.Count(r.profile.Export(), "== game"), r.profile.DayOutcome(g, r.frame.Today), r.profile.AssessmentsWaiting())
	}
	before := kept()
	r.sitAt(r.lobby.DailyPuzzle(r.frame.Today))
	for _, key := range []ui.Key{"v", "c", "b", "a"} {
		if r.wait(time.Minute); r.keys(key).toast() == "" || r.hasDialog() || r.game().Assisted {
			t.Errorf("%s was not refused", key)
		}
	}
	r.keys("n", "n").solvePuzzle().sitAt(r.lobby.DailyPuzzle(r.frame.Today)).solvePuzzle()
	r.expect("afterwards", kept(), before)
	r.expect("the way back", r.press("Back to my game").link(), link)
}

func TestASecondWindowCannotTakeBackAMiss(t *testing.T) {
	r := improvingRig(t)
	r.sitAt(r.lobby.NextPuzzle())
	other := r.secondWindow()
	other.rest()
	r.answer(r.losingMove()).profile.Flush()
	other.solvePuzzle().profile.Refresh()
	if rating, tried := other.lobby.PuzzleRating(); rating >= puzzle.FirstRating.Points || tried != 1 {
		t.Errorf("the rating is %d, from %d", rating, tried)
	}
}

// keepMistakes stores two mistakes with hidden cards, as if from the player's games, and returns them on the day when they are due.
func (r *rig) keepMistakes() []profile.Mistake {
	for _, p := range puzzle.OfHabits() {
		if g := p.Game(); p.Rules.Traits().Strokes && !g.AllSeen() && len(r.profile.Mistakes()) < 2 {
			cursor := g.Cursor()
			g.Redo()
			r.profile.Flush()
			r.store.Files["mistakes.txt"] += fmt.Sprint("\nown-", p.ID, " ", strconv.FormatInt(r.date.UnixMilli(), 36), " ", strconv.FormatInt(int64(cursor), 36), " ", p.Habit, " ", record.Link(g), " m1")
			r.profile.Refresh()
		}
	}
	*r.date = r.date.AddDate(0, 0, 1)
	r.wait(0)
	return r.profile.DueMistakes(r.frame.Today)
}

func TestOwnMistakesComeBackAsOneMoveWithTheHiddenCardsHidden(t *testing.T) {
	r := improvingRig(t).set(profile.AllSeeing, 1)
	due := r.keepMistakes()
	if len(due) != 2 {
		t.Fatalf("%d are due", len(due))
	}
	arrival, _ := r.lobby.MistakePuzzle(due[0])
	unseen := func() int { return len(r.game().Seen(r.game().Cursor()).Missing()) }
	r.sitAt(arrival)
	g, _ := due[0].Game()
	hidden, mistake := unseen(), g.History()[g.Cursor()]
	if b := r.banner(); !strings.HasPrefix(b.Text, "From your game of 6 May.") {
		t.Errorf("%+v", b)
	}
	if b := r.answer(mistake).banner(); b.Topic != session.PuzzleMissed || !strings.Contains(b.Text, "very mistake") {
		t.Errorf("the mistake gives %+v", b)
	}
	if r.ask("p"); r.banner().Topic != session.HintGiven || strings.Contains(r.banner().Text, "hidden cards") {
		t.Errorf("Show me gives %+v", r.banner())
	}
	if b := r.keys(ui.Enter).reload().banner(); !strings.Contains(b.Text, "come back another day") || unseen() != hidden {
		t.Errorf("%+v, with %d of %d cards unseen", b, unseen(), hidden)
	}

	r.press("Next puzzle").rest()
	r.expect("next", r.session().Attempt().PuzzleID, due[1].ID)
	g, _ = due[1].Game()
	legal := g.State().Legal(nil)
	right := slices.IndexFunc(legal, func(m rules.Move) bool {
		return puzzle.OneMove(g, g.History()[g.Cursor():], m).Judge(func() bool { return true }).Verdict == puzzle.Right
	})
	r.starved = true // A dialog opens while the move is being judged.
	from, to := r.gesture(legal[right])
	r.wait(clickGap)
	r.send(at(ui.Press, from)).send(at(ui.Move, to)).send(at(ui.Release, to)).keys("o")
	r.starved = false
	r.keys(ui.Escape).await(r.session().Solved)
	r.expect("put right", fmt.Sprint(r.tries(), strings.Contains(r.banner().Text, "will not come back"), r.profile.DueMistakes(r.frame.Today+7)), fmt.Sprint("law", true, due[:1]))
	if _, tried := r.press("Next puzzle").lobby.PuzzleRating(); !strings.HasPrefix(r.banner().Title, "Find the win") || tried != 0 {
		t.Errorf("after the last, %+v", r.banner())
	}
}

func TestAHabitsPositionIsOfItsGameIfThereIsOne(t *testing.T) {
	r := improvingRig(t)
	for _, p := range puzzle.OfHabits() {
		r.expect("the position", r.lobby.HabitPuzzle(p.Rules.Family(), p.Habit).PuzzleID, p.ID)
	}
	p := puzzle.OfHabits()[0]
	r.expect("the banner", r.sitAt(r.lobby.HabitPuzzle(rulestest.Game(t, "golf"), p.Habit)).banner().Title, p.Habit.Name().String())
}

func TestWithNoAutoPlayAPuzzleIsFinishedOnlyOnceNoChoiceIsLeft(t *testing.T) {
	r := improvingRig(t).set(profile.AutoPlay, int(play.Off))
	i := slices.IndexFunc(puzzle.Days(), func(p puzzle.Puzzle) bool { return p.Rules.ID() == "calculation" })
	r.sitAt(r.lobby.DailyPuzzle(record.Day(50*puzzle.DaysInCycle + i)))
	r.expect("at the start", r.keys("a").toast(), "In a puzzle, each move is your own choice.")
	for !r.session().CanFinish() {
		r.answer(r.proof().Solution[0])
	}
	r.expect("finished", r.press("Finish").tries(), "w")
}
