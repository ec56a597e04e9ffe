package scenes

import (
	"strings"
	"time"

	"solitaire/assets"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// voice is how a scene tells the player something: by speech, by sound, or by a
// toast, which is a short message that goes by itself and takes no input.
type voice struct {
	frame    *frame
	settings *profile.Settings
	speak    func(string)
	play     func(assets.Sound)

	toast        string
	since, until time.Duration
	lines        []string
	rect         ui.Rect
	refusedAt    time.Duration
}

var spoken = func() *strings.Replacer {
	pairs := []string{"·", ","}
	for letter, rank := range map[string]string{"A": "ace", "J": "jack", "Q": "queen", "K": "king", "": ""} {
		for sign, suit := range map[string]string{"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"} {
			pairs = append(pairs, letter+sign, rank+" of "+suit)
		}
	}
	return strings.NewReplacer(pairs...)
}()

// say speaks through a screen reader, with the cards in words.
func (v *voice) say(text string) {
	if text != "" {
		v.speak(spoken.Replace(text))
	}
}

func (v *voice) sound(s assets.Sound) {
	if s != assets.SoundNone && v.settings.On(profile.Sound) {
		v.play(s)
	}
}

// notify shows a toast, and speaks it.
func (v *voice) notify(text string) {
	f := v.frame
	if text != v.toast || f.now >= v.until {
		v.toast, v.since = text, f.now
	}
	v.until, f.stale = f.now+2*time.Second+time.Duration(len(text))*45*time.Millisecond, true
	v.say(text)
}

// refuse is the same with a sound, but only once for a key that is held down.
func (v *voice) refuse(text string) {
	const repeat = 150 * time.Millisecond
	if text != v.toast || v.frame.now >= v.until || v.frame.now-v.refusedAt > repeat {
		v.sound(assets.SoundRefuse)
		v.notify(text)
	}
	v.refusedAt = v.frame.now
}

func (v *voice) dismiss() { v.until = min(v.until, v.frame.now) }

func (v *voice) opacity() float64 {
	if v.frame.now < v.until {
		return v.frame.eased(v.since)
	}
	return v.frame.eased(v.since) * (1 - v.frame.eased(v.until))
}

func (v *voice) update() {
	switch f, leaving := v.frame, v.frame.now >= v.until; {
	case v.toast == "":
	case leaving && v.opacity() == 0:
		v.toast, f.damage = "", f.screen
	case leaving || v.opacity() < 1:
		f.moving = true
	default:
		f.wakeIn(v.until - f.now)
	}
}

// crowded is a scene that knows where a toast would hide least.
type crowded interface {
	roomFor(w, h float64) ui.Rect
}

// place lays the toast out over the scene on top.
func (v *voice) place(look ui.Look, top Scene) {
	if v.toast == "" || v.frame.now >= v.until {
		return
	}
	var w float64
	screen, style := v.frame.screen, look.Body()
	v.lines = style.Wrap(v.toast, min(520, screen.W-64))
	for _, line := range v.lines {
		w = max(w, style.Width(line))
	}
	w, h := w+32, float64(len(v.lines))*style.LineHeight()+20
	v.rect = ui.Rect{X: (screen.W - w) / 2, Y: screen.H - h - 24, W: w, H: h}
	if scene, ok := top.(crowded); ok {
		v.rect = scene.roomFor(w, h)
	}
}

func (v *voice) draw(c *ui.Canvas) {
	if v.toast == "" {
		return
	}
	c.Opacity, c.Offset = v.opacity(), ui.Point{}
	c.Panel(v.rect)
	r := v.rect.Inset(0, 10)
	for _, line := range v.lines {
		c.Text(line, r.CutTop(c.Body().LineHeight()), c.Body().Centred())
	}
}
