package play

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Format is the version of the saved games and settings that this release writes.
const Format = 1

// ErrNewer refuses text whose format is later than [Format].
var ErrNewer = errors.New("it was saved by a newer version of the program")

var savedKeys = []string{"format", "undone", "auto", "milliseconds", "dealt", "assisted", "hole", "strokes"}

// Save returns the record with all that a saved game adds to it. The format
// comes first and the clock last, so that a file cut short anywhere shows it.
func (g *Game) Save() string {
	var auto []int
	for i, s := range g.steps {
		if s.auto {
			auto = append(auto, i+1)
		}
	}
	text := fmt.Sprintf("format: %d\n", Format) + g.Record() +
		listLine("undone", Notation(movesOf(g.steps[g.cursor:]))) + listLine("auto", figures(auto))
	if !g.Dealt.IsZero() {
		text += fmt.Sprintf("dealt: %d\n", g.Dealt.UnixMilli())
	}
	if g.Assisted {
		text += "assisted: 1\n"
	}
	if g.Hole > 0 {
		text += fmt.Sprintf("hole: %d\n", g.Hole) + listLine("strokes", figures(g.Card))
	}
	return text + fmt.Sprintf("milliseconds: %d\n", g.Elapsed.Milliseconds())
}

func figures(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return texts
}

// Restore reads what [Game.Save] wrote. No limit applies: a player's own game
// opens however long it has grown.
func Restore(data []byte) (*Game, error) {
	text := decode(data)
	f, err := readFields(text)
	if err := cmp.Or(f.checkFormat(), err); err != nil {
		return nil, err
	}
	if f["format"].line > 0 && (f["milliseconds"].text() == "" || !strings.HasSuffix(text, "\n")) {
		return nil, errors.New("the file is cut short")
	}
	g, err := f.game(math.MaxInt)
	if err != nil {
		return nil, err
	}
	cursor := g.cursor
	if err := g.replay(words(f["undone"].text())); err != nil {
		return nil, err
	}
	g.Seek(cursor)
	const century = 100 * 366 * 24 * time.Hour
	err = cmp.Or(
		f.each("auto", 1, int64(len(g.steps)), func(n int64) { g.steps[n-1].auto = true }),
		f.each("milliseconds", 0, century.Milliseconds(), func(n int64) { g.Elapsed = time.Duration(n) * time.Millisecond }),
		f.each("dealt", 0, math.MaxInt64, func(n int64) { g.Dealt = time.UnixMilli(n) }),
		f.each("assisted", 0, 1, func(n int64) { g.Assisted = n == 1 }),
		f.each("hole", 1, Holes, func(n int64) { g.Hole = int(n) }),
		f.each("strokes", -52, 52, func(n int64) { g.Card = append(g.Card, int(n)) }))
	if err == nil && len(g.Card) != max(g.Hole-1, 0) {
		err = errors.New("the strokes do not match the holes played")
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (f fields) checkFormat() error {
	newer := false
	err := f.each("format", 1, math.MaxInt64, func(n int64) { newer = n > Format })
	if newer {
		return atLine(f["format"].line, ErrNewer)
	}
	return err
}

// each hands over the numbers of a key, which must lie from least to most.
func (f fields) each(key string, least, most int64, use func(int64)) error {
	for _, word := range words(f[key].text()) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || n < least || n > most {
			return atLine(f[key].line, fmt.Errorf("%.20q is no value for %q", word, key+":"))
		}
		use(n)
	}
	return nil
}
