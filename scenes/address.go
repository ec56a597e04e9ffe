package scenes

import (
	"strings"

	"solitaire/assets/msg"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/rules/wording"
	"solitaire/scenes/scene"
	"solitaire/scenes/screens/menu"
)

// Where the player is, as a browser's address and its Back button have it.

// Location is where the player is.
type Location struct {
	Title        string
	Address      string // of the deal on the table, if there is one
	Attempt      string // the identity of the attempt at that deal, which a tab keeps for a reload
	AwayFromMenu bool   // so there is somewhere to go back to
}

// start opens where the tab was, or the link that it was given, or else where the player left off.
func (r *router) start() {
	switch tab, left := r.platform.Start, r.profile.LeftOnTable(); {
	case tab != nil:
		r.follow(tab.Address, tab.Attempt)
	case left != nil:
		r.Play(r.lobby.Resume(left))
	default:
		r.showMenu()
	}
}

// visit follows the browser to a link. With none it has gone back, which closes whatever is on top.
func (r *router) visit(link, attempt string) {
	r.location = Location{} // The browser has moved, so it must be told again.
	if link != "" {
		r.follow(link, attempt)
	} else if r.hasDialog() {
		r.Pop()
	} else if back := r.Action(scene.OpenMenu).Do; back != nil {
		back()
	}
}

// follow opens the attempt that the browser held at a link, or else the link itself. If that is
// empty or cannot be read, the player stays where they are, or starts at the menu.
func (r *router) follow(link, attempt string) {
	if a, held := r.lobby.Reopen(attempt, link); held {
		r.Play(a)
		return
	}
	if g, err := rules.Find(link); err == nil && !strings.Contains(link, "/") {
		r.Continue(g)
		return
	}
	g, err := record.ReadLink(link)
	if err == nil {
		r.Play(r.lobby.Open(g)) // A link is to a position, even a won one.
		return
	}
	if r.base() == nil {
		r.showMenu()
	}
	if link != "" {
		r.voice.Notify(msg.Of("open.badLink").With("cause", msg.OfError(err)))
	}
}

// locate tells the platform where the player is, if that has changed.
func (r *router) locate() {
	_, atMenu := r.top().scene.(*menu.Screen)
	here, title := Location{AwayFromMenu: !atMenu}, msg.Of("app.name")
	if a := r.profile.OnTable(); a != nil {
		here.Address, here.Attempt, title = record.Address(a.Game), a.ID, msg.Of("app.title").With("title", wording.Title(a.Game))
	}
	if here.Title = r.platform.Words.Text(title); here != r.location {
		r.location = here
		r.platform.Locate(here)
	}
}
