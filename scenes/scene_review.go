package scenes

import (
	"solitaire/assets"
	"solitaire/rules"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// reviewScene goes over a game, on a table that can be read but not played on. It
// fills the screen, but lies over the one that it came from as a dialog does.
//
// Its other files are its regions, its input, its chart and its words.
type reviewScene struct {
	nav   navigator
	lobby session.Lobby
	frame *frame
	voice *voice

	review    *session.Review
	table     *table.Table
	onTable   rules.State
	regions   reviewRegions
	chart     chanceChart
	scrubbing bool // the pointer went down on the chart, and has not come up
}

// reviewAction opens a review. Where the game may still be played on, that is help, so it asks first.
func reviewAction(nav navigator, lobby session.Lobby, f *frame, v *voice, a *profile.Attempt, ended bool) action {
	open := func() { nav.push(newReviewScene(nav, lobby, f, v, a)) }
	switch {
	case a.LessonStep > 0:
		return action{func() { v.refuse("A review must wait until the lesson is over") }, true}
	case !a.CanUndo():
		return action{func() { v.refuse("There is no move to review") }, true}
	case ended || a.Reviewed || !session.ReviewMayHelp(a):
		return always(open)
	}
	return always(func() {
		nav.push(&confirmScene{
			dialog: dialog{nav: nav}, title: "This game is not over", no: "Not now", yes: "Review it", do: open,
			text: "A review shows better moves, so if you play on in this game afterwards, it counts as played with help.",
		})
	})
}

func newReviewScene(nav navigator, lobby session.Lobby, f *frame, v *voice, a *profile.Attempt) *reviewScene {
	s := &reviewScene{nav: nav, lobby: lobby, frame: f, voice: v, review: lobby.Review(a)}
	s.onTable, s.regions = *s.review.State(), s.divide()
	s.table = table.New(&s.onTable, s.regions.view, f.now)
	v.dismiss()
	v.say("Review of " + a.Title() + ". Left and right step through the moves, and up and down through the mistakes. Tab goes to the buttons.")
	return s
}

func (s *reviewScene) left() { s.review.Stop() }

func (s *reviewScene) closed() {
	if caution := s.review.Caution(); caution != "" {
		s.voice.notify(caution)
	}
}

func (s *reviewScene) Build(page *ui.Page) {
	s.regions = s.divide()
	r := s.regions
	page.Paint(page.Bounds, func(c *ui.Canvas) { c.Felt(page.Bounds) })
	s.buildTable(page)
	page.Paint(page.Bounds, func(c *ui.Canvas) {
		c.Fill(r.strip, 0, ui.Fade(c.Theme.Panel, 0.82))
		c.Fill(r.panel, 0, c.Theme.Panel)
	})
	title := r.title.Inset(4, 0)
	page.Button(title.CutLeft(ui.Touch), ui.Button{Label: "Back", Icon: assets.IconBack, Shape: ui.Bare, Do: s.nav.pop})
	page.Label(title.CutLeft(page.Strong(21).Width("Review")+12), "Review", page.Strong(21))
	page.Label(title.Inset(0, 2).Moved(ui.Point{Y: 2}), s.review.Game().Title(), page.Body().In(page.Theme.Muted))
	s.buildChart(page)
	s.buildWords(page)
	s.buildSteps(page)
}

// buildTable marks the better move as a hint, and draws the played one's arrow beside it.
func (s *reviewScene) buildTable(page *ui.Page) {
	s.table.Resize(s.regions.view)
	if s.onTable != *s.review.State() {
		s.onTable = *s.review.State()
		s.table.Follow([]rules.State{s.onTable}, true)
	}
	played, better := s.review.Arrows()
	s.table.Marks = table.Marks{Move: played, MoveAs: table.Target}
	var wrong, right arrow
	if better.Count > 0 {
		wrong = s.arrow()
		s.table.Marks = table.Marks{Move: better, MoveAs: table.Hinted}
		right = s.arrow()
	}
	deck, felt := deckOf(s.lobby.Profile.Settings()), s.regions.felt
	icon, colour := s.playedLook(page.Look)
	page.Paint(felt, func(c *ui.Canvas) {
		deck.Table(c, s.table.Cards, felt)
		if s.table.Spreading() {
			return
		}
		if wrong.shown {
			c.Arrow(wrong.from, wrong.to, 8, c.Theme.Panel)
			c.Arrow(wrong.from, wrong.to, 4.5, colour)
			drawBadge(c, wrong.from.Towards(wrong.to, 0.6), icon, colour)
		}
		if right.shown {
			drawBadge(c, right.from.Towards(right.to, 0.4), assets.IconCheck, c.Theme.Accent)
		}
	})
}

type arrow struct {
	from, to ui.Point
	shown    bool
}

// arrow returns that of the marked move.
func (s *reviewScene) arrow() arrow {
	from, to, mark := s.table.Arrow()
	return arrow{from, to, mark != table.Unmarked}
}

// playedLook is how the move that was played is told from the better one, by shape as well as by colour.
func (s *reviewScene) playedLook(look ui.Look) (assets.Icon, ui.Colour) {
	if s.review.Blames() {
		return assets.IconClose, ui.Alarm
	}
	return assets.IconNext, look.Theme.Muted
}

func drawDisc(c *ui.Canvas, at ui.Point, size float64, colour ui.Colour) ui.Rect {
	disc := ui.Rect{X: at.X, Y: at.Y}.Centred(size, size)
	c.Fill(disc.Inset(-2, -2), size, c.Theme.Panel)
	c.Fill(disc, size, colour)
	return disc
}

func drawBadge(c *ui.Canvas, at ui.Point, icon assets.Icon, colour ui.Colour) {
	c.Icon(icon, drawDisc(c, at, 18, colour), 14, c.Theme.Panel)
}

func (s *reviewScene) buildSteps(page *ui.Page) {
	row, move := s.regions.steps, s.review.Move()
	for _, step := range []struct {
		name string
		icon assets.Icon
		to   int
	}{{"Previous move", assets.IconBack, move - 1}, {"Next move", assets.IconNext, move + 1}} {
		b := ui.Button{Spoken: step.name, Icon: step.icon, Again: true}
		if step.to >= 1 && step.to <= s.review.End() {
			b.Do = func() { s.goTo(page, step.to) }
		}
		page.Button(row.CutLeft(min(56, row.W/5)), b)
		row.CutLeft(ui.Gap)
	}
	playOn := ui.Button{Label: "Play on from here", Icon: assets.IconPlay}
	if s.review.CanPlayOn() {
		playOn.Primary, playOn.Do = true, func() {
			s.nav.play(s.lobby.PlayOn(s.review))
			s.voice.notify("This is practice, and is not counted. Your own game is kept under Your games.")
		}
	}
	page.Button(row, playOn)
}

func (s *reviewScene) goTo(page *ui.Page, move int) {
	s.review.GoTo(move)
	s.announce(page)
}

func (s *reviewScene) announce(page *ui.Page) {
	page.ScrollToTop()
	s.voice.say(s.review.Caption().Speech())
}

func (s *reviewScene) Update(*ui.Page) {
	f, spread := s.frame, s.table.Spreading()
	if s.review.Poll() {
		f.stale = true
		if s.review.Report().Done() {
			s.voice.say(s.review.Sentence())
			s.voice.say(s.review.Caption().Speech())
		}
	}
	s.table.Pace = f.pace
	f.moving = s.table.Update(f.now) || f.moving
	f.stale = f.stale || spread != s.table.Spreading()
}
