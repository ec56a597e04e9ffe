package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/solver"
)

func solved(t *testing.T, args string) []answer {
	t.Helper()
	got := transcribe("solve --json "+args, "")
	if got.status != answered {
		t.Fatalf("%s: %+v", args, got)
	}
	var answers []answer
	for line := range strings.Lines(got.out) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatal(err)
		}
		answers = append(answers, a)
	}
	return answers
}

func TestSolveAnswersOrNamesTheCause(t *testing.T) {
	amongRecords(t)
	figures := regexp.MustCompile(`(positions"?[: ]|seconds":|, |in )[0-9][0-9.e-]*(,| s)`)
	refused := func(message string) transcript { return transcript{badInput, "", message + "\n"} }
	misused := func(message string) transcript {
		return transcript{badUsage, "", "solitaire: " + message + "; see solitaire --help\n"}
	}
	const board, lost = "FreeCell board: won, positions N, N s\nmoves: t1-f4\n", "Fortress #1: lost, positions N, N s\n"
	for args, want := range map[string]transcript{
		"fortress 1":                    {out: lost},
		"fortress --time 5s --jobs=1 1": {out: lost},
		"end.board --standard":          {out: "FreeCell board: won, positions N, N s\nmoves: 1h\n"},
		"golf 1-8589934591 --standard":  refused("Golf #1: only FreeCell has the standard notation"),
		"fortress 1-1":                  {out: lost},
		"golf -1":                       refused("Deal -1 is out of range: deals are numbered 1 to 8589934591."),
		"end.board":                     {out: board},
		"won.txt":                       {out: "FreeCell board: won, positions N, N s\n"},
		"- --json": {out: `{"game":"fortress","deal":1,"verdict":"lost",` +
			`"positions":N,"seconds":N,"moves":[]}` + "\n"},
		"end.board game.txt -": {badInput, board + lost, "2 deals in N s: 1 won, 1 lost, 0 unknown; 1.0 moves a win\n" +
			"game.txt: Move 2 (t1-t2): The 6♠ needs a red 7.\n"},
		"freecell 11982 --memory 1 --time 1s": {out: "FreeCell #11982: unknown, positions N, N s\n"},
		"gargantua 1 --time 1ns":              {out: "Gargantua #1: unknown, positions N, N s\n"},
		"golf 9-3":                            refused("the range 9-3 runs backwards"),
		"golf 0-3":                            refused("Deal 0 is out of range: deals are numbered 1 to 8589934591."),
		"golf 1-x":                            refused(`"x" is not a deal number.`),
		"golf 1-":                             refused(`"1-" is not a deal number.`),
		"canfield 1-3":                        refused(`there is no game called "canfield"; solitaire games lists them`),
		"forty-thieves":                       misused("expected a deal number after forty-thieves"),
		"golf 1 --jobs 0":                     misused("solve: --jobs must be from 1 to 1024"),
		"golf 1 --time 0s":                    misused("solve: --time must be more than zero, such as 500ms or 10s"),
		"golf 1 --memory 0":                   misused(fmt.Sprintf("solve: --memory must be from 1 to %d MiB", mostMiB)),
	} {
		got := transcribe("solve "+args, "game: fortress\ndeal: 1")
		got.out, got.err = figures.ReplaceAllString(got.out, "${1}N$2"), figures.ReplaceAllString(got.err, "${1}N$2")
		if got.out = figures.ReplaceAllString(got.out, "${1}N$2"); got != want {
			t.Errorf("solve %s:\n got %+v\nwant %+v", args, got, want)
		}
	}
}

func TestSolveAnswersARangeInOrderWithLinesThatWin(t *testing.T) {
	answers := solved(t, "freecell 1-40 --jobs 4")
	if len(answers) != 40 {
		t.Fatalf("%d answers", len(answers))
	}
	for i, a := range answers {
		record := fmt.Sprintf("game: %s\ndeal: %d\nmoves: %s", a.Game, i+1, strings.Join(a.Moves, " "))
		end := transcribe("show --json -", record)
		if a.Deal != rules.Deal(i+1) || a.Verdict != solver.Won || !strings.Contains(end.out, `"status":"won"`) {
			t.Errorf("answer %d is %+v, which ends %+v", i+1, a, end)
		}
	}
}

func TestASolutionInStandardNotationReadsBackAsAWin(t *testing.T) {
	solution := transcribe("solve freecell --standard 7", "").out
	if end := transcribe("show --json -", solution); strings.Contains(solution, "-") || !strings.Contains(end.out, `"status":"won"`) {
		t.Errorf("%s ends %+v", solution, end)
	}
}

func TestProgressDoesNotTakeFilesForGames(t *testing.T) {
	amongRecords(t)
	for args, want := range map[string]int64{"golf 3": 1, "golf 3-7": 5, "golf.txt": uncounted, "golf.txt -": uncounted} {
		if _, total, err := solveSources(strings.Fields(args), streams{}); total != want || err != nil {
			t.Errorf("%s: %d, %v", args, total, err)
		}
	}
}

func TestSolveShortGivesAShorterLine(t *testing.T) {
	plain, short := solved(t, "freecell 1")[0], solved(t, "freecell 1 --short --memory 2")[0]
	if short.Verdict != solver.Won || len(short.Moves) >= len(plain.Moves) {
		t.Errorf("%+v, and with --short %+v", plain, short)
	}
}

// shortPipe is a reader of the output who leaves after so many writes.
type shortPipe struct{ writes int }

func (p *shortPipe) Write(text []byte) (int, error) {
	if p.writes--; p.writes < 0 {
		return 0, errors.New("broken pipe")
	}
	return len(text), nil
}

func TestSolveStreamsAHugeRangeUntilNobodyReads(t *testing.T) {
	var messages strings.Builder
	status := run([]string{"solve", "fortress", "1-8589934591"}, streams{out: &shortPipe{3}, err: &messages})
	if status != badInput || messages.String() != "broken pipe\n" {
		t.Errorf("status %d: %s", status, &messages)
	}
}
