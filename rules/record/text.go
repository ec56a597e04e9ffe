package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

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

// Read reads a record, a board, a position, a link or a solution, as people post them.
func Read(r io.Reader) (*play.Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text := unquote(Decode(data))
	switch bare := strings.TrimSpace(text); {
	case bare == "":
		return nil, errors.New("the text is empty: there is no record or board in it")
	case holdsPosition(bare):
		return onlyPosition(text)
	}
	f, err := readFields(text)
	if newer := f.checkFormat(); newer != nil && f.isRecord() {
		return nil, newer
	}
	if !f.isWhole() || errors.Is(err, errLoose) && f["board"].text() == "" {
		// What is wrong with a record that only lacks a line is best said of the record.
		switch g, postErr := readPost(text); {
		case postErr == nil:
			if err := f.agreeWith(g); err != nil {
				return nil, err
			}
			return g, nil
		case !f.isRecord() || !errors.Is(postErr, errNoStart) && !errors.Is(postErr, errNoGame):
			return nil, postErr
		}
	}
	if err != nil {
		return nil, err
	}
	return f.position()
}

// ParseDeal reads a deal number as people write it: 11982, #11,982 or PySolFC's ms11982.
func ParseDeal(text string) (rules.Deal, error) {
	groups := words(strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "#"), "ms"))
	number := strings.Join(groups, "")
	ragged := len(groups) > 1 &&
		(len(groups[0]) > 3 || slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != 3 }))
	if ragged || !isNumber(strings.TrimPrefix(number, "-")) {
		return 0, fmt.Errorf("%.24q is not a deal number", strings.TrimSpace(text))
	}
	n, err := strconv.ParseUint(number, 10, 64)
	if err != nil || n < 1 || n > uint64(rules.MaxDeal) {
		return 0, fmt.Errorf("deal %.24s is out of range: deals are numbered 1 to %d", number, rules.MaxDeal)
	}
	return rules.Deal(n), nil
}

func atLine(n int, err error) error {
	if n == 0 || err == nil {
		return err
	}
	return fmt.Errorf("line %d: %w", n, err)
}
