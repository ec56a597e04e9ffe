package scenes

import (
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/solver"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// advice is the coach's part in the present position.
type advice struct {
	asked    command // hint, askVerdict, rewind or showMe; else noCommand
	answer   *coach.Answer
	told     bool    // the answer has been given
	rewound  *banner // what the way back found
	deadEnd  bool
	quiet    bool // the player has dismissed the banner
	paused   bool // of showMe
	nextStep time.Duration
}

func (p *playScene) ask(c command) {
	p.paused = c == showMe && p.asked == showMe && !p.paused
	p.asked, p.told, p.rewound, p.quiet, p.intro = c, false, nil, false, false
	p.table.Cancel()
	p.table.Show(rules.Move{}, table.Unmarked)
	p.dismissToast()
}

// assist notes that the coach has helped.
func (p *playScene) assist() {
	p.stale = true
	if !p.game.Assisted {
		p.game.Assisted = true
		p.profile.Save(p.game)
	}
}

// consult polls the coach for whatever is wanted of it.
func (p *playScene) consult() {
	if p.status == rules.Won {
		return
	}
	if !p.deadEnd && p.status == rules.Playing && p.coach.DeadEnd(*p.game.State()) {
		p.deadEnd, p.stale = true, true
		p.say("No useful moves are left.")
	}
	if p.asked == rewind {
		if way, done := p.coach.Rewind(p.game); done {
			p.goBack(way)
		}
		return
	}
	if p.answer == nil && (p.asked != noCommand || p.settings.On(profile.Verdict)) {
		if answer, ready := p.coach.Ask(*p.game.State()); ready {
			p.answer = new(answer)
			p.assist()
		}
	}
	if p.answer != nil && p.asked != noCommand && !p.told {
		p.told, p.stale = true, true
		p.say(p.adviceBanner().spoken())
		if p.asked == hint && len(p.answer.Line) > 0 {
			p.table.Show(p.answer.Line[0], table.Hinted)
		}
	}
	if p.showing() && !p.paused && p.table.Settled() {
		if p.now >= p.nextStep {
			p.step()
		}
		p.wakeIn(p.nextStep - p.now)
	}
}

// hinted returns the moves that playing the hint would make, if one is on show.
func (p *playScene) hinted() []rules.Move {
	if p.asked != hint || !p.told || len(p.answer.Line) == 0 {
		return nil
	}
	return p.answer.Turn(*p.game.State())
}

func (p *playScene) showing() bool {
	return p.asked == showMe && p.answer != nil && p.answer.Verdict == solver.Won
}

// step plays the solver's next turn for the player to watch.
func (p *playScene) step() {
	paused, line := p.paused, p.answer.Turn(*p.game.State())
	rest := coach.Answer{Verdict: solver.Won, Line: p.answer.Line[len(line):]}
	p.playLine(line)
	if p.status != rules.Won {
		beat := time.Duration(float64(480*time.Millisecond) * max(0.7, p.pace()))
		p.advice = advice{asked: showMe, answer: &rest, told: true, paused: paused, nextStep: p.now + beat}
	}
	p.moving = true
}

func (p *playScene) goBack(way coach.Rewind) {
	b := banner{buttons: []ui.Button{p.brief(restart), primary(p.button(newDeal))}}
	switch line := p.game.Line(); {
	case !way.Found:
		b.title = [...]string{
			coach.Unproved: "No winnable position was found", coach.TheMove: "This deal could never be won",
			coach.TheTurn: "This deal was lost once its first cards had gone home",
		}[way.Blame]
	case way.Cursor == len(line):
		b = banner{title: "This position can still be won", buttons: []ui.Button{primary(p.button(hint))}}
	default:
		p.change(func() { p.game.Seek(way.Cursor) })
		p.table.Show(line[way.Cursor], table.Mistaken)
		b.buttons = []ui.Button{p.button(redo), primary(p.button(hint))}
		b.title = [...]string{
			coach.Unproved: "No win was found after this move", coach.TheMove: "This move lost the game",
			coach.TheTurn: "This move and its auto-play lost the game",
		}[way.Blame]
		b.text = "You played: " + table.Tell(p.game.State(), line[way.Cursor]) + ". Before that, it can still be won."
		p.moving = true
	}
	p.asked, p.rewound = noCommand, &b
	p.assist()
	p.say(b.spoken())
}

func (p *playScene) hasHiddenCards() bool {
	return slices.ContainsFunc(p.game.Rules().Piles(), func(pile rules.Pile) bool {
		return slices.ContainsFunc(p.game.State().Cards(pile), func(c rules.Card) bool { return !c.FaceUp() })
	})
}

var verdicts = map[solver.Verdict]struct{ short, long string }{
	solver.Won:     {"Winnable", "Yes, this game can still be won"},
	solver.Lost:    {"Lost", "This game can no longer be won"},
	solver.Unknown: {"Not sure", "Not sure: no win was found"},
}

func (p *playScene) liveVerdict() string {
	if !p.settings.On(profile.Verdict) || p.status == rules.Won {
		return ""
	}
	if p.answer == nil {
		return "Thinking…"
	}
	text := verdicts[p.answer.Verdict].short
	if p.hasHiddenCards() {
		text += " (all cards seen)"
	}
	return text
}

// adviceBanner answers what the player has asked.
func (p *playScene) adviceBanner() banner {
	if p.answer == nil || p.asked == rewind {
		return banner{title: "Thinking…"}
	}
	s, won := p.game.State(), p.answer.Verdict == solver.Won
	outlook := verdicts[p.answer.Verdict].long
	switch {
	case p.showing():
		return p.showBanner()
	case p.asked == hint && len(p.answer.Line) == 0:
		return banner{title: "Nothing useful is left", buttons: p.waysOut()}
	case p.asked == hint:
		b := banner{title: sentence(table.Tell(s, p.answer.Line[0])), text: p.answer.Reason(*s), do: func() { p.playLine(p.hinted()) }}
		if p.answer.Verdict == solver.Lost {
			b.text = outlook + "; this looks the most promising"
		} else if !won {
			b.text = "no win is known; this looks the most promising"
		}
		return b
	}
	b := banner{title: outlook, buttons: p.waysOut()}
	if won {
		b.buttons = []ui.Button{p.button(showMe), primary(p.button(hint))}
	}
	if p.hasHiddenCards() {
		b.text = "The coach can see the hidden cards."
	}
	return b
}

func (p *playScene) showBanner() banner {
	pause := ui.Button{Label: "Pause", Icon: assets.IconPause, Do: func() { p.paused = !p.paused }}
	if p.paused {
		pause.Label, pause.Icon = "Play", assets.IconPlay
	}
	step := ui.Button{Label: "Step", Icon: assets.IconStep, Do: func() {
		p.paused = true
		p.step()
	}}
	return banner{
		title: "The solver is playing", steady: true,
		buttons: []ui.Button{pause, step, {Label: "Take over", Do: func() { p.dismissBanner() }}},
	}
}

func (p *playScene) waysOut() []ui.Button {
	if p.game.Hole > 0 {
		return []ui.Button{p.button(undo), primary(p.button(scorecard))}
	}
	return []ui.Button{p.button(undo), p.brief(rewind), primary(p.button(newDeal))}
}
