package player

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/binary"
	"errors"
	"io"

	"solitaire/rules"
	"solitaire/rules/internal/pergame"
)

// Knowledge is what training has taught about one rule set.
type Knowledge struct {
	Judge  Judge
	Odds   Odds
	Limits Limits
}

// Limits are the parts of an [Effort] that differ from game to game. The odds were measured with them.
type Limits struct{ Turn, Patience, Ahead int32 }

// A file is gzipped. After its header come the weights of the features that
// have any, as varints. They are written unit by unit, which compresses best.
type header struct {
	Used   [Features]bool
	Out    [Units]int16
	Bias   Score
	Odds   Odds
	Limits Limits
}

func (h *header) features() (used []Feature) {
	for f := range Feature(Features) {
		if h.Used[f] {
			used = append(used, f)
		}
	}
	return used
}

//go:embed knowledge
var files embed.FS

// FileName is where a game's knowledge lies within this package.
func FileName(g *rules.Game) string { return "knowledge/" + g.ID() + ".gz" }

// Shipped returns a game's knowledge, which must not be changed. It panics for a
// game that has not been trained, whose hints and chances would mean nothing.
var Shipped = pergame.Once(load)

func load(g *rules.Game) *Knowledge {
	data, err := files.ReadFile(FileName(g))
	if err != nil {
		panic("player: " + g.ID() + " has no judge: run make fair")
	}
	k, err := Decode(data)
	if err != nil {
		panic("player: " + FileName(g) + " must be trained again: " + err.Error())
	}
	return k
}

// Decode reads what [Knowledge.Encode] wrote.
func Decode(data []byte) (*Knowledge, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	r, h := bufio.NewReader(unzipped), header{}
	if err := binary.Read(r, binary.LittleEndian, &h); err != nil {
		return nil, err
	}
	used := h.features()
	rows := make([][Units]int16, len(used))
	for unit := range Units {
		for i := range rows {
			weight, err := binary.ReadVarint(r)
			if err != nil {
				return nil, err
			}
			rows[i][unit] = int16(weight)
		}
	}
	k := &Knowledge{Judge{Out: h.Out, Bias: h.Bias}, h.Odds, h.Limits}
	for i, f := range used {
		k.Judge.SetRow(f, &rows[i])
	}
	return k, nil
}

// Encode writes a knowledge file.
func (k *Knowledge) Encode(w io.Writer) error {
	h := header{Out: k.Judge.Out, Bias: k.Judge.Bias, Odds: k.Odds, Limits: k.Limits}
	for f, row := range &k.Judge.rows {
		h.Used[f] = row != [len(row)]int64{}
	}
	used, weights := h.features(), []byte{}
	for unit := range Units {
		for _, f := range used {
			weights = binary.AppendVarint(weights, int64(k.Judge.sums([]Feature{f})[unit]))
		}
	}
	zipped := gzip.NewWriter(w)
	return errors.Join(binary.Write(zipped, binary.LittleEndian, &h), binary.Write(zipped, binary.LittleEndian, weights), zipped.Close())
}
