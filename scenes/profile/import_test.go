package profile

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"solitaire/rules/record"
	"solitaire/rules/rulestest"
)

// take imports a file, and checks that doing so again changes nothing, before
// and after a restart.
func (w *window) take(text string) Imported {
	w.tb.Helper()
	counts := rulestest.Must(w.Import(text))
	w.Flush()
	history := w.store.Record()
	for _, again := range []*window{w, w.another()} {
		second := rulestest.Must(again.Import(text))
		again.Flush()
		if second != (Imported{}) || len(*history) > 0 {
			w.tb.Errorf("a second import gives %+v, and makes %d changes to storage", second, len(*history))
		}
	}
	w.store.Watch = nil
	return counts
}

// device opens an empty profile whose clock is some hours ahead.
func device(tb testing.TB, hours time.Duration) *window {
	tb.Helper()
	w := open(tb, nil)
	*w.clock = someDay.Add(hours * time.Hour)
	return w
}

// fill begins count games, and does the same in each.
func (w *window) fill(first, count int, script string) *window {
	for deal := first; deal < first+count; deal++ {
		w.do(fmt.Sprint(deal, " ", script))
	}
	return w
}

// span says how many attempts match, and the deals of the oldest and the latest.
func (w *window) span(match func(*Attempt) bool) string {
	found := w.Attempts(match)
	return fmt.Sprint(len(found), found[len(found)-1].Deal(), found[0].Deal())
}

func TestTheOldestGamesBeyondTheLimitsAreDropped(t *testing.T) {
	w := open(t, nil).fill(1, MostKept+3, "stick").fill(1001, MostKept, "move")
	w.Resume(w.Latest(func(a *Attempt) bool { return a.Deal() == 1001 }))
	w.fill(2001, 2, "move").fill(3001, 5, "")
	for _, w := range []*window{w, w.another()} {
		expect(t, "finished", w.span((*Attempt).Finished), "200 4 203")
		expect(t, "unfinished", w.span((*Attempt).Unfinished), "200 1004 2002")
		expect(t, "only looked at", w.span(func(a *Attempt) bool { return !a.Started() }), "2 3004 3005")
		expect(t, "results", w.Stats(nil).Played, 2*MostKept+5)
	}
}

func TestAnImportMerges(t *testing.T) {
	phone, desk := device(t, 0).do("2 win 1 move undo"), device(t, 1).do("3 move 2 win 4 move")
	phone.Choose(Sound, 0)
	phone.Choose(Theme, 1)
	desk.Choose(Theme, 2)
	expect(t, "counts", desk.take(phone.Export()), Imported{Games: 2, Results: 1, Settings: 1})
	for _, w := range []*window{desk, desk.another()} {
		expect(t, "games", w.library()+", "+brief(w.InProgress(golf)), "1/0 2/51 2/51 3/1 4/1, 4/1")
		expect(t, "results, in the order of play", w.outcomes(), "wlw")
		expect(t, "settings", fmt.Sprint(w.Settings().On(Sound), w.Settings().Choice(Theme)), "false 2")
	}
	expect(t, "its own export", desk.take(desk.Export()), Imported{})
}

func TestCopiesOnTwoDevicesComeTogether(t *testing.T) {
	for _, c := range []struct{ phone, desk, want string }{
		{"", "", "2/1"},
		{"move", "", "2/2"},
		{"", "win", "2/51"},
		{"", "undo", "2/0"},
		{"undo move", "move move", "2/1 2/3"},
	} {
		phone, desk := device(t, 0).do("2 start"), device(t, 1)
		desk.take(phone.Export())
		phone.do(c.phone)
		desk.do(c.desk)
		for trip := range 3 {
			desk.take(phone.Export())
			phone.take(desk.Export())
			expect(t, fmt.Sprint(c, trip), phone.another().library()+", "+desk.another().library(), c.want+", "+c.want)
		}
	}
}

func TestAnImportKeepsToTheLimits(t *testing.T) {
	phone, desk := device(t, 0).fill(1, 150, "move"), device(t, 1).fill(1001, 150, "move")
	older, newer := phone.Export(), desk.Export()
	expect(t, "older games", desk.take(older), Imported{Games: 51, Results: 149})
	expect(t, "newer games", phone.take(newer), Imported{Games: 150, Results: 149, Dropped: 99})
	for _, w := range []*window{phone, desk} {
		expect(t, "kept", w.another().span((*Attempt).Unfinished), "201 100 1150")
	}
}

func TestAnImportBringsBackTheOtherCopyOfAGameThatItDrops(t *testing.T) {
	phone, desk := device(t, 0).do("1 move"), device(t, 1)
	desk.take(phone.Export())
	desk.do("stick 2")
	*phone.clock = someDay.Add(2 * time.Hour)
	desk.take(phone.fill(1001, MostKept, "stick").Export())
	expect(t, "unfinished", desk.span((*Attempt).Unfinished), "1 1 1")
}

