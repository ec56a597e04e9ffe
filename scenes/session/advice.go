package session

import (
	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/solver"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
)

// The banners in which the coach answers.

// on adds that a banner rests on hidden cards, if it does.
func (b Banner) on(basis basis) Banner {
	if basis == peeking {
		b.Text = msg.Sentences(b.Text, msg.Of("coach.peeking"))
	}
	return b
}

// nothingFound does not say that the game is lost, since that has not been proved.
var nothingFound = Banner{NothingFound, msg.Of("coach.nothingFound"), msg.Of("coach.mayGoOn")}

func (o opinion) hintBanner(s *rules.State) Banner {
	var outlook msg.Message
	switch {
	case len(o.Line) == 0 && o.Verdict == solver.Lost:
		return titled(NoWayOn, "coach.nothingLeft").on(o.basis)
	case len(o.Line) == 0:
		return nothingFound.on(o.basis)
	case o.Verdict == solver.Lost:
		outlook = msg.Of("hint.lost")
	case o.Verdict == solver.Unknown && o.basis != seenCards:
		outlook = msg.Of("hint.noWinKnown")
	}
	return Banner{HintGiven, wording.Move(s, o.Line[0]), msg.Sentences(outlook, o.reason.Message())}.on(o.basis)
}

// estimate reports whether an opinion is a chance, rather than a verdict.
func (o opinion) estimate() bool { return o.basis == seenCards && o.Verdict == solver.Unknown }

// verdictBanner is told whether the deal was dealt as winnable, which no chance allows for.
func (o opinion) verdictBanner(winnable bool) Banner {
	chance := msg.Of("verdict.chance").With("chance", o.chance.Message())
	switch {
	case o.estimate() && len(o.Line) == 0:
		return nothingFound
	case o.estimate() && winnable:
		return Banner{Odds, chance, msg.Of("verdict.chanceOfWinnable")}
	case o.estimate():
		return Banner{Odds, chance, msg.Of("verdict.chanceOfAny")}
	case o.Verdict == solver.Won:
		return titled(Winnable, "verdict.won").on(o.basis)
	case o.Verdict == solver.Lost:
		return titled(NoWayOn, "verdict.lost").on(o.basis)
	}
	return titled(NothingFound, "verdict.unknown").on(o.basis)
}

func (s *Session) wantsVerdict() bool {
	return s.profile.Settings().On(profile.Verdict) && !s.dialogue.guiding()
}

var shortVerdicts = map[solver.Verdict]msg.Key{solver.Won: "live.won", solver.Lost: "live.lost", solver.Unknown: "live.unknown"}

// LiveVerdict returns the verdict for the status line, or the zero message if none is wanted.
func (s *Session) LiveVerdict() msg.Message {
	switch o := s.verdict; {
	case !s.wantsVerdict() || s.status == rules.Won:
		return msg.Message{}
	case o == nil:
		return msg.Of("coach.thinking")
	case o.estimate() && len(o.Line) > 0:
		return msg.Of("live.chance").With("chance", o.chance.Message())
	case o.basis == peeking:
		return msg.Of("live.peeking").With("verdict", msg.Of(shortVerdicts[o.Verdict]))
	default:
		return msg.Of(shortVerdicts[o.Verdict])
	}
}

func (s *Session) showBanner() Banner {
	switch d := s.dialogue; {
	case d.watching && d.phase == paused:
		return titled(Showing, "show.solutionPaused")
	case d.watching:
		return titled(Showing, "show.solutionPlays")
	case d.phase == paused:
		return titled(Showing, "show.solverPaused").on(s.basisFor(ShowMe))
	}
	return titled(Showing, "show.solverPlays").on(s.basisFor(ShowMe))
}

func rewindBanner(s *rules.State, way coach.Rewind, mistake rules.Move) Banner {
	switch {
	case !way.Found:
		titles := [...]msg.Key{coach.Unproved: "rewind.noneFound", coach.TheMove: "rewind.neverWinnable", coach.TheTurn: "rewind.lostByOpening"}
		return titled(NoWayBack, titles[way.Blame])
	case mistake == rules.Move{}:
		return titled(Winnable, "rewind.stillWinnable")
	}
	titles := [...]msg.Key{coach.Unproved: "rewind.noWinAfter", coach.TheMove: "rewind.moveLost", coach.TheTurn: "rewind.turnLost"}
	return Banner{WentBack, msg.Of(titles[way.Blame]), msg.Of("rewind.played").With("move", wording.Move(s, mistake))}
}
