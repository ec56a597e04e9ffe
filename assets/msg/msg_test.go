package msg_test

import (
	"errors"
	"io/fs"
	"regexp"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"

	"solitaire/assets/msg"
	"solitaire/assets/msg/msgtest"
)

func TestPluralsCasesAndSpeechFollowTheLanguage(t *testing.T) {
	polish, err := msg.Load(fstest.MapFS{"pl/all.json": {Data: []byte(`{
		"number.thousands": " ",
		"moves": {"one": "{count} ruch", "few": "{count} ruchy", "other": "{count} ruchów"},
		"queen": {"other": "Q", "spoken": {"other": "dama", "accusative": "damę"}},
		"take": "Weź {card:accusative}."}`)}}, language.Polish)
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range map[int]string{1: "1 ruch", -1: "-1 ruch", 22: "22 ruchy", 12: "12 ruchów", -100: "-100 ruchów", 1234567: "1 234 567 ruchów"} {
		if got := polish.Text(msg.Count("moves", n)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	take := msg.Of("take").With("card", msg.Of("queen"))
	if shown, spoken := polish.Text(take), polish.Speech(take); shown != "Weź Q." || spoken != "Weź damę." {
		t.Errorf("%q, %q", shown, spoken)
	}
}

func TestEnglish(t *testing.T) {
	a, b, c := msg.Literal("a"), msg.Literal("{rest}"), msg.Number(3)
	for want, m := range map[string]msg.Message{
		"a, {rest} and 3": msg.Join("join.and", a, msg.Message{}, b, c), // A player's text stays text.
		"a":               msg.Join("join.and", a),
		"":                msg.Sentences(),
		"no.such.key":     msg.Of("no.such.key"),
		"{count}%":        msg.Of("number.percent"),
		"March":           msg.Of("month." + msg.Key(time.March.String())),
	} {
		if m.String() != want {
			t.Errorf("got %q, want %q", m, want)
		}
	}
}

func TestAnErrorKeepsItsMessageAndItsCause(t *testing.T) {
	err := msg.Of("join.labelled").Literal("first", "x").Literal("rest", "y").Wrap(fs.ErrClosed)
	if !errors.Is(err, fs.ErrClosed) || msg.OfError(err).Key() != "join.labelled" || err.Error() != "x: y" {
		t.Errorf("%v", err)
	}
	if got := msg.OfError(fs.ErrClosed).String(); got != fs.ErrClosed.Error() {
		t.Errorf("%q", got)
	}
}

func TestAMessageWithNoArgumentsAllocatesNothing(t *testing.T) {
	english := msg.English()
	if n := testing.AllocsPerRun(10, func() { english.Text(msg.Of("pile.h")) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTheMadeUpLanguageIsAccentedAndLonger(t *testing.T) {
	m := msg.Of("rule.row-over-space")
	got := msgtest.Accented().Text(m)
	if longer := float64(len([]rune(got))) / float64(len(m.String())); regexp.MustCompile(`[A-Za-z]`).MatchString(got) || longer < 1.38 || longer > 1.45 {
		t.Errorf("%q is %.2f times as long", got, longer)
	}
}
