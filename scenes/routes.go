package scenes

import (
	"strings"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// router is the scenes' [navigator]. It alone knows every full screen and every
// command, and hands each scene what it needs.
type router struct {
	*stack
	platform Platform
	profile  *profile.Profile
	lobby    session.Lobby
	voice    *voice

	location Location // as the platform was last told
	notices  *noticeScene
	unsaved  bool // the player has been told that storage fails
}

func newRouter(p Platform) *router {
	f, player := &frame{}, profile.Open(p.Storage, p.Now, p.Wake)
	return &router{
		stack: &stack{frame: f}, platform: p, profile: player,
		lobby: session.Lobby{Profile: player, Coach: coach.New(p.Random, p.Wake, p.Yield), Now: p.Now},
		voice: &voice{frame: f, settings: player.Settings(), speak: p.Say, play: p.Sound},
	}
}

func (r *router) start() {
	if a := r.profile.LeftOnTable(); a != nil {
		r.play(r.lobby.Resume(a))
	} else {
		r.showMenu()
	}
}

// Play opens the game in progress under these rules, or else deals one.
func (r *router) Play(g *rules.Game) { r.play(r.lobby.Continue(g)) }

func (r *router) byTouch() bool { return r.platform.Touch() }

func (r *router) teach(g *rules.Game) { r.play(r.lobby.Lesson(g)) }

func (r *router) play(s *session.Session) {
	var last *profile.Attempt
	if len(r.layers) > 0 {
		if table, ok := r.base().(*playScene); ok {
			last = table.session.Attempt()
		}
	}
	r.voice.dismiss()
	// From one deal of a game to the next, the deal itself is the transition.
	r.show(newPlayScene(r, r.lobby, s, r.frame, r.voice, r.platform.Exchange), last == nil || last.Rules() != s.Game().Rules())
	if last != nil && last != s.Attempt() && last.Round.Hole() > 0 && last.Unfinished() {
		r.voice.notify("Your round is kept under Your games")
	}
}

// leaveFor takes any game off the table, and shows a screen that has none.
func (r *router) leaveFor(scene Scene) {
	r.lobby.Leave()
	r.voice.dismiss()
	r.show(scene, len(r.layers) > 0) // at the start, the player has waited already
}

func (r *router) showMenu() {
	r.leaveFor(newMenuScene(r, r.lobby, r.frame))
	r.voice.say("Solitaire. Arrow keys and Enter choose a game. Tab goes on to its rules.")
}

// commander is a full screen that has commands of its own.
type commander interface{ action(c command) action }

func (r *router) action(c command) action {
	if own, ok := r.base().(commander); ok {
		if a := own.action(c); a.do != nil {
			return a
		}
	}
	switch c {
	case openMenu:
		_, atMenu := r.base().(*menuScene)
		return onlyIf(!atMenu, r.showMenu)
	case openLibrary:
		return always(func() { r.leaveFor(newLibraryScene(r, r.lobby, r.frame, r.voice)) })
	case openKeys:
		return always(func() { r.push(newKeysScene(r)) })
	case openSettings:
		return always(func() { r.push(newSettingsScene(r, r.profile, r.platform.Calm)) })
	case openStats:
		return always(func() { r.push(newStatsScene(r, r.lobby)) })
	case pasteGame:
		return always(r.platform.Paste)
	case exportAll:
		return always(r.exportAll)
	case importAll:
		return always(r.platform.Import)
	case fullScreen:
		return always(r.platform.FullScreen)
	default:
		return action{}
	}
}

// route acts on an event that no scene had a use for.
func (r *router) route(e ui.Event) {
	switch c := commandFor(e); {
	case e.Kind == ui.Import, e.Kind == ui.Open && profile.IsExport(e.Text):
		r.importAll(e)
	case e.Kind == ui.Open:
		r.openText(e.Text)
	case e.Kind == ui.Visit:
		r.visit(e.Text)
	case e.Kind == ui.Notice:
		r.voice.notify(e.Text + e.Body.String())
	case e.Kind == ui.Message:
		title, text, _ := strings.Cut(e.Text, "\n")
		r.push(newMessageScene(r, title+e.Title.String(), text+e.Body.String()))
	case e.Kind == ui.KeyDown && e.Key == ui.Escape && r.hasDialog():
		r.pop()
	case !r.hasDialog() || commands[c].anywhere:
		if do := r.action(c).do; do != nil {
			do()
		}
	}
}

// locate tells the platform where the player is, if that has changed.
func (r *router) locate() {
	_, atMenu := r.top().scene.(*menuScene)
	here := Location{Title: "Solitaire", AwayFromMenu: !atMenu}
	if a := r.profile.OnTable(); a != nil {
		here.Title, here.Address = a.Title()+" – Solitaire", record.Address(a.Game)
	}
	if here != r.location {
		r.location = here
		r.platform.Locate(here)
	}
}

// watchStorage passes on the profile's news.
func (r *router) watchStorage() {
	if r.profile.Behind() {
		r.profile.Refresh()
		r.frame.stale = true
	}
	// A link or a paste takes the dialog away unread, and then it comes back.
	if len(r.profile.Notices()) > 0 && (r.notices == nil || !r.has(r.notices)) {
		r.notices = newNoticeScene(r, r.profile)
		r.push(r.notices)
	}
	if err := r.profile.Failure(); r.unsaved != (err != nil) {
		r.unsaved, r.frame.stale = err != nil, true
		if err != nil {
			r.voice.notify("Nothing is being saved, but you can play on: " + err.Error())
		}
	}
}

// saveClock stores the one thing that changes without a move.
func (r *router) saveClock() {
	if a := r.profile.OnTable(); a != nil {
		r.profile.Save(a)
	}
}
