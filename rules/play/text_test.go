package play

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf16"

	"solitaire/rules"
)

const clean = "game: freecell\ndeal: 1\nmoves: t6-c1 t6-c2 t6-f1\n"

func read(text string) (*Game, error) { return Read(strings.NewReader(text)) }

func mustRead(t *testing.T, text string) *Game {
	t.Helper()
	g, err := read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return g
}

func reopen(t *testing.T, g *Game) *Game {
	t.Helper()
	again, err := Restore([]byte(g.Save()))
	if err != nil || again.Save() != g.Save() || again.state != g.state {
		t.Fatalf("does not reopen as it was (%v):\n%s", err, g.Save())
	}
	return again
}

func wide(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// typed has records as people write them, under their clean form.
var typed = map[string][]string{
	clean: {
		clean,
		strings.ToUpper(clean),
		strings.TrimSpace(clean),
		"\n\ngame: freecell\n\n  deal :\t1\n\nmoves:\n\nt6-c1\nt6-c2\n  t6-f1\n\n",
		"My best game: a story\n" + clean,
		"https://example.org/#golf/42\n" + clean,
		"# note\ngame: FreeCell # of course\ndeal: #1 # the first\nmoves: t6-c1 # deal: 2\n# t1-c4\nt6-c2 t6-f1",
		"moves: t6-c,t6-c, t6-f,\ndeal: 1\ngame: Free Cell",
		"game: freecell\ndeal: 1\nmoves: t6–c1\nmoves: t6-c2;\u00a0t6-f1x1\nplayer: Ann\n",
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		"\ufeff" + clean,
		wide("\ufeff"+clean, binary.LittleEndian),
		wide("\ufeff"+clean, binary.BigEndian),
		wide(clean, binary.LittleEndian),
		"format: 1\n" + clean + "undone: t1-c3\nauto: 3\nmilliseconds: 9\n",
		" https://example.org/play/index.html#freecell/1/t6-c1,t6-c2,t6-f1\n",
		"index.html#FreeCell/1/t6-c1%2Ct6-c2%2ct6-f1",
	},
	"game: fortunes-favor\ndeal: 11982\n": {
		"Game: Fortune's Favor\nDeal: #11,982\nMoves:\n",
		"game: Fortune’s Favor\ndeal: 11 982",
		"game: Fortune\x92s Favor\ndeal: 011982",
		"#fortunes-favor/11982",
	},
}

func TestRecordsReadAsPeopleTypeThem(t *testing.T) {
	for want, forms := range typed {
		for _, text := range forms {
			if g := mustRead(t, text); g.Record() != want || len(g.Turns()) != len(g.steps) {
				t.Errorf("%q reads as\n%s", text, g.Save())
			}
		}
	}
}

func checkRefusals(t *testing.T, parse func(string) (*Game, error), refusals map[string]string) {
	t.Helper()
	for text, want := range refusals {
		if g, err := parse(text); g != nil || fmt.Sprint(err) != want {
			t.Errorf("%.200q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestBadRecordsAreRefusedByCause(t *testing.T) {
	const golf, numbered = "game: golf\ndeal: ", " is out of range: deals are numbered 1 to 8589934591"
	checkRefusals(t, read, map[string]string{
		" \n":                           "the text is empty: there is no record or board in it",
		"Dear Ann,\nhello":              `the text is neither a record (it has no "game:" line) nor a FreeCell board`,
		"deal: 1":                       `there is no "game:" line`,
		"game: golf":                    `there is no "deal:" line`,
		"\ngame: \x1b[2J\ndeal: 1":      `line 2: there is no game called "\x1b[2J"`,
		golf + "0":                      "line 2: deal 0" + numbered,
		golf + "-3":                     "line 2: deal -3" + numbered,
		golf + "8589934592":             "line 2: deal 8589934592" + numbered,
		golf + "1,2":                    `line 2: "1,2" is not a deal number`,
		golf + "1.5":                    `line 2: "1.5" is not a deal number`,
		golf + "1\nh-f1":                `line 3: moves must follow "moves:"`,
		golf + "1\nmove: h-f1":          `line 3: moves must follow "moves:"`,
		golf + "1\nboard: x":            "line 3: a record has a deal or a board, not both",
		"game: golf\nboard: x":          "line 2: board: only FreeCell has boards, not Golf",
		"game: golf\ndeal 1":            `line 2: "deal 1" is not a line like "deal: 1"`,
		clean + clean:                   `line 4: a second "game:" line: a record holds one game`,
		clean + "t1-t2":                 "move 4 (t1-t2): the 6♠ needs a red 7",
		clean + "t9-t2":                 `move 4 (t9-t2): FreeCell has no pile "t9"`,
		clean + "\x1b[2J":               `move 4 (\x1b[2J): a move is written like t3-f1 or t2-t7x3`,
		"format: 2\n" + clean + "t1=>2": "line 1: " + ErrNewer.Error(),
		"#spider/1":                     `there is no game called "spider"`,
		"#golf/1/h-f1,t1-f1":            "move 2 (t1-f1): this foundation needs a 7 or a 9 next",
	})
}

// longRecord moves a card from cell to cell.
func longRecord(moves int) string {
	return "game: freecell\ndeal: 1\nmoves: t1-c1" + strings.Repeat(" c1-c2 c2-c1", moves/2)[:6*(moves-1)]
}

func TestLimits(t *testing.T) {
	full, over := clean+strings.Repeat(" ", MaxBytes-len(clean)), longRecord(maxMoves+2)
	if mustRead(t, full).Cursor() != 3 || mustRead(t, longRecord(maxMoves)).Cursor() != maxMoves {
		t.Error("text at a limit is misread")
	}
	checkRefusals(t, read, map[string]string{
		full + " ":                      "the text is over the limit of 1 MiB",
		longRecord(maxMoves) + " t2-c3": "100001 moves are over the limit of 100,000",
	})
	if _, err := ReadLink(full + " "); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a long link: %v", err)
	}
	if _, err := Restore([]byte(over)); err != nil {
		t.Errorf("a player's own game has no limit: %v", err)
	}
}

func BenchmarkReadLongestRecord(b *testing.B) {
	text := longRecord(maxMoves)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := read(text); err != nil {
			b.Fatal(err)
		}
	}
}

// checkTravels copies a game as a record, as a link and as a saved game.
func checkTravels(t *testing.T, g *Game) {
	t.Helper()
	reopen(t, g)
	for _, text := range []string{g.Record(), "#" + g.Link()} {
		if again := mustRead(t, text); again.state != g.state || again.Record() != g.Record() {
			t.Fatalf("%q gives another table", text)
		}
	}
	if start, err := ReadLink(g.Address()); err != nil || start.state != g.start {
		t.Fatalf("%q gives another deal: %v", g.Address(), err)
	}
}

func TestEveryGameTravelsAsText(t *testing.T) {
	for _, r := range rules.Games() {
		g, _ := wander(t, r.ID())
		if r.ID() == "four-seasons" && g.state.Base() == rules.Ace {
			t.Error("the base should be another rank")
		}
		g.Undo()
		checkTravels(t, g)
	}
}

const saved = "format: 1\ngame: golf-wrap\ndeal: 12\nmoves: t4-f1 t4-f1\nundone: t3-f1\nauto: 2\n" +
	"dealt: 1700000000123\nassisted: 1\nhole: 3\nstrokes: 4 -2\nmilliseconds: 61500\n"

func restore(text string) (*Game, error) { return Restore([]byte(text)) }

func TestRestoreReadsEveryKey(t *testing.T) {
	g, err := restore(saved)
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(g.Title(), g.Turns(), g.CanRedo(), g.Dealt.UTC().Format(time.RFC3339Nano), g.Assisted, g.Hole, g.Card, g.Elapsed)
	if got != "Golf (Wrap-around) #12 [0] true 2023-11-14T22:13:20.123Z true 3 [4 -2] 1m1.5s\n" || g.Save() != saved {
		t.Errorf("%s%s", got, g.Save())
	}
}

func TestRestoreRefusesDamage(t *testing.T) {
	for n := range len(saved) {
		if _, err := restore(saved[:n]); err == nil {
			t.Errorf("opened %q, which is cut short", saved[:n])
		}
	}
	with := func(old, changed string) string { return strings.Replace(saved, old, changed, 1) }
	checkRefusals(t, restore, map[string]string{
		"format: 2\n{}":            "line 1: " + ErrNewer.Error(),
		with("auto: 2", "auto: 4"): `line 6: "4" is no value for "auto:"`,
		with("61500", "-1"):        `line 11: "-1" is no value for "milliseconds:"`,
		with("4 -2", "4"):          "the strokes do not match the holes played",
		with("t3-f1", "f1-t1"):     "move 3 (f1-t1): a card never leaves a foundation; undo is the way back",
	})
}

// checkParsed holds for any text: it gives a game that travels, or one line of plain text.
func checkParsed(t *testing.T, parse func(string) (*Game, error), text string) {
	t.Helper()
	g, err := parse(text)
	if err == nil {
		checkTravels(t, g)
	} else if g != nil || len(err.Error()) > 600 || strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("%q is refused with %q", text, err)
	}
}

func fuzz(f *testing.F, parse func(string) (*Game, error), seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkParsed(t, parse, text) })
}

func FuzzRecord(f *testing.F)  { fuzz(f, read, typed[clean]...) }
func FuzzBoard(f *testing.F)   { fuzz(f, read, midGame, inColumns, inRows) }
func FuzzRestore(f *testing.F) { fuzz(f, restore, saved, clean) }

func TestMutatedText(t *testing.T) {
	seeds := []string{clean, saved, midGame, inColumns, inRows, mustRead(t, midGame).Save(), "#" + mustRead(t, midGame).Link()}
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 5000 {
		text, donor := []byte(seeds[i%len(seeds)]), seeds[random.IntN(len(seeds))]+"\x00\x1b\xff#"
		for range 1 + random.IntN(3) {
			at, from := random.IntN(len(text)), random.IntN(len(donor))
			text = slices.Replace(text, at, min(at+random.IntN(6), len(text)), []byte(donor[from:min(from+random.IntN(6), len(donor))])...)
		}
		checkParsed(t, read, string(text))
		checkParsed(t, restore, string(text))
	}
}
