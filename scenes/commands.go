package scenes

import (
	"slices"
	"strings"

	"solitaire/assets"
	"solitaire/scenes/session"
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
	showSeries
	hint
	askVerdict
	peek
	rewind
	showMe
	reviewGame
	newDeal
	chooseDeal
	dealByNumber
	restart
	previousGame
	scorecard
	nextHole
	newRound
	copyGame
	copyBoard
	pasteGame
	shareGame
	exportAll
	importAll
	openMore
	openMenu
	openLibrary
	openHelp
	takeLesson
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
	inSession    session.Command // what it asks of the game on the table, if that is all it does
	anywhere     bool            // its key works in dialogs too
	again        bool            // a double click on its button does it twice
}{
	undo:         {label: "Undo", icon: assets.IconUndo, keys: []string{"U", "Ctrl+Z"}, inSession: session.Undo, again: true},
	redo:         {label: "Redo", icon: assets.IconRedo, keys: []string{"Y", "Ctrl+Y", "Ctrl+Shift+Z"}, inSession: session.Redo, again: true},
	turnHand:     {label: "Turn the hand", icon: assets.IconDeal, keys: []string{"D"}, inSession: session.TurnHand},
	sendHome:     {label: "Play cards up to the foundations", short: "Play up", icon: assets.IconHome, keys: []string{"A"}, inSession: session.SendHome},
	spreadPile:   {label: "Spread out a pile", icon: assets.IconSpread, keys: []string{"W"}},
	showSeries:   {label: "Show the series", icon: assets.IconNumber, keys: []string{"F"}, inSession: session.ShowSeries},
	hint:         {label: "Hint", icon: assets.IconHint, keys: []string{"H"}, inSession: session.Hint},
	askVerdict:   {label: "Can I still win?", short: "Can I win?", icon: assets.IconCoach, keys: []string{"C"}, inSession: session.AskVerdict},
	peek:         {label: "Look at the hidden cards for a verdict", short: "Check the hidden cards", icon: assets.IconCoach, inSession: session.Peek},
	rewind:       {label: "Back to the last winnable move", short: "Last winnable", icon: assets.IconRewind, keys: []string{"B"}, inSession: session.Rewind},
	showMe:       {label: "Show me", icon: assets.IconPlay, keys: []string{"P"}, inSession: session.ShowMe},
	reviewGame:   {label: "Review", icon: assets.IconReview, keys: []string{"V"}},
	newDeal:      {label: "New deal", icon: assets.IconNew, keys: []string{"N"}},
	chooseDeal:   {label: "Choose a deal", short: "New", icon: assets.IconNew, keys: []string{"E"}},
	dealByNumber: {label: "Deal by number", icon: assets.IconNumber, keys: []string{"G"}},
	restart:      {label: "Restart", icon: assets.IconRestart, keys: []string{"R"}, inSession: session.Restart},
	previousGame: {label: "Back to the previous game", icon: assets.IconBack},
	scorecard:    {label: "Scorecard", short: "Scores", icon: assets.IconFlag},
	nextHole:     {label: "Next hole", icon: assets.IconFlag},
	newRound:     {label: "New round", icon: assets.IconFlag},
	copyGame:     {label: "Copy this game", icon: assets.IconCopy, keys: []string{"Ctrl+C"}, anywhere: true},
	copyBoard:    {label: "Copy as a board", icon: assets.IconCopy},
	pasteGame:    {label: "Paste a game", short: "Paste", icon: assets.IconPaste, keys: []string{"Ctrl+V"}, anywhere: true},
	shareGame:    {label: "Share this position", icon: assets.IconShare},
	exportAll:    {label: "Export everything", short: "Export", icon: assets.IconExport},
	importAll:    {label: "Import a file", short: "Import", icon: assets.IconImport},
	openMore:     {label: "More", icon: assets.IconMore, keys: []string{"M"}},
	openMenu:     {label: "Games", icon: assets.IconMenu, keys: []string{"Escape"}},
	openLibrary:  {label: "Your games", icon: assets.IconLibrary, keys: []string{"L"}},
	openHelp:     {label: "How to play", short: "Rules", icon: assets.IconHelp, keys: []string{"F1"}},
	takeLesson:   {label: "Take the one-minute lesson", icon: assets.IconPlay, keys: []string{"T"}},
	openKeys:     {label: "Keys", icon: assets.IconKeys, keys: []string{"?"}},
	openStats:    {label: "Statistics", icon: assets.IconStats, keys: []string{"S"}},
	openSettings: {label: "Settings", icon: assets.IconSettings, keys: []string{"O"}},
	fullScreen:   {label: "Full screen", icon: assets.IconFullScreen, keys: []string{"F11"}, anywhere: true},
}

// action is what a command does now. The zero action is nothing at all.
type action struct {
	do     func()
	futile bool // do would only say why not, so the key works but the button does not
}

func always(do func()) action { return action{do: do} }

func onlyIf(possible bool, do func()) action {
	if !possible {
		return action{}
	}
	return action{do: do}
}

// commandFor returns the command of a key, which is named as in the list: "Ctrl+Z".
func commandFor(e ui.Event) command {
	name := string(e.Key)
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	if e.Ctrl && e.Shift {
		name = "Shift+" + name
	}
	if e.Ctrl {
		name = "Ctrl+" + name
	}
	for c := range allCommands {
		if e.Kind == ui.KeyDown && slices.Contains(commands[c].keys, name) {
			return c
		}
	}
	return noCommand
}

// button returns a command's button, which first closes any dialog that it is in.
func button(nav navigator, c command) ui.Button {
	b := ui.Button{Label: commands[c].label, Icon: commands[c].icon, Again: commands[c].again}
	if a := nav.action(c); a.do != nil && !a.futile {
		b.Do = func() {
			nav.pop()
			a.do()
		}
	}
	return b
}

// brief is the same, with the short label.
func brief(nav navigator, c command) ui.Button {
	b := button(nav, c)
	if commands[c].short != "" {
		b.Label, b.Spoken = commands[c].short, b.Label
	}
	return b
}

func primary(b ui.Button) ui.Button {
	b.Primary = true
	return b
}
