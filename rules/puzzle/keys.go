package puzzle

import (
	"solitaire/rules"
	"solitaire/rules/play"
)

// keys tells positions apart as a [play.Hasher] does, and also by how far the hand has been turned.
type keys struct {
	hasher play.Hasher
	start  play.Position
}

func newKeys(s *rules.State) *keys { return &keys{play.NewHasher(s.Game()), play.Position{State: *s}} }

func (k *keys) of(s *rules.State) uint64 {
	return k.hasher.Key(s, &k.start) + uint64(len(s.Cards(rules.Hand.Pile(0))))
}
