package scenes

import (
	"strings"

	"solitaire/rules"
	"solitaire/rules/deals"
	"solitaire/rules/play"
	"solitaire/scenes/profile"
)

// The ways in which a game comes to the table.

// Play opens the game in progress under these rules, or else deals one.
func (a *App) Play(g *rules.Game) {
	if saved := a.profile.Game(g); saved != nil && (!saved.Won() || saved.Hole > 0) {
		a.sit(saved)
	} else {
		a.deal(g)
	}
}

// deal starts a game of the kind that the player last chose.
func (a *App) deal(g *rules.Game) {
	switch a.settings.Choice[profile.Dealing] {
	case profile.Winnable:
		a.dealProved(g, a.coach.WinnableDeal(g))
	case profile.Easy:
		a.dealProved(g, a.coach.GradedDeal(g, deals.Easy))
	case profile.Hard:
		a.dealProved(g, a.coach.GradedDeal(g, deals.Hard))
	default:
		a.dealNumber(g, a.coach.AnyDeal(), nil)
	}
}

// dealProved also has the coach find the win again, ready for a first hint.
func (a *App) dealProved(g *rules.Game, n rules.Deal) {
	a.dealNumber(g, n, nil)
	a.coach.Ask(*a.play.game.State())
}

// dealNumber starts a deal, after handing it to prepare if that is not nil.
func (a *App) dealNumber(g *rules.Game, n rules.Deal, prepare func(*play.Game)) {
	game, err := play.New(g, n)
	if err != nil {
		a.notify(err.Error())
		return
	}
	if prepare != nil {
		prepare(game)
	}
	a.begin(game)
}

func (a *App) dealToday(g *rules.Game) {
	n := deals.Today(g, a.platform.Now())
	if saved := a.profile.Game(g); saved != nil && saved.Deal() == n && saved.UnderWay() && !saved.Dealt.IsZero() {
		a.sit(saved)
	} else {
		a.dealProved(g, n)
	}
}

func (a *App) begin(g *play.Game) {
	fresh := g.Cursor() == 0 && g.Deal() != 0
	if fresh {
		g.Open(a.autoPlay())
	}
	a.profile.Begin(g)
	a.sit(g)
	if fresh {
		a.play.dealOut()
	}
}

func (a *App) autoPlay() play.Auto { return play.Auto(a.settings.Choice[profile.AutoPlay]) }

func (a *App) unshelve(g *rules.Game) {
	a.profile.Unshelve(g)
	a.sit(a.profile.Game(g))
}

// Open puts a game from outside on the table. If the player has that deal or
// that very position already, theirs is resumed.
func (a *App) Open(g *play.Game) {
	same := func(own *play.Game) bool {
		return own != nil && own.Address() == g.Address() && (g.Cursor() == 0 || own.Link() == g.Link())
	}
	switch own := a.profile.Game(g.Rules()); {
	case same(own):
		a.sit(own)
	case same(a.profile.Shelved(g.Rules())) && a.profile.Shelved(g.Rules()).UnderWay():
		a.unshelve(g.Rules())
	default:
		a.begin(g)
	}
}

func (a *App) openText(text string) {
	g, err := play.Read(strings.NewReader(text))
	if err != nil {
		a.notify("That can't be opened: " + err.Error())
		return
	}
	a.Open(g)
	a.notify("Opened " + g.Title())
}

// visit follows the address in a browser.
func (a *App) visit(link string) {
	if link == "" {
		a.showMenu()
	} else if g, err := rules.Find(link); err == nil && !strings.Contains(link, "/") {
		a.Play(g)
	} else if game, err := play.ReadLink(link); err == nil {
		a.Open(game)
	} else {
		a.notify("That link can't be opened: " + err.Error())
		a.locate()
	}
}

func (a *App) locate() {
	if a.play == nil {
		a.platform.Locate("Solitaire", "")
	} else {
		a.platform.Locate(a.play.game.Title()+" – Solitaire", a.play.game.Address())
	}
}

// refresh takes in what another window has played.
func (a *App) refresh() {
	a.profile.Refresh(a.settings.Open)
	if a.play != nil && a.profile.Game(a.settings.Open) != a.play.game {
		a.sit(a.profile.Game(a.settings.Open))
	}
}

// leave saves the clock of the game on the table, unless another has its place.
func (a *App) leave() {
	if a.play != nil && a.profile.Game(a.play.game.Rules()) == a.play.game {
		a.profile.Save(a.play.game)
	}
	a.coach.Cancel()
	a.dismissToast()
	a.play = nil
}
