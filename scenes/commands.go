package scenes

import (
	"slices"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/ui"
)

// command is something that the player can ask for, by button or by key.
type command uint8

const (
	noCommand command = iota
	undo
	redo
	turnHand
	sendHome
	spreadPile
	hint
	askVerdict
	rewind
	showMe
	newDeal
	chooseDeal
	dealByNumber
	restart
	previousGame
	scorecard
	copyGame
	copyBoard
	pasteGame
	shareGame
	openMore
	openMenu
	openHelp
	openKeys
	openStats
	openSettings
	fullScreen
	allCommands
)

var commands = [allCommands]struct {
	label, short string // short is for the toolbar
	icon         assets.Icon
	keys         []string
	anywhere     bool // its key works in dialogs too
}{
	undo:         {label: "Undo", icon: assets.IconUndo, keys: []string{"U", "Ctrl+Z"}},
	redo:         {label: "Redo", icon: assets.IconRedo, keys: []string{"Y", "Ctrl+Y", "Ctrl+Shift+Z"}},
	turnHand:     {label: "Turn the hand", icon: assets.IconDeal, keys: []string{"D"}},
	sendHome:     {label: "Send cards home", short: "Home", icon: assets.IconHome, keys: []string{"A"}},
	spreadPile:   {label: "Spread the waste", icon: assets.IconSpread, keys: []string{"W"}},
	hint:         {label: "Hint", icon: assets.IconHint, keys: []string{"H"}},
	askVerdict:   {label: "Can I still win?", short: "Can I win?", icon: assets.IconCoach, keys: []string{"C"}},
	rewind:       {label: "Back to the last winnable move", short: "Last winnable", icon: assets.IconRewind, keys: []string{"B"}},
	showMe:       {label: "Show me", icon: assets.IconPlay, keys: []string{"P"}},
	newDeal:      {label: "New deal", icon: assets.IconNew, keys: []string{"N"}},
	chooseDeal:   {label: "Choose a deal", short: "New", icon: assets.IconNew, keys: []string{"E"}},
	dealByNumber: {label: "Deal by number", icon: assets.IconNumber, keys: []string{"G"}},
	restart:      {label: "Restart", icon: assets.IconRestart, keys: []string{"R"}},
	previousGame: {label: "Back to the previous game", icon: assets.IconBack},
	scorecard:    {label: "Scorecard", short: "Card", icon: assets.IconFlag},
	copyGame:     {label: "Copy this game", icon: assets.IconCopy, keys: []string{"Ctrl+C"}, anywhere: true},
	copyBoard:    {label: "Copy as a board", icon: assets.IconCopy},
	pasteGame:    {label: "Paste a game", icon: assets.IconPaste, keys: []string{"Ctrl+V"}, anywhere: true},
	shareGame:    {label: "Share this position", icon: assets.IconShare},
	openMore:     {label: "More", icon: assets.IconMore, keys: []string{"M"}},
	openMenu:     {label: "Games", icon: assets.IconMenu, keys: []string{"Escape"}},
	openHelp:     {label: "How to play", short: "Rules", icon: assets.IconHelp, keys: []string{"F1"}},
	openKeys:     {label: "Keys", icon: assets.IconKeys, keys: []string{"?"}},
	openStats:    {label: "Statistics", icon: assets.IconStats, keys: []string{"S"}},
	openSettings: {label: "Settings", icon: assets.IconSettings, keys: []string{"O"}},
	fullScreen:   {label: "Full screen", icon: assets.IconFullScreen, keys: []string{"F11"}, anywhere: true},
}

func commandFor(e ui.Event) command {
	for c := range allCommands {
		if slices.Contains(commands[c].keys, chord(e)) {
			return c
		}
	}
	return noCommand
}

// button returns a command's button, which first closes any dialog that it is in.
func (a *App) button(c command) ui.Button {
	b := ui.Button{Label: commands[c].label, Icon: commands[c].icon}
	if do := a.action(c); do != nil {
		b.Do = func() {
			a.pop()
			do()
		}
	}
	return b
}

// brief is the same, with the short label.
func (a *App) brief(c command) ui.Button {
	b := a.button(c)
	if commands[c].short != "" {
		b.Label, b.Spoken = commands[c].short, b.Label
	}
	return b
}

func primary(b ui.Button) ui.Button {
	b.Primary = true
	return b
}

// action returns what a command does, or nil if it can do nothing now.
func (a *App) action(c command) func() {
	switch c {
	case pasteGame:
		return a.platform.Paste
	case fullScreen:
		return a.platform.FullScreen
	case openKeys:
		return func() { a.push(a.keysScene()) }
	case openSettings:
		return func() { a.push(a.settingsScene()) }
	case openStats:
		return func() { a.push(a.statsScene(a.settings.Open)) }
	default:
		if a.play == nil {
			return nil
		}
		do, can := a.play.action(c)
		if !can {
			return nil
		}
		return do
	}
}

func (p *playScene) action(c command) (do func(), can bool) {
	g, playing := p.game, p.status == rules.Playing
	switch c {
	case undo:
		return func() { p.change(g.Undo) }, g.CanUndo()
	case redo:
		return func() { p.change(g.Redo) }, g.CanRedo()
	case restart:
		return func() { p.change(g.Restart) }, g.CanUndo()
	case turnHand:
		return p.table.Turn, p.status != rules.Won && len(g.Rules().Piles(rules.Hand)) > 0
	case sendHome:
		return p.SendHome, p.finish != nil || playing && play.BySuit(g.Rules())
	case spreadPile:
		return p.table.Read, p.table.Readable() != 0
	case hint, showMe:
		return func() { p.ask(c) }, playing
	case askVerdict:
		return func() { p.ask(c) }, p.status != rules.Won
	case rewind:
		return func() { p.ask(c) }, p.status != rules.Won && g.CanUndo()
	case newDeal:
		return func() { p.deal(g.Rules()) }, true
	case chooseDeal:
		return func() { p.push(p.newDealScene(g.Rules())) }, true
	case dealByNumber:
		return func() { p.push(p.numberScene(g.Rules())) }, true
	case previousGame:
		return func() { p.unshelve(g.Rules()) }, p.profile.Shelved(g.Rules()) != nil
	case scorecard:
		return func() { p.push(p.scorecardScene()) }, g.Hole > 0
	case copyGame:
		return func() { p.platform.Copy(g.Record()) }, true
	case copyBoard:
		return func() { p.platform.Copy(play.Board(g.State())) }, play.HasBoard(g.Rules())
	case shareGame:
		return func() { p.platform.Share(g.Link()) }, p.platform.Share != nil
	case openMore:
		return func() { p.push(p.moreScene()) }, true
	case openHelp:
		return func() { p.push(p.helpScene(g.Rules())) }, true
	case openMenu:
		return p.showMenu, true
	default:
		return nil, false
	}
}
