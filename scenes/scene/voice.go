package scene

import (
	"time"
	"unicode/utf8"

	"solitaire/assets"
	"solitaire/assets/msg"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// Voice is how a scene tells the player something: by speech, by sound, or by a
// toast, which is a short message that goes by itself and takes no input.
type Voice struct {
	Frame    *Frame
	Settings *profile.Settings
	Words    *msg.Catalogue
	Speak    func(string)
	Play     func(assets.Sound)

	toast        string
	since, until time.Duration
	lines        []string
	rect         ui.Rect
	refusedAt    time.Duration
}

// Say speaks through a screen reader.
func (v *Voice) Say(m msg.Message) {
	if !m.IsZero() {
		v.Speak(v.Words.Speech(m))
	}
}

// Sound plays a sound, unless the player has turned them off.
func (v *Voice) Sound(s assets.Sound) {
	if s != assets.SoundNone && v.Settings.On(profile.Sound) {
		v.Play(s)
	}
}

// Toast returns the text of the toast that is on show, and where it lies.
func (v *Voice) Toast() (string, ui.Rect) { return v.toast, v.rect }

// Notify shows a toast, and speaks it.
func (v *Voice) Notify(m msg.Message) {
	f, text := v.Frame, v.Words.Text(m)
	if text != v.toast || f.Now >= v.until {
		v.toast, v.since = text, f.Now
	}
	v.until, f.Stale = f.Now+2*time.Second+time.Duration(utf8.RuneCountInString(text))*45*time.Millisecond, true
	v.Say(m)
}

// Refuse is the same with a sound, but only once for a key that is held down.
func (v *Voice) Refuse(m msg.Message) {
	const repeat = 150 * time.Millisecond
	if v.Words.Text(m) != v.toast || v.Frame.Now >= v.until || v.Frame.Now-v.refusedAt > repeat {
		v.Sound(assets.SoundRefuse)
		v.Notify(m)
	}
	v.refusedAt = v.Frame.Now
}

// Dismiss puts any toast away.
func (v *Voice) Dismiss() { v.until = min(v.until, v.Frame.Now) }

func (v *Voice) opacity() float64 {
	if v.Frame.Now < v.until {
		return v.Frame.Eased(v.since)
	}
	return v.Frame.Eased(v.since) * (1 - v.Frame.Eased(v.until))
}

// Update fades the toast in and out.
func (v *Voice) Update() {
	switch f, leaving := v.Frame, v.Frame.Now >= v.until; {
	case v.toast == "":
	case leaving && v.opacity() == 0:
		v.toast, f.Damage = "", f.Screen
	case leaving || v.opacity() < 1:
		f.Moving = true
	default:
		f.WakeIn(v.until - f.Now)
	}
}

// Crowded is a scene that knows where a toast would hide least.
type Crowded interface {
	RoomFor(w, h float64) ui.Rect
}

// Place lays the toast out over the scene on top.
func (v *Voice) Place(look ui.Look, top Scene) {
	if v.toast == "" || v.Frame.Now >= v.until {
		return
	}
	var w float64
	screen, style := v.Frame.Screen, look.Body()
	v.lines = style.Wrap(v.toast, min(520, screen.W-64))
	for _, line := range v.lines {
		w = max(w, style.Width(line))
	}
	w, h := w+32, float64(len(v.lines))*style.LineHeight()+20
	v.rect = ui.Rect{X: (screen.W - w) / 2, Y: screen.H - h - 24, W: w, H: h}
	if s, ok := top.(Crowded); ok {
		v.rect = s.RoomFor(w, h)
	}
}

// Draw draws the toast.
func (v *Voice) Draw(c *ui.Canvas) {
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
