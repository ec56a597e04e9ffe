package scenes

import (
	"fmt"
	"math"
	"slices"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// libraryScene is Your games: every attempt that is kept.
type libraryScene struct {
	still
	nav      navigator
	lobby    session.Lobby
	frame    *frame
	voice    *voice
	cameFrom *profile.Attempt // nil for the menu
	finished bool             // which of the two lists is on show
}

func newLibraryScene(nav navigator, lobby session.Lobby, f *frame, v *voice) *libraryScene {
	v.say("Your games. Arrow keys and Enter choose one.")
	return &libraryScene{nav: nav, lobby: lobby, frame: f, voice: v, cameFrom: lobby.Profile.OnTable()}
}

func (l *libraryScene) action(c command) action {
	back := l.lobby.Profile.Latest(func(a *profile.Attempt) bool { return a == l.cameFrom })
	switch c {
	case openMenu:
		return onlyIf(back != nil, func() { l.nav.play(l.lobby.Resume(back)) })
	case openLibrary:
		return action{func() {}, true} // it is open
	default:
		return action{}
	}
}

func (l *libraryScene) Build(page *ui.Page) {
	room := page.Bounds
	bar, margin := room.CutTop(headerHeight), pageMargin(room)
	unfinished, finished := l.lobby.Profile.Attempts((*profile.Attempt).Unfinished), l.lobby.Profile.Attempts((*profile.Attempt).Finished)
	page.Scroll(func() (float64, ui.Rect) {
		const widest = 1240
		c := ui.Column{Page: page, X: math.Max(margin, (room.W-widest)/2), Y: margin, W: min(room.W-2*margin, widest)}
		l.tabs(&c, len(unfinished), len(finished))
		if l.finished {
			l.list(&c, finished, "No finished games yet. Those that you win, or play to the last move, are kept here.")
		} else {
			l.list(&c, unfinished, "No unfinished games. Any game that you leave after a move waits for you here.")
		}
		note := c.Note().Centred()
		note.Colour = c.Theme.Text
		c.Paragraph(fmt.Sprintf("Up to %d games are kept. Beyond that, games of under %d moves go first, and then the oldest finished ones. Export takes them to another device, with your results and settings.",
			profile.MostKept, profile.LongGame), note)
		return c.Y + margin, room
	})
	rest := header(page, l.nav, bar, 480, importAll, exportAll)
	back := button(l.nav, openMenu)
	back.Label, back.Icon, back.Shape = "Back", assets.IconBack, ui.Bare
	page.Button(rest.CutLeft(ui.Touch), back)
	page.Label(rest, "Your games", page.Strong(21))
}

func (l *libraryScene) tabs(c *ui.Column, unfinished, finished int) {
	row := c.Take(ui.Touch).Centred(min(c.W, 420), ui.Touch)
	for i, label := range []string{fmt.Sprintf("Unfinished (%d)", unfinished), fmt.Sprintf("Finished (%d)", finished)} {
		c.Button(row.Cell(i, 2, 1, ui.Gap), ui.Button{Label: label, ID: fmt.Sprint("tab ", i), Chosen: l.finished == (i == 1), Do: func() {
			l.finished = i == 1
		}})
	}
	c.Y += ui.Gap / 2
}

func (l *libraryScene) list(c *ui.Column, attempts []*profile.Attempt, ifNone string) {
	if len(attempts) == 0 {
		c.Y += 40
		c.Paragraph(ifNone, c.Strong(17).Centred())
		c.Y += 40
	}
	across := max(1, int(c.W/370))
	for row := range slices.Chunk(attempts, across) {
		r := c.Take(132)
		for i, a := range row {
			l.tile(c.Page, r.Cell(i, across, 1, ui.Gap), a, a == attempts[0])
		}
	}
}

func (l *libraryScene) tile(page *ui.Page, r ui.Rect, a *profile.Attempt, first bool) {
	id, facts := fmt.Sprintf("%p", a), progressText(a)
	standing, standingStyle := l.standing(a), page.Note()
	open := ui.Button{Label: "Resume", Icon: assets.IconPlay}
	if a.Finished() {
		open = ui.Button{Label: "Look", Icon: assets.IconNext}
	}
	if a.Won() {
		standingStyle.Colour = page.Theme.Accent
	}
	page.Add(ui.Item{
		Rect: r, ID: id, Name: fmt.Sprintf("%s %s. %s. %s", open.Label, a.Title(), facts, standing), First: first,
		Do: func() { l.nav.play(l.lobby.Resume(a)) }, Draw: func(c *ui.Canvas, s ui.State) { c.Tile(r, s) },
	})
	words := r.Inset(6, 6)
	picture := words.CutLeft(0.44 * r.W)
	page.Paint(picture, deckOf(l.lobby.Profile.Settings()).Miniature(picture, *a.State()))
	buttons := words.CutBottom(ui.Touch)
	words.CutLeft(10)
	words.CutTop(4)
	page.Label(words.CutTop(24), a.Title(), page.Strong(16))
	page.Label(words.CutTop(20), facts, page.Note())
	page.Label(words.CutTop(20), standing, standingStyle)

	open.Shape = ui.Stacked
	page.Caption(buttons.Cell(0, 4, 1, 0), open, page.Theme.Accent) // the whole tile is its button
	for i, b := range []ui.Button{
		l.reviewButton(a),
		{Label: "Replay", Icon: assets.IconRestart, Do: func() { l.nav.play(l.lobby.Replay(a)) }},
		{Label: "Delete", Icon: assets.IconDelete, Do: func() { l.askToDelete(a) }},
	} {
		b.Shape, b.ID, b.Spoken = ui.Stacked, b.Label+id, b.Label+" "+a.Title()
		page.Button(buttons.Cell(i+1, 4, 1, 0), b)
	}
}

func (l *libraryScene) reviewButton(a *profile.Attempt) ui.Button {
	b := ui.Button{Label: commands[reviewGame].label, Icon: commands[reviewGame].icon}
	if open := reviewAction(l.nav, l.lobby, l.frame, l.voice, a, a.State().Status() != rules.Playing); !open.futile {
		b.Do = open.do
	}
	return b
}

func (l *libraryScene) askToDelete(a *profile.Attempt) {
	l.nav.push(&confirmScene{
		dialog: dialog{nav: l.nav}, title: "Delete this game?", no: "Keep it", yes: "Delete",
		text: fmt.Sprintf("%s (%s) will be gone for good. Your statistics keep its result, if it has one.", a.Title(), progressText(a)),
		do: func() {
			l.lobby.Profile.Delete(a)
			l.voice.notify("Deleted " + a.Title())
		},
	})
}

func progressText(a *profile.Attempt) string {
	played := session.Count(len(a.Turns()), "move", "moves")
	if a.LessonStep > 0 {
		played = fmt.Sprintf("Lesson, step %d", a.LessonStep)
	} else if a.Kind == record.Practice {
		played = "Practice, " + played
	}
	if a.Round.Hole() > 0 {
		played = fmt.Sprintf("Hole %d, %s", a.Round.Hole(), session.Strokes(a.RoundStrokes()))
	}
	return played + separator + clockText(int(a.Elapsed/time.Second))
}

// standing says how an attempt ended, if it has, and when it was last played.
func (l *libraryScene) standing(a *profile.Attempt) string {
	now := l.lobby.Now()
	played := a.Played.In(now.Location())
	when := played.Format("2 Jan 2006")
	switch record.DayOf(now) - record.DayOf(played) {
	case 0:
		when = played.Format("Today, 15:04")
	case 1:
		when = played.Format("Yesterday, 15:04")
	}
	result, _ := l.lobby.Profile.ResultOf(a)
	switch {
	case !a.Over():
		return when
	case a.Round.Hole() > 0:
		return "Round over" + separator + when
	case a.State().Status() == rules.Stuck:
		return "No moves left" + separator + when
	case result.Outcome == profile.AssistedWin:
		return "Won with help" + separator + when
	}
	return "Won" + separator + when
}
