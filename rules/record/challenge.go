package record

import (
	"strings"

	"solitaire/assets/msg"
)

// ChallengePrefix starts the link of a friend's challenge, which package challenge reads.
const ChallengePrefix = "challenge/"

// IsChallenge refuses a text that holds a challenge. Read as a game, it would give the friend's moves away.
type IsChallenge struct {
	Link string // It is followed by the rest of the text, since a line break may not be its end.
	error
}

// Unwrap returns the error that words the refusal.
func (c *IsChallenge) Unwrap() error { return c.error }

var unwrapLink = strings.NewReplacer("\n", "", "%23", "#", "%2F", "/", "%2f", "/")

// RefuseChallenge returns an [IsChallenge] for the first challenge in a text, or nil if it has none.
func RefuseChallenge(text string) error {
	text = strings.TrimSpace(unwrapLink.Replace(text))
	link, found := strings.CutPrefix(text, ChallengePrefix)
	if !found {
		_, link, found = strings.Cut(text, "#"+ChallengePrefix)
	}
	if !found {
		return nil
	}
	return &IsChallenge{ChallengePrefix + link, msg.Of("challenge.onlyToPlay").Err()}
}
