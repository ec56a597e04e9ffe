package puzzle

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// Finish is [play.Finish] for a puzzle. Where the finish is usually made on request, the choice
// of a foundation is the whole puzzle. So there it waits until no such choice can lose.
func Finish(s *rules.State) []rules.Move {
	line := play.Finish(s)
	if line != nil && s.Game().Traits().Finish == rules.FinishOnRequest && !anyOrderWins(*s, newKeys(s), map[uint64]bool{}) {
		return nil
	}
	return line
}

// anyOrderWins reports whether sending cards home wins however it is done. It gives up on a large position.
func anyOrderWins(s rules.State, keys *keys, seen map[uint64]bool) bool {
	const most = 1000 // positions, since it runs between two frames
	key := keys.of(&s)
	if seen[key] {
		return true
	}
	seen[key] = true
	moves := slices.DeleteFunc(s.Legal(nil), func(m rules.Move) bool { return m.To.Kind() != rules.Foundation })
	if len(moves) == 0 {
		return s.Status() == rules.Won
	}
	return len(seen) < most && !slices.ContainsFunc(moves, func(m rules.Move) bool { return !anyOrderWins(*play.After(s, m), keys, seen) })
}
