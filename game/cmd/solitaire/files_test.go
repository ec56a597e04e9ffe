package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
)

// A golfer turns three cards of each deal and leaves it for the next, saving
// as the window does. Its step counts deals and moves: 4 is deal 1, 5 its first move.
type golfer struct {
	*profile.Profile
	golf *rules.Game
}

const stepsInDeal = 4

func newGolfer() golfer {
	golf, _ := rules.Find("golf")
	return golfer{profile.Open(playerFolder(), time.Now, func() {}), golf}
}

func stepOf(g *profile.Attempt) int {
	if g == nil {
		return stepsInDeal - 1
	}
	return int(g.Deal())*stepsInDeal + g.Cursor()
}

func (p golfer) take(t *testing.T, step int) {
	t.Helper()
	g, err := play.New(p.golf, rules.Deal(step/stepsInDeal))
	if err != nil {
		t.Fatal(err)
	}
	if step%stepsInDeal == 0 {
		p.Begin(record.Saved{Game: g, Kind: record.Counted})
	} else {
		a := p.InProgress(p.golf)
		a.PlayLine([]rules.Move{{From: rules.Hand.Pile(0), To: rules.Foundation.Pile(1), Count: 1}})
		p.Save(a)
	}
	p.Flush()
}

const golferSteps = "SOLITAIRE_TEST_GOLFER_STEPS"

// golferProcess runs this test again in a child, where playedAsChild takes over.
func golferProcess(t *testing.T, first, last int) *exec.Cmd {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), fmt.Sprintf("%s=%d %d", golferSteps, first, last))
	return child
}

// playedAsChild prints each step once it is saved.
func playedAsChild(t *testing.T) bool {
	t.Helper()
	var first, last int
	if _, err := fmt.Sscan(os.Getenv(golferSteps), &first, &last); err != nil {
		t.Setenv("SOLITAIRE_HOME", t.TempDir())
		return false
	}
	p := newGolfer()
	// A game counts as lost only if it was on the table, so this goes on where the last child was killed.
	if left := p.InProgress(p.golf); left != nil && stepOf(left) == first-1 {
		p.Resume(left)
	}
	for step := first; step <= last; step++ {
		if p.take(t, step); p.Failure() != nil {
			t.Fatal(p.Failure())
		}
		fmt.Println(step)
	}
	return true
}

func TestAKillLosesAtMostTheMoveBeingWritten(t *testing.T) {
	if playedAsChild(t) {
		return
	}
	random, step := rand.New(rand.NewPCG(7, 8)), stepOf(nil)
	kills := 200
	if testing.Short() {
		kills = 5
	}
	for kill := range kills {
		saved := killSoon(t, golferProcess(t, step+1, step+10_000), random)
		p := newGolfer()
		p.Flush()
		step = stepOf(p.InProgress(p.golf))
		// A deal whose second file was not yet written is there too, but not started.
		before := p.Latest(func(a *profile.Attempt) bool { return a != p.InProgress(p.golf) && a.Started() })
		previous, losses := stepOf(before), p.Stats(nil).Played
		// A loss is written before the deal that causes it.
		fewest, most := step/stepsInDeal-1, (step+1)/stepsInDeal-1
		if notices := p.Notices(); notices != nil || p.Failure() != nil ||
			step < saved || step > saved+1 || previous != step-step%stepsInDeal-1 || losses < fewest || losses > most {
			t.Fatalf("kill %d after step %d: at step %d, previous %d, %d losses, %v, %v", kill, saved, step, previous, losses, notices, p.Failure())
		}
	}
}

// killSoon returns the last step that the child said it had saved.
func killSoon(t *testing.T, child *exec.Cmd, random *rand.Rand) (saved int) {
	t.Helper()
	out, err := child.StdoutPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	for left := random.IntN(stepsInDeal); lines.Scan(); left-- {
		if _, err := fmt.Sscan(lines.Text(), &saved); err != nil {
			t.Errorf("the child says %q", lines.Text())
		}
		if left == 0 {
			time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
			_ = child.Process.Kill()
		}
	}
	if child.Wait() == nil {
		t.Fatal("the child was not killed")
	}
	return saved
}

