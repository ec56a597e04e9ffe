package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
)

type transcript struct {
	status   int
	out, err string
}

func transcribe(commandLine, input string) transcript {
	var out, err strings.Builder
	status := run(strings.Fields(commandLine), streams{in: strings.NewReader(input), out: &out, err: &err})
	return transcript{status, out.String(), err.String()}
}

func TestGamesListsEveryIDFirst(t *testing.T) {
	got := transcribe("games", "")
	startsWithID := func(line string, g *rules.Game) bool { return strings.HasPrefix(line, g.ID()+" ") }
	if got.status != answered || !slices.EqualFunc(slices.Collect(strings.Lines(got.out)), rules.Games(), startsWithID) {
		t.Errorf("%+v", got)
	}
}

const (
	endgameBoard = "Foundations: H-K C-K D-K S-Q\nFreecells: - - - -\n: KS\n:\n:\n:\n:\n:\n:\n:\n"
	golfOneJSON  = `{"game":"golf","deal":1,"moves":[],"status":"playing","redeals":0,"piles":{"f1":["TH"],` +
		`"h":["(6H)","(2H)","(9C)","(6S)","(TC)","(8C)","(3D)","(6C)","(QS)","(8D)","(8S)","(6D)","(7D)","(JH)","(2C)","(8H)"],` +
		`"t1":["JD","5H","KH","AS","4H"],"t2":["2D","KD","3H","AH","AC"],"t3":["9H","KC","2S","3C","4D"],` +
		`"t4":["JC","9S","KS","4C","7S"],"t5":["5D","5S","9D","5C","3S"],"t6":["7H","AD","QD","TS","TD"],` +
		`"t7":["7C","QC","JS","QH","4S"]},"legal":["h-f1"]}` + "\n"
)

func amongRecords(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"golf.txt":   "game: golf\ndeal: 1\n",
		"harp":       "game: golf\ndeal: 1\n",
		"7":          "game: golf\ndeal: 1\n",
		"game.txt":   "game: freecell\ndeal: 1\nmoves: t6-c1 t1-t2\n",
		"posted.txt": "FreeCell #1\nt6-c1 6b 6h",
		"end.board":  endgameBoard,
		"won.txt":    "game: freecell\nboard: " + strings.ReplaceAll(endgameBoard, "\n", "/") + "\nmoves: t1-f",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestShowAnswersOrNamesTheCause(t *testing.T) {
	amongRecords(t)
	const illegal = "game.txt: Move 2 (t1-t2): The 6♠ needs a red 7.\n"
	refused := func(message string) transcript { return transcript{badInput, "", message + "\n"} }
	for commandLine, want := range map[string]transcript{
		"show --json golf 1":            {out: golfOneJSON},
		"show Golf #1 --json":           {out: golfOneJSON},
		"show golf --json 1":            {out: golfOneJSON},
		"--json show golf -- 1":         {out: golfOneJSON},
		"show harp --json -":            {out: golfOneJSON + golfOneJSON},
		"show --standard posted.txt":    {out: "game: freecell\ndeal: 1\nmoves: 6a 6b 6h\n"},
		"show --standard golf 1":        refused("Golf #1: only FreeCell has the standard notation"),
		"show golf --json -1":           refused("Deal -1 is out of range: deals are numbered 1 to 8589934591."),
		"show --json -":                 {out: golfOneJSON},
		"show --json harp":              {out: golfOneJSON},
		"show --json harp -":            {out: golfOneJSON + golfOneJSON},
		"show golf.txt - harp --json":   {out: golfOneJSON + golfOneJSON + golfOneJSON},
		"show --board end.board":        {out: endgameBoard},
		"show --json game.txt golf.txt": {badInput, golfOneJSON, illegal},
		"show game.txt game.txt":        {badInput, "", illegal + illegal},
		"show canfield 1":               refused(`there is no game called "canfield"; solitaire games lists them`),
		"show canfield":                 refused(`there is no game or file called "canfield"; solitaire games lists the games`),
		"show golf 0":                   refused("Deal 0 is out of range: deals are numbered 1 to 8589934591."),
		"show golf -1":                  refused("Deal -1 is out of range: deals are numbered 1 to 8589934591."),
		"show golf one":                 refused(`"one" is not a deal number.`),
		"show --board golf.txt":         refused("Golf #1: only FreeCell has boards"),
	} {
		if got := transcribe(commandLine, "game: golf\ndeal: 1"); got != want {
			t.Errorf("%s:\n got %+v\nwant %+v", commandLine, got, want)
		}
	}
}

func TestShowSaysEachPart(t *testing.T) {
	amongRecords(t)
	for _, c := range []struct {
		commandLine string
		want        transcript // the status, and a part of each stream
	}{
		{"show golf 1", transcript{out: "Golf #1: playing, moves 0, redeals left 0\nt1:  JD 5H KH AS 4H\n"}},
		{"show pyramid 1", transcript{out: "p11:     9S  5S  AD  QC  KH\np16:   3H  2S  KS  9D  QD  JS\np22: AS  AH  3C  4C  5C  TS  QH\nf1:\n"}},
		{"show golf 7", transcript{out: "Golf #7"}},
		{"show --json harp 2", transcript{out: `"redeals":3,`}},
		{"show --json won.txt", transcript{out: `"deal":0,"moves":["t1-f4"],"status":"won","redeals":0,"piles":{"c1":[],`}},
		{"show --json won.txt", transcript{out: `"legal":[]}`}},
		{"show --json --standard posted.txt", transcript{out: `"moves":["6a","6b","6h"]`}},
		{"show --json --standard end.board", transcript{out: `"legal":["12","13","14","15","16","17","18","1a","1b","1c","1d","1h"]`}},
		{"show --standard --board end.board", transcript{badUsage, "", "--standard"}},
		{"solve golf 1 --time", transcript{badUsage, "", "--time"}},
		{"show --help", transcript{out: "--json"}},
		{"--version", transcript{out: "solitaire "}},
		{"show gone golf.txt", transcript{badInput, "Golf #1", "gone: "}},
		{"show gone.txt", transcript{badInput, "", "gone.txt: "}},
		{"show -", transcript{badInput, "", "standard input: The text is empty"}},
		{"show", transcript{badUsage, "", "see solitaire --help"}},
		{"show golf", transcript{badUsage, "", "expected a deal number after golf"}},
		{"show golf 1 2", transcript{badUsage, "", "expected one deal after golf"}},
		{"show --jsn golf 1", transcript{badUsage, "", "--jsn"}},
		{"show --json --board freecell 1", transcript{badUsage, "", "--board"}},
		{"shuffle", transcript{badUsage, "", "shuffle"}},
	} {
		says := func(got, part string) bool { return strings.Contains(got, part) && (got == "") == (part == "") }
		if got := transcribe(c.commandLine, ""); got.status != c.want.status || !says(got.out, c.want.out) || !says(got.err, c.want.err) {
			t.Errorf("%s:\n got %+v\nwant %+v", c.commandLine, got, c.want)
		}
	}
}
