package scenes

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// winUnwatched wins a recorded deal while the coach gets no time, and waits for the dialog.
func (r *rig) winUnwatched(id string) *rig {
	r.starved = true
	r.set(profile.AutoPlay, int(play.Off)).win(id).rest()
	return r
}

func TestAWinBreaksItsScoreDownUnlessTheScoreIsHidden(t *testing.T) {
	r := newRig(t).winUnwatched("golf")
	score := r.game().Score()
	r.expect("the parts", fmt.Sprint(r.winScene().win.score), fmt.Sprintf("[{350 Points} {+%d Time bonus} {%d Score}]", score-350, score))
	if !r.shows("Time bonus", 12) || !r.heard("Points: 350.") {
		t.Error("they are not both seen and heard")
	}
	r.said = nil
	r.set(profile.Score, 0).keys("u", "y").rest()
	if said := strings.Join(r.said, " "); r.shows("Time bonus", 12) || r.shows("Score", 15) || strings.Contains(said, "Score") || !r.heard("Moves: ") {
		t.Errorf("with the score hidden, it says %q", said)
	}
	if r.press("Statistics").rest(); r.shows("Best score", 12) || r.shows("Recent scores", 14) || !r.shows("Best moves", 12) {
		t.Error("the statistics do not hide just the scores")
	}
}

func TestAWinIsSetBesideTheBestOfTheOthers(t *testing.T) {
	records := func(r *rig) string {
		var text []string
		for _, row := range r.winScene().win.rows {
			text = append(text, fmt.Sprint(row.name, " ", row.best, " ", row.record))
		}
		return strings.Join(text, ", ")
	}
	r := newRig(t).winUnwatched("golf")
	r.expect("a first win", records(r), "Time – false, Moves – false, Score – false")

	before := func() *rig {
		r := newRig(t)
		r.store.Files["results.txt"] = logLine(golf, 99, 3000, 0, profile.Won) + logLine(golf, 98, 1, 0, profile.AssistedWin)
		return r.reopen()
	}
	r = before().winUnwatched("golf")
	r.expect("a better one", records(r), "Time 50:00 true, Moves 50 false, Score 100 true")
	r.keys("u").wait(time.Minute)
	r.keys("y").rest()
	r.expect("won again, which is not logged", records(r), "Time 50:00 false, Moves 50 false, Score 100 false")

	r = before()
	line := r.visitWinnable("golf")
	r.ask("c")
	r.drag(line...).rest()
	r.expect("with help", records(r), "Time 50:00 false, Moves 50 false, Score 100 false")
}

func TestTheSolversLineComesInTheBackgroundAndIsNoHelp(t *testing.T) {
	r := newRig(t).winUnwatched("freecell")
	if !r.shows("…", 15) || r.heard("solver") || r.wait(frameTime) != time.Hour {
		t.Error("the dialog does not wait quietly")
	}
	buttons := fmt.Sprint(r.page().Controls()[0].Rect)
	r.starved = false
	r.rest()
	answer, _ := r.lobby.Coach.Known(r.game().At(0))
	if n := len(answer.Line); n < 52 || !r.shows(fmt.Sprint(n), 15) || r.lastSaid() != fmt.Sprintf("The solver's line takes %d moves.", n) {
		t.Errorf("of a line of %d moves it says %q", n, r.lastSaid())
	}
	r.expect("the buttons stay put", fmt.Sprint(r.page().Controls()[0].Rect), buttons)
	r.keys("r").rest()
	r.expect("assisted", fmt.Sprint(r.reopen().game().Assisted, ", ", r.tally()), "false, 1 won, 0 assisted, of 1")
}

func TestTheSolversLineIsAsLongAsShowMePlaysIt(t *testing.T) {
	for _, link := range []string{"freecell/1", "klondike/6", "spider-one/1", "golf/2"} {
		r := newRig(t).visit(link)
		r.ask("p")
		r.await(func() bool { r.wait(time.Second); return r.hasDialog() })
		r.rest()
		r.expect(link, r.winScene().solver.figure(), fmt.Sprint(len(r.game().Turns())))
	}
}

func TestASolverThatFindsNoWinClaimsNoLine(t *testing.T) {
	r := newRig(t)
	lost := rulestest.Must(play.New(golf, 1))
	line := newSolverLine(lost, play.Safe)
	r.await(func() bool { return line.poll(r.lobby.Coach) })
	r.expect("the figure", line.figure()+". "+line.speech(), "Gave up. The solver gave up on this deal.")
}

func TestLeavingTheDialogStopsTheSearch(t *testing.T) {
	r := newRig(t).winUnwatched("freecell").keys(ui.Escape)
	r.starved = false
	r.rest()
	if _, known := r.lobby.Coach.Known(r.game().At(0)); known {
		t.Error("the search went on")
	}
}

func TestAWonLessonSaysWhyItIsNotCounted(t *testing.T) {
	r := newRig(t)
	lesson := r.profile.Begin(record.Saved{Game: r.wonGame("golf"), Kind: record.Lesson, LessonStep: 1})
	r.expect("the remark", countRemark(r.profile, lesson), "This game began as a lesson, so it is not counted.")
}

func TestAHoleEndsAgainstPar(t *testing.T) {
	r := newRig(t).visit("golf/1").press("Choose a deal", "Nine holes", "Scorecard")
	if r.heard(" par") {
		t.Error("a hole is judged before it is played")
	}
	r.press("Play on").playOut()
	if want := fmt.Sprint(r.game().Strokes()-5, " over par"); r.lastSaid() != want || !r.shows(want, 19) {
		t.Errorf("%d strokes give %q", r.game().Strokes(), r.lastSaid())
	}
	r = newRig(t).winUnwatched("golf")
	if under := 5 + len(r.state().Cards(rules.Hand.Pile(0))); !r.heard(fmt.Sprintf(", %d under par.", under)) {
		t.Errorf("a clear gives %q", r.winScene().win.remarks)
	}
	r.expect("par", session.AgainstPar(5, play.HolePar)+", "+toPar(45, play.Par), "Level par, Par")
}
