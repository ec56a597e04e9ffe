// Package challenge is a game that one player sends to another, who plays the same deal:
// the link that carries it, and the comparison of the two games. It draws nothing.
package challenge

import (
	"strings"
	"time"
	"unicode"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
)

// Challenge is a game of a numbered deal, as its player sends it.
type Challenge struct {
	*play.Game
	Name string // It may be empty.

	origin uint64 // tells the sender's attempt from any other at the same deal
}

// Of returns the challenge of an attempt as it stands. Later play leaves it alone.
func Of(s record.Saved, name string) Challenge {
	return Challenge{s.Clone(), CleanName(name), originOf(s)}
}

// originOf keeps only the end of the time at which a game was dealt, so that a link does not tell when it was played.
func originOf(s record.Saved) uint64 { return uint64(s.Dealt.UnixMilli()) % (1 << 21) }

// IsFrom reports whether the challenge was made of this attempt, even if that has been played on since.
func (c Challenge) IsFrom(s record.Saved) bool {
	return s.Counts() && c.SameStart(s.Game) && c.origin == originOf(s)
}

// MaxName is the most characters in a name.
const MaxName = 20

// CleanName makes a name safe to show inside a sentence. It is one short line, with no
// character that is invisible, is a control, or changes the direction of the text after it.
func CleanName(name string) string {
	const nonJoiner, joiner = '\u200c', '\u200d' // Persian, Indic scripts and emoji are spelt with these.
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == nonJoiner || r == joiner:
		case r == unicode.ReplacementChar || !unicode.IsGraphic(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			return -1
		}
		return r
	}, name)
	letters := []rune(strings.Join(strings.Fields(name), " "))
	name = strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return ""
	}
	return name
}

// Result is what a game came to.
type Result struct {
	Won, Assisted             bool
	Seconds, Moves, CardsLeft int
}

// ResultOf returns the result of a game as it stands.
func ResultOf(g *play.Game) Result {
	r := Result{Won: g.Won(), Assisted: g.Assisted, Seconds: int(g.Elapsed / time.Second), Moves: len(g.Turns())}
	kinds := []rules.Kind{rules.Tableau, rules.Place}
	if !g.Rules().Traits().Clears {
		kinds = append(kinds, rules.Cell, rules.Stock, rules.Hand, rules.Waste)
	}
	for _, p := range g.Rules().Piles(kinds...) {
		r.CardsLeft += len(g.State().Cards(p))
	}
	return r
}

// Side is one of the two players, or neither.
type Side uint8

// The sides. The first two index a pair.
const (
	Player Side = iota
	Friend
	Neither
)

// Ground is what puts one result ahead of another.
type Ground uint8

// The grounds, the weightiest first.
const (
	OnlyWin Ground = iota
	FewerCards
	NoHelp
	LessTime
	Level
)

// Leader returns who has the better result, and why. Time counts only between wins.
func Leader(results [2]Result) (Side, Ground) {
	own, theirs := results[Player], results[Friend]
	playerIf := func(ahead bool) Side {
		if ahead {
			return Player
		}
		return Friend
	}
	switch {
	case own.Won != theirs.Won:
		return playerIf(own.Won), OnlyWin
	case own.CardsLeft != theirs.CardsLeft:
		return playerIf(own.CardsLeft < theirs.CardsLeft), FewerCards
	case own.Won && own.Assisted != theirs.Assisted:
		return playerIf(theirs.Assisted), NoHelp
	case own.Won && own.Seconds != theirs.Seconds:
		return playerIf(own.Seconds < theirs.Seconds), LessTime
	}
	return Neither, Level
}
