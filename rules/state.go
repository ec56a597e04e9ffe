package rules

const (
	maxCards = 2 * packSize
	maxPiles = 31
)

// State is a position. Get one from [Game.Deal] or [Game.Arrange].
type State struct {
	game    *Game
	cards   [maxCards]Card      // pile after pile, buried card first
	ends    [maxPiles + 1]uint8 // the pile in slot i is cards[ends[i-1]:ends[i]]
	redeals int8
	base    Rank
}

// Status says whether a game goes on.
type Status string

// A stuck game is not won and has no legal move.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Stuck   Status = "stuck"
)

// Game returns the rules that s is played by.
func (s *State) Game() *Game { return s.game }

// Redeals returns the number of redeals left, or [NoLimit].
func (s *State) Redeals() int { return int(s.redeals) }

// Base returns the rank that starts a foundation.
func (s *State) Base() Rank { return s.base }

// Cards returns a pile, buried card first, or nil if the game has no such
// pile. The slice is a view of s: it must not be written to, and it changes
// with the next move.
func (s *State) Cards(p Pile) []Card {
	i := s.game.slots[p]
	if i == 0 {
		return nil
	}
	return s.cards[s.ends[i-1]:s.ends[i]:s.ends[i]]
}

// Top returns the uncovered card of a pile, or 0 if it is empty.
func (s *State) Top(p Pile) Card {
	if i := s.game.slots[p]; i != 0 && s.ends[i-1] != s.ends[i] {
		return s.cards[s.ends[i]-1]
	}
	return 0
}

// Status says whether the game is won, stuck or still being played.
func (s *State) Status() Status {
	var room [64]Move
	switch {
	case s.won():
		return Won
	case len(s.Legal(room[:0])) == 0:
		return Stuck
	}
	return Playing
}

func (s *State) won() bool {
	for i := range s.game.piles {
		kind := s.game.piles[i].kind
		counts := kind == Tableau || kind == Place || !s.game.clears && kind != Foundation && kind != Index
		if counts && s.ends[i] != s.ends[i+1] {
			return false
		}
	}
	return true
}

// empty counts the empty piles of a kind.
func (s *State) empty(kind Kind) int {
	n := 0
	for i := range s.game.ofKind[kind].all {
		if s.ends[i] == s.ends[i+1] {
			n++
		}
	}
	return n
}

func turnDown(cards []Card) {
	for i := range cards {
		cards[i] |= faceDown
	}
}
