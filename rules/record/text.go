package record

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"solitaire/rules"
	"solitaire/rules/play"
)

// The limits on text from outside.
const (
	MaxBytes = 1 << 20
	maxMoves = 100_000
)

// ErrTooLarge refuses text of more than [MaxBytes].
var ErrTooLarge = errors.New("the text is over the limit of 1 MiB")

// Read reads a record, a FreeCell board, a position or a link, as people write them.
func Read(r io.Reader) (*play.Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text := Decode(data)
	switch bare := strings.TrimSpace(text); {
	case bare == "":
		return nil, errors.New("the text is empty: there is no record or board in it")
	case strings.Contains(bare, `"piles"`):
		return firstPosition(text)
	case strings.Contains(bare, "#") && !strings.ContainsFunc(bare, unicode.IsSpace):
		_, link, _ := strings.Cut(bare, "#")
		return ReadLink(link)
	}
	if f, err := readFields(text); f.isRecord() {
		if err := cmp.Or(f.checkFormat(), err); err != nil {
			return nil, err
		}
		return f.position()
	}
	freeCell, err := rules.Find("freecell")
	if err != nil {
		return nil, err
	}
	return readBoard(freeCell, text)
}

var typography = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\ufe0f", "",
	"–", "-", "—", "-", "−", "-", "×", "x", "：", ":", "\u0096", "-")

// Decode turns text as any editor saves it into plain UTF-8 lines.
func Decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	}
	if order == nil && utf8.Valid(data) {
		return typography.Replace(string(data))
	}
	units := make([]uint16, 0, len(data))
	for i, b := range data {
		if order == nil {
			units = append(units, uint16(b)) // an old Windows code page, near enough
		} else if i%2 == 1 {
			units = append(units, order.Uint16(data[i-1:]))
		}
	}
	return typography.Replace(string(utf16.Decode(units)))
}

// words splits at spaces, commas and semicolons.
func words(text string) []string { return strings.Fields(separators.Replace(text)) }

var separators = strings.NewReplacer(",", " ", ";", " ")

// ParseDeal reads a deal number as people write it: 11982 or #11,982.
func ParseDeal(text string) (rules.Deal, error) {
	groups := words(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	digits := strings.Join(groups, "")
	ragged := len(groups) > 1 &&
		(len(groups[0]) > 3 || slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != 3 }))
	if unsigned := strings.TrimPrefix(digits, "-"); ragged || unsigned == "" || strings.Trim(unsigned, "0123456789") != "" {
		return 0, fmt.Errorf("%.24q is not a deal number", strings.TrimSpace(text))
	}
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || n < 1 || n > uint64(rules.MaxDeal) {
		return 0, fmt.Errorf("deal %.24s is out of range: deals are numbered 1 to %d", digits, rules.MaxDeal)
	}
	return rules.Deal(n), nil
}

func atLine(n int, err error) error {
	if n == 0 || err == nil {
		return err
	}
	return fmt.Errorf("line %d: %w", n, err)
}
