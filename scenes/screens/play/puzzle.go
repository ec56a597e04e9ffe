package play

import (
	"slices"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

func (p *Screen) inPuzzle() bool { return p.Session.Attempt().Kind == record.Puzzle }

func (p *Screen) offersNextPuzzle() bool { return p.inPuzzle() && p.settings.On(profile.Improving) }

// nextPuzzleButton is the button of a new deal, under the name of what that does in a puzzle.
func (p *Screen) nextPuzzleButton() ui.Button {
	b := p.Button(scene.NewDeal)
	b.Label, b.Icon = msg.Of("command.nextPuzzle"), assets.IconNext
	return b
}

// puzzleAction returns what a command does in a puzzle, where that is not what it does in a game.
func (p *Screen) puzzleAction(c *scene.Command) scene.Action {
	switch a := p.Session.Attempt(); {
	case !p.inPuzzle():
	case c == scene.NewDeal:
		return scene.OnlyIf(p.offersNextPuzzle(), func() { p.Play(p.lobby.PuzzleAfter(a)) })
	case c == scene.Restart && p.Session.Solved():
		return scene.Always(func() { p.Play(p.lobby.Replay(a)) })
	case c == scene.ReviewGame, c == scene.ShareGame, c == scene.Compare, c == scene.PreviousGame:
		return scene.Action{Do: func() { p.Voice.Refuse(msg.Of("refusal.notInAPuzzle")) }, Futile: true}
	}
	return scene.Action{}
}

func (p *Screen) puzzleButtons(topic session.Topic, onward ui.Button) (buttons []ui.Button) {
	g := p.Session.Game().Rules()
	own, played := p.settings.RuleSet(g.Family())
	switch {
	case topic == session.PuzzleSolved:
		buttons = []ui.Button{p.Button(scene.OpenMenu), p.Button(scene.OpenProgress), p.Brief(scene.OwnGame), onward}
	case topic == session.PuzzleMissed && p.Session.AsksOneMove():
		buttons = []ui.Button{p.Button(scene.Hint)}
	case topic == session.PuzzleMissed:
		buttons = []ui.Button{p.Button(scene.Hint), p.Button(scene.ShowMe)}
	case !played || own != g:
		buttons = []ui.Button{p.Brief(scene.OpenHelp)}
	}
	return slices.DeleteFunc(buttons, func(b ui.Button) bool { return b.Do == nil })
}

// puzzleTitle leaves out the number of the deal, which says nothing to the player.
func (p *Screen) puzzleTitle() msg.Message {
	a := p.Session.Attempt()
	if a.Day != 0 { // The day's label says that it is a puzzle.
		return wording.Game(a.Rules())
	}
	return msg.Join("join.facts", wording.Game(a.Rules()), scene.KindNames[a.Kind])
}

func puzzleDayName(day, today record.Day) msg.Message {
	switch {
	case day == today:
		return msg.Of("puzzle.day.today")
	case day.Date().Year() == today.Date().Year():
		return msg.Of("puzzle.day.thisYear").On(day.Date())
	}
	return msg.Of("puzzle.day.otherYear").On(day.Date())
}
