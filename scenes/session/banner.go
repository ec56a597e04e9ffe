package session

import (
	"solitaire/rules"
	"solitaire/scenes/profile"
)

// Topic is what a banner is about, which decides its buttons.
type Topic uint8

// The topics.
const (
	NoBanner Topic = iota
	Welcome        // the rules in brief
	Thinking
	HintGiven // a tap on it plays the hint
	Winnable
	Odds    // the chance, going by the cards that have been seen
	NoWayOn // the game is stuck, lost or in doubt
	Showing
	WentBack // to before a mistake
	NoWayBack
	WinGiven
	Series   // what each counting foundation still needs
	Teaching // a step of a lesson
)

// Banner is what there is to say of the position. It follows from the state of
// the dialogue, and has none of its own.
type Banner struct {
	Topic       Topic
	Title, Text string
}

// Speech returns the banner as it is read out.
func (b Banner) Speech() string {
	if b.Topic == NoBanner {
		return ""
	}
	return b.Title + ". " + b.Text
}

// Banner returns the banner, whose topic may be [NoBanner].
func (s *Session) Banner() Banner {
	switch d := s.dialogue; d.phase {
	case dismissed:
		return Banner{}
	case teaching:
		return d.step().banner()
	case thinking:
		return Banner{Topic: Thinking, Title: thinkingWord}
	case hinting:
		return hintBanner(s.state(), d.opinion)
	case judging:
		return verdictBanner(d.opinion, s.attempt.Winnable)
	case showing, paused:
		if d.watching {
			return showBanner(d.phase == paused, true)
		}
		return showBanner(d.phase == paused, false).on(s.basisFor(ShowMe))
	case rewound:
		return rewindBanner(s.state(), d.way, d.mistake).on(s.basisFor(Rewind))
	default:
	}
	switch {
	case s.status != rules.Playing:
		return endBanner(s.game)
	case s.deadEnd:
		return Banner{Topic: NoWayOn, Title: noUsefulMoves}
	case s.dialogue.phase == welcoming:
		return welcomeBanner(s.game.Rules())
	case s.seriesWanted:
		return seriesBanner(s.state())
	}
	return Banner{}
}

func (s *Session) wantsVerdict() bool {
	return s.profile.Settings().On(profile.Verdict) && !s.dialogue.guiding()
}

// LiveVerdict returns the verdict for the status line, or "" if none is wanted.
func (s *Session) LiveVerdict() string {
	if !s.wantsVerdict() || s.status == rules.Won {
		return ""
	}
	if s.verdict == nil {
		return thinkingWord
	}
	return shortVerdict(*s.verdict)
}
