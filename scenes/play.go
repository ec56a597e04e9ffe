package scenes

import (
	"fmt"
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// playScene is a game on the table. It is the table's [table.Listener].
type playScene struct {
	*App
	game  *play.Game
	table *table.Table
	page  *ui.Page
	frame table.Frame

	// Of the present position.
	status rules.Status
	finish []rules.Move
	advice

	ending     ending
	intro      bool // the first time at this game
	keyed      bool // the keyboard has been explained
	bannerRect ui.Rect
	steadied   bool // the banner is one that keeps its place
	seconds    int
	clock      string
	clockRect  ui.Rect
}

// ending is how far the end of a game has been shown.
type ending uint8

const (
	nothingToShow ending = iota
	cardsFlying
	cardsDancing
)

// sit puts one of the profile's games on the table.
func (a *App) sit(g *play.Game) {
	dealAgain := a.play != nil && a.play.game.Rules() == g.Rules()
	_, known := a.settings.RuleSet(g.Rules().Family())
	a.leave()
	p := &playScene{App: a, game: g, frame: a.divide(), intro: !known, seconds: -1}
	p.lay(*g.State())
	l := &layer{build: p.build, input: p.input}
	a.play, p.page = p, &l.Page
	a.show(l, g.Rules())
	if dealAgain {
		l.since -= transition // the deal itself is the transition
	}
	a.profile.SaveSettings()
	a.locate()
	a.say(g.Title() + ". Arrow keys move over the table; question mark lists the keys.")
	p.review()
	if a.settings.Choice[profile.Dealing] == profile.Winnable {
		a.coach.Scout(g.Rules())
	}
}

// lay puts a position on a fresh table.
func (p *playScene) lay(s rules.State) {
	p.table = table.New(&s, p.frame.View, p)
	p.table.Update(p.now)
	p.table.Pace = p.pace()
}

// dealOut shows the deal, and then its auto-play.
func (p *playScene) dealOut() {
	p.lay(p.game.At(0))
	p.table.Deal()
	p.table.Then(p.game.Trail(0))
}

// review takes stock of a new position.
func (p *playScene) review() {
	p.status, p.finish, p.stale = p.game.State().Status(), play.Finish(p.game.State()), true
	p.advice, p.ending = advice{}, nothingToShow
}

// change makes a change to the game, then saves and shows it.
func (p *playScene) change(do func()) {
	from, before := p.game.Cursor(), *p.game.State()
	do()
	p.profile.Save(p.game)
	p.table.Follow(p.game.Trail(from), p.game.Cursor() < from)
	p.coach.Cancel()
	p.dismissToast()
	p.intro = false
	p.review()
	if p.game.Cursor() < from {
		p.say(fmt.Sprintf("Back to move %d", len(p.game.Turns())))
		return
	}
	p.say(table.Narrate(before, p.game.Line()[from:]))
	if p.status == rules.Won || p.status == rules.Stuck && p.game.Hole > 0 {
		p.ending = cardsFlying
	} else if p.status == rules.Stuck {
		p.say("No moves are left.")
	}
}

// Move makes the player's move. A hinted one is followed by the hint's own line.
func (p *playScene) Move(m rules.Move) {
	if line := p.hinted(); line != nil && line[0] == m {
		p.playLine(line)
		return
	}
	p.change(func() {
		if err := p.game.Play(m, p.autoPlay()); err != nil {
			p.Refuse(err.Error())
		}
	})
}

func (p *playScene) playLine(line []rules.Move) { p.change(func() { p.game.PlayLine(line) }) }

// SendHome finishes the game if it can, or else sends home every card that fits.
func (p *playScene) SendHome() {
	switch line := p.game.Homeward(); {
	case p.finish != nil:
		p.playLine(p.finish)
	case line != nil:
		p.playLine(line)
	case p.status != rules.Playing || !play.BySuit(p.game.Rules()):
	case slices.ContainsFunc(p.game.State().Legal(nil), func(m rules.Move) bool { return m.To.Kind() == rules.Foundation }):
		p.Refuse("twins want the same place, so the choice is yours")
	default:
		p.Refuse("no card fits a foundation now")
	}
}

func (p *playScene) Refuse(why string) {
	p.sound(assets.SoundRefuse)
	p.notify(why)
}

func (p *playScene) Sound(s assets.Sound) { p.sound(s) }
func (p *playScene) Say(text string)      { p.say(text) }

// interrupt clears the way for a dialog.
func (p *playScene) interrupt() {
	p.table.Cancel()
	p.table.Skip()
	p.paused, p.ending = true, nothingToShow
}

func (p *playScene) update(elapsed time.Duration) {
	p.table.Pace, p.table.TapSelects = p.pace(), p.settings.On(profile.TapSelects)
	p.runClock(elapsed)
	p.moving = p.table.Update(p.now) || p.moving
	if len(p.layers) == 1 {
		p.consult()
	}
	if p.ending == cardsFlying && p.table.Settled() {
		p.ending, p.stale = cardsDancing, true
		if p.status == rules.Won {
			p.sound(assets.SoundWin)
			p.table.Celebrate()
			p.say("You won!")
		}
	}
	if p.ending == cardsDancing && !p.table.Celebrating() {
		p.push(p.endScene())
	}
}

// runClock counts the time for which the table is in view.
func (p *playScene) runClock(elapsed time.Duration) {
	running := !p.hidden && len(p.layers) == 1 && p.game.Started() && p.status != rules.Won
	if running {
		p.game.Tick(elapsed)
	}
	if !p.settings.On(profile.Clock) {
		return
	}
	if running {
		p.wakeIn(time.Second - p.game.Elapsed%time.Second)
	}
	if seconds := int(p.game.Elapsed / time.Second); seconds != p.seconds {
		p.seconds, p.clock = seconds, clockText(seconds)
		if p.damage.W == 0 {
			p.damage = p.clockRect
		}
	}
}

func clockText(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
