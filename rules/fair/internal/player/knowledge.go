package player

import (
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
	Judge Judge
	Odds  Odds
}

// A file is gzipped. It has the weights unit by unit, which compresses best, and then the rest.
type rest struct {
	Out  [Units]int16
	Bias Score
	Odds Odds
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
	weights, s := make([]int16, Units*Features), rest{}
	if err := errors.Join(binary.Read(unzipped, binary.LittleEndian, weights), binary.Read(unzipped, binary.LittleEndian, &s)); err != nil {
		return nil, err
	}
	k := &Knowledge{Judge{Out: s.Out, Bias: s.Bias}, s.Odds}
	for f := range Feature(Features) {
		var row [Units]int16
		for i := range row {
			row[i] = weights[i*Features+int(f)]
		}
		k.Judge.SetRow(f, &row)
	}
	return k, nil
}

// Encode writes a knowledge file.
func (k *Knowledge) Encode(w io.Writer) error {
	weights, s := make([]int16, Units*Features), rest{k.Judge.Out, k.Judge.Bias, k.Odds}
	for f := range Feature(Features) {
		for i, weight := range k.Judge.Sums([]Feature{f}) {
			weights[i*Features+int(f)] = weight
		}
	}
	zipped := gzip.NewWriter(w)
	return errors.Join(binary.Write(zipped, binary.LittleEndian, weights), binary.Write(zipped, binary.LittleEndian, &s), zipped.Close())
}