func TestTwoProcessesLoseNoResult(t *testing.T) {
	if playedAsChild(t) {
		return
	}
	const deals = 50
	done := make(chan error)
	for _, first := range []int{1, 1001} {
		child := golferProcess(t, first*stepsInDeal, (first+deals)*stepsInDeal)
		go func() { done <- child.Run() }()
	}
	if a, b := <-done, <-done; a != nil || b != nil {
		t.Fatal(a, b)
	}
	p := newGolfer()
	p.Flush()
	if played, notices := p.Stats(nil).Played, p.Notices(); played != 2*deals || notices != nil {
		t.Errorf("%d results, %v", played, notices)
	}
}

func plantFile(t *testing.T, path string, age time.Duration) {
	t.Helper()
	if err := (folder{home: filepath.Dir(path)}).Write(filepath.Base(path), []byte("text")); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-age)); err != nil {
		t.Fatal(err)
	}
}

func TestAHomeThatCannotBeWritten(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "file")
	plantFile(t, obstacle, 0)
	t.Setenv("SOLITAIRE_HOME", filepath.Join(obstacle, "home"))
	p := newGolfer()
	if p.Flush(); p.Failure() != nil {
		t.Errorf("with nothing to save: %v", p.Failure())
	}
	if p.take(t, stepsInDeal); p.Failure() == nil {
		t.Error("no failure is reported")
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	p.take(t, stepsInDeal+1)
	if step, notices := stepOf(newGolfer().InProgress(p.golf)), p.Notices(); step != stepsInDeal+1 || notices != nil || p.Failure() != nil {
		t.Errorf("once it can be: step %d, %v, %v", step, notices, p.Failure())
	}
}

func TestADamagedFileMovesToTheSetAsideFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SOLITAIRE_HOME", home)
	plantFile(t, filepath.Join(home, "games", "golf.txt"), 0)
	p := newGolfer()
	p.take(t, stepsInDeal)
	kept, err := filepath.Glob(filepath.Join(home, "set-aside", "*-games-golf.txt"))
	if notices := p.Notices(); len(kept) != 1 || len(notices) != 1 {
		t.Errorf("kept %v (%v), and said %v", kept, err, notices)
	}
}

func TestOnlyStaleUnfinishedFilesAreRemoved(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SOLITAIRE_HOME", home)
	for _, c := range []struct {
		name string
		age  time.Duration
		kept bool
	}{
		{".writing-1", 2 * time.Hour, false},
		{"games/.writing-2", 2 * time.Hour, false},
		{"games/.writing-3", time.Second, true},
		{"games/golf.txt1", 2 * time.Hour, true},
	} {
		plantFile(t, filepath.Join(home, c.name), c.age)
		if _, err := playerFolder().Read(c.name); (err == nil) != c.kept {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAChangeThatFailsForAMomentIsRetried(t *testing.T) {
	for name, change := range map[string]func(folder) error{
		"write":  func(f folder) error { return f.Write("held", []byte("text")) },
		"append": func(f folder) error { return f.Append("held", []byte("text")) },
		"rename": func(f folder) error { return f.Rename("other", "held") },
		"remove": func(f folder) error { return f.Remove("held") },
	} {
		synctest.Test(t, func(t *testing.T) {
			// A folder of the same name is in the way, as a scanner's handle is on Windows.
			f := folder{home: t.TempDir()}
			plantFile(t, f.path("other"), 0)
			plantFile(t, f.path("held/file"), 0)
			if change(f) == nil {
				t.Errorf("%s: a lasting failure is not reported", name)
			}
			time.AfterFunc(25*time.Millisecond, func() { _ = os.RemoveAll(f.path("held")) })
			err := change(f)
			if data, _ := f.Read("held"); err != nil || (string(data) == "text") == (name == "remove") {
				t.Errorf("%s left %q: %v", name, data, err)
			}
		})
	}
}
