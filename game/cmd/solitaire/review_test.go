package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// strandedPyramid makes a pair at move 18 that leaves no partner for the 2♦.
const strandedPyramid = "game: pyramid\ndeal: 1\nmoves: p22+p28 p24+p27 h-w h-w h-w h-w h-w h+w h-w h-w p26+h p20+p23 p17+p21 p16+w p11+w p15-f1 h-w h+w h-w\n"

func TestAReviewAddsUpAndNamesItsMistake(t *testing.T) {
	got := transcribe("review --json -", strandedPyramid)
	var r reviewObject
	if err := json.Unmarshal([]byte(got.out), &r); err != nil || got.status != answered || len(r.Mistakes) == 0 {
		t.Fatalf("%v: %+v", err, got)
	}
	if r.Game != "pyramid" || r.Deal != 1 || r.Won || r.End != 0 || math.Abs(r.Chance+r.Luck-r.Cost) > 1e-9 || r.Accuracy <= 0 || r.Accuracy >= 1 {
		t.Errorf("%+v", r)
	}
	m := r.Mistakes[len(r.Mistakes)-1]
	if m.Move != 18 || m.Played[0] != "h+w" || len(m.Better) == 0 || m.Cost <= 0 || m.Habit == "" || !strings.Contains(m.Reason, "2♦") {
		t.Errorf("%+v", m)
	}
	if text := transcribe("review -", strandedPyramid).out; !strings.Contains(text, r.Summary) || !strings.Contains(text, "move 18: h+w cost") {
		t.Errorf("the text is %s", text)
	}
}

func TestReviewsComeInTheOrderAskedAndABadFileStopsNone(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"a.txt": strandedPyramid, "b.txt": "game: golf\ndeal: 1\nmoves: t1-t2\n", "c.txt": "game: golf\ndeal: 2\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := transcribe("review a.txt b.txt --json missing.txt c.txt", "")
	lines := strings.Split(got.out, "\n")
	if got.status != badInput || len(lines) != 3 || !strings.HasPrefix(lines[0], `{"game":"pyramid"`) || !strings.HasPrefix(lines[1], `{"game":"golf","deal":2,`) {
		t.Fatalf("%+v", got)
	}
	if !strings.Contains(lines[1], `"luck":0,"cost":0,`) || !strings.Contains(lines[1], `"mistakes":[]`) || !strings.HasPrefix(got.err, "b.txt: ") || !strings.Contains(got.err, "\nmissing.txt: ") {
		t.Errorf("%+v", got)
	}
	if got := transcribe("review golf", ""); got.status != badUsage {
		t.Errorf("%+v", got)
	}
}

const hintedPyramid = "format: 1\n" + strandedPyramid + "assisted: 1\nattempt: a\nhinted: 1-19\nmilliseconds: 1\n"

func TestASavedGamesHintedMovesHaveNoAccuracy(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.txt", []byte(hintedPyramid), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"-", "a.txt"} {
		if got := transcribe("review "+source, hintedPyramid); !strings.Contains(got.out, "too few choices for an accuracy") {
			t.Errorf("%+v", got)
		}
	}
	if got := transcribe("review --json a.txt", ""); !strings.Contains(got.out, `"accuracy":1,"weight":0,`) {
		t.Errorf("%+v", got)
	}
}

func TestASavedGameKeepsItsHintsWhenItIsNamedAsAPipe(t *testing.T) {
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = out.Close() }()
	if _, err := in.WriteString(hintedPyramid); err != nil || in.Close() != nil {
		t.Fatal("the pipe cannot be filled:", err)
	}
	name := fmt.Sprint("/dev/fd/", out.Fd())
	if !isFile(name) {
		t.Skip("this system gives pipes no names")
	}
	if got := transcribe("review "+name, ""); !strings.Contains(got.out, "too few choices for an accuracy") {
		t.Errorf("%+v", got)
	}
}

func TestASavedGameKeepsItsHintsWithoutItsLastLineFeed(t *testing.T) {
	if got := transcribe("review -", strings.TrimSpace(hintedPyramid)); !strings.Contains(got.out, "too few choices for an accuracy") {
		t.Errorf("%+v", got)
	}
}