// sealed gives edited text a checksum that matches.
func sealed(export string) string {
	body, _, _ := strings.Cut(export, exportEnd)
	return body + endLine(contentLines(body)) + "\n"
}

func TestABadImportIsRefusedByItsCauseAndChangesNothing(t *testing.T) {
	good := device(t, 0).do("2 win 1 move").Export()
	refusals := map[string]string{
		"":                      ErrForeign.Error(),
		"game: golf\ndeal: 1\n": ErrForeign.Error(),
		"\x89PNG\r\n\x1a\n\x00": ErrForeign.Error(),
		good + good:             ErrAltered.Error(),
		good + strings.Repeat(" ", MaxExportBytes):                      ErrOversized.Error(),
		strings.Replace(good, "deal: 1", "deal: 7", 1):                  ErrAltered.Error(),
		strings.Replace(good, "export: 1", "export: 2", 1):              record.ErrNewer.Error(),
		sealed(strings.Replace(good, "format: 1", "format: 2", 1)):      record.ErrNewer.Error(),
		sealed(strings.Replace(good, "game: golf", "game: pyramid", 1)): `game 1: line 2: there is no game called "pyramid"`,
		sealed(strings.Replace(good, "\ngolf 2", "\npyramid 2", 1)):     `cannot read the result "pyramid 2`,
		sealed(strings.Replace(good, "== game", "== medals", 1)):        `cannot read the section "== medals"`,
		sealed(strings.Replace(good, "attempt: ", "attempt: ../", 1)):   `is no value for "attempt:"`,
	}
	for n := len(exportTitle); n < len(good)-1; n++ {
		refusals[good[:n]] = ErrCutShort.Error()
	}
	w := device(t, 1).do("3 move")
	before, history := w.Export(), w.store.Record()
	for text, cause := range refusals {
		_, err := w.Import(text)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.600q gives %v, not %s", text, err, cause)
		}
	}
	expect(t, "the profile", w.Export(), before)
	expect(t, "changes to storage", len(*history), 0)
}

func TestAnImportThatCannotBeStoredChangesNothing(t *testing.T) {
	export := device(t, 0).do("2 win 1 move").Export()
	for cause, spoil := range map[error]func(w *window){
		errFull: func(w *window) { w.store.Refusal = errFull },
		errBusy: func(w *window) { w.store.Trouble = func(string) error { return errBusy } },
	} {
		w := open(t, nil)
		spoil(w)
		_, err := w.Import(export)
		if !errors.Is(err, cause) || w.do("").library()+w.outcomes() != "" || len(w.store.Files) > 0 {
			t.Errorf("%v: %v, with %q stored", cause, err, w.store.Files)
		}
	}
}

func TestAnExportSurvivesAnEditorOrAMailProgram(t *testing.T) {
	export := device(t, 0).do("2 win 1 move").Export()
	text := "\ufeff\r\n" + strings.ReplaceAll(export, "\n", " \r\n\r\n")
	expect(t, "counts", open(t, nil).take(text), Imported{Games: 2, Results: 1, Settings: 1})
}

func FuzzExport(f *testing.F) {
	f.Add(sample(f, "format-2")["export.txt"])
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = readExport(text)
		text = sealed(text) // or nothing would get past the checksum
		_, err := readExport(text)
		if err == nil {
			w := open(t, nil)
			rulestest.Must(w.Import(text))
			expect(t, "notices", fmt.Sprint(w.do("").another().Notices()), "[]")
		}
	})
}

func BenchmarkOpenAFullLibrary(b *testing.B) {
	stored := fullLibrary(b)
	withResults := maps.Clone(stored)
	maps.Copy(withResults, longLog())
	for name, stored := range map[string]files{"games": stored, "games and results": withResults} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				open(b, stored)
			}
		})
	}
	b.Run("refresh", func(b *testing.B) {
		w := open(b, withResults)
		for b.Loop() {
			w.Refresh()
		}
	})
}

// fullLibrary is as many two-pack games as are kept: half of them won, and half a move short.
func fullLibrary(tb testing.TB) files {
	tb.Helper()
	w, start := open(tb, nil), rulestest.Deal("gargantua", 2)
	line := rulestest.Line(tb, start)
	for i := range 2 * MostKept {
		a := w.Begin(record.Saved{Game: w.read("#gargantua/2"), Kind: record.Counted})
		a.PlayLine(line[:len(line)-i%2])
		a.Win.Line = line
		w.Save(a)
	}
	return w.do("").store.Files
}
