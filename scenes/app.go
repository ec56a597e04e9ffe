// Package scenes is the game as the player sees it, a file for each screen: the
// menu or a game in play, with any dialogs stacked on top. Only [App.Draw] needs
// a display.
//
// It is internal to the program and may change in any release.
package scenes

import (
	"sync"
	"time"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// layer is a scene on the stack.
type layer struct {
	ui.Page
	build func(p *ui.Page)
	input func(e ui.Event) bool // has the first look at an event; may be nil
	since time.Duration
}

// App is the whole game, but for the window that it is in.
type App struct {
	platform Platform
	profile  *profile.Profile
	settings *profile.Settings
	coach    *coach.Coach

	layers  []*layer   // the menu or the play scene, then dialogs
	leaving *layer     // a dialog that is fading out
	play    *playScene // nil at the menu
	toast   toast

	canvas  ui.Canvas
	screen  ui.Rect
	now     time.Duration
	hidden  bool
	unsaved bool // the player has been told that storage fails
	stale   bool // the pages need building again
	moving  bool
	damage  ui.Rect // what needs drawing again
	alarm   time.Duration

	mu            sync.Mutex
	events, taken []ui.Event
}

// New opens the player's profile where they left off.
func New(p Platform) *App {
	a := &App{platform: p, profile: profile.Open(p.Storage, p.Now, p.Wake), coach: coach.New(p.Random, p.Wake, p.Breathe)}
	a.settings = &a.profile.Settings
	a.Resize(1280, 800, 1)
	if open := a.settings.Open; open != nil && a.profile.Game(open) != nil {
		a.sit(a.profile.Game(open))
	} else {
		a.showMenu()
	}
	return a
}

// Window returns the size that the window last had, or zeros.
func (a *App) Window() (w, h int) { return a.settings.Width, a.settings.Height }

// RememberWindow keeps the window's size for next time.
func (a *App) RememberWindow(w, h int) {
	if w != a.settings.Width || h != a.settings.Height {
		a.settings.Width, a.settings.Height = w, h
		a.profile.SaveSettings()
	}
}

const leastSide = 240 // of the screen, in logical pixels

// Resize gives the screen's size in device pixels, and the device's scale.
func (a *App) Resize(w, h, scale float64) {
	// Controls grow with a very large screen, as the cards do.
	scale *= max(1, min(w/scale/1600, h/scale/960))
	// And all shrinks on one too small to lay anything out on.
	scale = min(scale, w/leastSide, h/leastSide)
	if screen := (ui.Rect{W: w / scale, H: h / scale}); screen != a.screen || scale != a.canvas.Scale {
		a.screen, a.canvas.Scale, a.stale = screen, scale, true
	}
}

// Post queues an event for the next frame. Any goroutine may call it.
func (a *App) Post(e ui.Event) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.events = append(a.events, e)
}

// Update brings the game to a moment. It returns how long nothing will change
// unless there is input: 0 while something moves, or else up to an hour.
func (a *App) Update(now time.Duration) time.Duration {
	elapsed := now - a.now
	wasMoving := a.moving
	a.now, a.alarm, a.moving = now, time.Hour, false
	a.advance(elapsed)
	a.mu.Lock()
	a.events, a.taken = a.taken[:0], a.events
	a.mu.Unlock()
	for _, e := range a.taken {
		a.handle(e)
		a.advance(0)
	}
	a.moving = a.moving || a.canvas.Rough()
	if a.moving || wasMoving {
		a.damage = a.screen
	}
	if a.moving {
		return 0
	}
	return a.alarm
}

func (a *App) advance(elapsed time.Duration) {
	if a.play != nil {
		a.play.update(elapsed)
	}
	a.watchStorage()
	a.updateToast()
	if a.leaving != nil && a.entered(a.leaving) == 1 {
		a.leaving = nil
	}
	for a.stale {
		a.rebuild()
	}
	a.moving = a.top().Coast(elapsed) || a.moving || a.leaving != nil || a.entered(a.layers[0]) < 1 || a.entered(a.top()) < 1
}

// wakeIn asks for an update after a while.
func (a *App) wakeIn(d time.Duration) { a.alarm = min(a.alarm, max(d, time.Millisecond)) }

func (a *App) rebuild() {
	a.stale, a.damage = false, a.screen
	a.canvas.Look = ui.Look{
		Theme: &assets.Themes[a.settings.Choice[profile.Theme]], Back: assets.Back(a.settings.Choice[profile.Back]),
		FourColour: a.settings.On(profile.FourColour),
	}
	for _, l := range a.layers {
		l.Look, l.Bounds, l.Say = a.canvas.Look, a.screen, a.say
		l.Clear()
		l.build(&l.Page)
	}
	a.placeToast()
}

func (a *App) top() *layer { return a.layers[len(a.layers)-1] }

// show replaces every scene.
func (a *App) show(l *layer, open *rules.Game) {
	l.since, a.layers, a.leaving, a.stale = a.now, []*layer{l}, nil, true
	a.settings.Open = nil
	if open != nil {
		a.settings.Visit(open)
	}
}

// push opens a dialog.
func (a *App) push(l *layer) {
	a.top().Handle(ui.Event{Kind: ui.Cancel})
	if a.play != nil {
		a.play.interrupt()
	}
	l.since, a.layers, a.stale = a.now, append(a.layers, l), true
}

// pop closes the dialog on top, if there is one.
func (a *App) pop() {
	if len(a.layers) > 1 {
		a.leaving, a.layers, a.stale = a.top(), a.layers[:len(a.layers)-1], true
		a.leaving.since = a.now
	}
}

// pace stretches every animation; 0 is none.
func (a *App) pace() float64 {
	if a.platform.Calm() {
		return 0
	}
	return [...]float64{0, 1.6, 1, 0.55}[a.settings.Choice[profile.Speed]]
}

func (a *App) sound(s assets.Sound) {
	if s != assets.SoundNone && a.settings.On(profile.Sound) {
		a.platform.Sound(s)
	}
}

func (a *App) watchStorage() {
	for _, notice := range a.profile.Notices() {
		a.push(a.message("About your saved games", notice))
	}
	if err := a.profile.Failure(); a.unsaved != (err != nil) {
		a.unsaved, a.stale = err != nil, true
		if err != nil {
			a.notify("Nothing is being saved, but you can play on: " + err.Error())
		}
	}
}

// save stores what has changed without a move: the clock and the settings.
func (a *App) save() {
	if a.play != nil {
		a.profile.Save(a.play.game)
	}
	a.profile.SaveSettings()
}

// Close saves, and waits until all is written.
func (a *App) Close() {
	a.save()
	a.profile.Flush()
}
