package scenes

import (
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// playScene joins a session to a table, one way round:
//
//	event → table's intent → session → outcome → table
//
// Its other files are its input, its bars, its clock, its banner and its lesson.
type playScene struct {
	nav      navigator
	lobby    session.Lobby
	settings *profile.Settings
	frame    *frame
	voice    *voice
	exchange Exchange

	session *session.Session
	table   *table.Table
	regions table.Regions

	ending        ending
	keysExplained bool
	banner        placedBanner
	refused       rules.Move // which the toast speaks of
	clock         clock
	dayName       string        // of a day's deal, or ""
	namedFor      [2]record.Day // that day, and today
}

// ending is how far the end of a game has been shown.
type ending uint8

const (
	nothingToShow ending = iota
	cardsFlying
	cardsDancing
)

func newPlayScene(nav navigator, lobby session.Lobby, s *session.Session, f *frame, v *voice, exchange Exchange) *playScene {
	p := &playScene{nav: nav, lobby: lobby, settings: lobby.Profile.Settings(), frame: f, voice: v, exchange: exchange, session: s}
	p.regions = p.divide()
	g := s.Game()
	first := *g.State()
	if s.JustDealt {
		first = g.At(0)
	}
	p.table = table.New(&first, p.regions.View, f.now)
	p.table.Pace = f.pace
	if s.JustDealt {
		p.table.Deal(g.Trail(0))
	}
	p.nameDay()
	v.say(p.dayName)
	v.say(g.Title() + ". Arrow keys move over the table; question mark lists the keys.")
	if b := s.Banner(); b.Topic == session.Teaching {
		v.say(b.Speech())
	}
	return p
}

func (p *playScene) divide() table.Regions {
	regions := table.Divide(p.frame.screen, p.frame.scale, p.settings.On(profile.Mirror))
	regions.AlwaysLarge = p.settings.On(profile.LargeIndex)
	if banners, _ := p.session.Lesson(); banners != nil {
		regions.Reserve(lessonSize(banners, regions.Area.W))
	}
	return regions
}

func (p *playScene) Build(page *ui.Page) {
	p.regions, p.table.Marks = p.divide(), p.session.Marks()
	p.table.Resize(p.regions.View)
	p.buildBars(page)
	deck := deckOf(p.settings)
	page.Paint(p.regions.Felt, func(c *ui.Canvas) {
		deck.Table(c, p.table.Cards, p.regions.Felt)
		if ring, ok := p.table.Keyboard.Ring(); ok && !page.Covered {
			c.FocusRing(ring, p.table.Layout().W*assets.CornerRadius)
		}
	})
	p.buildBanner(page)
}

func (p *playScene) roomFor(w, h float64) ui.Rect {
	return p.table.RoomFor(w, h, p.banner.rect, p.refused)
}

// show puts what has happened in the session on the table.
func (p *playScene) show(out session.Outcome) {
	p.frame.stale = p.frame.stale || out.Changed
	if out.Trail != nil {
		p.table.Follow(out.Trail, out.Back)
		p.voice.dismiss()
		p.ending, p.refused = nothingToShow, rules.Move{}
	}
	if out.Run > 0 {
		p.table.CountRun(out.Run)
	}
	if out.Ended {
		p.ending = cardsFlying
	}
	if out.Picked.Count > 0 {
		p.voice.sound(assets.SoundLift)
	}
	if out.Refusal.Given() {
		p.table.Cancel()
		p.table.Shake(out.Refusal.Cards)
		p.refused = out.Refusal.Move()
		p.voice.refuse(out.Refusal.String())
	}
	if out.Notice != "" {
		p.voice.notify(out.Notice)
	}
	p.voice.say(out.Speech)
}

func (p *playScene) Update(page *ui.Page) {
	f, spread := p.frame, p.table.Spreading()
	p.show(p.session.CatchUp())
	p.runClock(!f.hidden && !page.Covered)
	p.nameDay()
	p.table.Pace = f.pace
	p.table.Update(f.now)
	if !page.Covered && !spread { // either would hide the answer, and Show me's controls
		p.show(p.session.Poll())
	}
	if !p.session.Thinking() {
		f.holdUntil = 0
	}
	if p.session.Running() {
		beat := time.Duration(float64(480*time.Millisecond) * max(0.7, f.pace))
		out, wait := p.session.Show(f.elapsed, beat, p.table.Settled())
		p.show(out)
		f.wakeIn(wait)
	}
	p.showEnding()
	f.moving = p.table.Update(f.now) || f.moving
	f.stale = f.stale || spread != p.table.Spreading()
	p.voice.sound(p.table.TakeSound())
}

func (p *playScene) showEnding() {
	if p.ending == cardsFlying && p.table.Settled() {
		p.ending, p.frame.stale = cardsDancing, true
		if p.session.Status() == rules.Won {
			p.voice.sound(assets.SoundWin)
			p.table.Celebrate()
			p.voice.say("You won!")
		}
	}
	if p.ending == cardsDancing && !p.table.Celebrating() {
		p.nav.push(p.summary())
	}
}

// summary returns the dialog that sums up a win, or a round so far.
func (p *playScene) summary() Scene {
	if p.session.Game().Round.Hole() > 0 {
		return newScorecardScene(p.nav, p.lobby.Profile, p.session.Attempt())
	}
	return newWinScene(p.nav, p.lobby, p.frame, p.session.Attempt())
}

func (p *playScene) action(c command) action {
	if asked := commands[c].inSession; asked != session.NoCommand {
		return action{func() { p.do(asked) }, !p.session.Can(asked)}
	}
	g, nav, lobby := p.session.Game(), p.nav, p.lobby
	switch c {
	case spreadPile:
		return onlyIf(p.table.Keyboard.Readable() != 0, p.toggleSpread)
	case reviewGame:
		ended := p.session.Status() != rules.Playing || p.session.Banner().Topic == session.NoWayOn
		return reviewAction(nav, lobby, p.frame, p.voice, p.session.Attempt(), ended)
	case newDeal:
		return p.dealAnother()
	case chooseDeal:
		return always(func() { nav.push(newDealScene(nav, lobby, g.Rules())) })
	case dealByNumber:
		return always(func() { nav.push(newNumberScene(nav, lobby, g.Rules())) })
	case previousGame:
		previous := lobby.Profile.Previous(g.Rules())
		return onlyIf(previous != nil, func() { nav.play(lobby.Resume(previous)) })
	case scorecard:
		return onlyIf(g.Round.Hole() > 0 || g.Won(), func() { nav.push(p.summary()) })
	case nextHole:
		return onlyIf(g.HasNextHole(), func() { nav.play(lobby.NextHole(p.session.Attempt())) })
	case newRound:
		return onlyIf(g.Round.Hole() > 0 && g.Over(), func() { nav.play(lobby.Round(g.Rules())) })
	case copyGame:
		return always(func() { p.exchange.Copy(record.Write(g)) })
	case copyBoard:
		return onlyIf(record.HasBoard(g.Rules()), func() { p.exchange.Copy(record.Board(g.State())) })
	case shareGame:
		return onlyIf(p.exchange.Share != nil, func() { p.exchange.Share(record.Link(g)) })
	case openMore:
		return always(func() { nav.push(newMoreScene(nav)) })
	case openHelp:
		return always(func() { nav.push(newHelpScene(nav, g.Rules())) })
	case takeLesson:
		return always(func() { nav.teach(g.Rules()) })
	default:
		return action{}
	}
}

const quickAnswer = 150 * time.Millisecond

func (p *playScene) do(c session.Command) {
	p.table.Cancel()
	p.voice.dismiss()
	p.show(p.session.Do(c))
	// Most answers come at once, and "Thinking…" would only flash up and delay them.
	if p.session.Thinking() {
		p.frame.holdUntil = p.frame.now + quickAnswer
	}
}

// dealAnother is what N does. It never leaves a round, and never gives up a hole unasked.
func (p *playScene) dealAnother() action {
	switch g := p.session.Game(); {
	case p.session.Attempt().Kind == record.Lesson: // whose rule set may not be the player's own
		own, _ := p.settings.RuleSet(g.Rules().Family())
		return always(func() { p.nav.play(p.lobby.Deal(own)) })
	case g.Round.Hole() == 0:
		return always(func() { p.nav.play(p.lobby.Deal(g.Rules())) })
	case p.session.Status() == rules.Playing:
		return p.action(scorecard)
	default:
		return p.action(wayOn(g))
	}
}

func (p *playScene) toggleSpread() {
	was := p.table.Spreading()
	p.letGo()
	if !was {
		p.show(p.session.Act(p.table.Keyboard.Spread()))
	}
}

// letGo gives up any drag, look or selection, and reports whether there was one.
func (p *playScene) letGo() bool {
	selected := p.session.Deselect()
	return p.table.Cancel() || selected
}
