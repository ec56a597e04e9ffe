package scenes

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"solitaire/scenes/ui"
)

// toast is a short message that goes by itself, and takes no input.
type toast struct {
	text         string
	since, until time.Duration
	lines        []string
	rect         ui.Rect
}

func (a *App) notify(text string) {
	text = sentence(text)
	reading := 2*time.Second + time.Duration(len(text))*45*time.Millisecond
	a.toast, a.stale = toast{text: text, since: a.now, until: a.now + reading}, true
	a.say(text)
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func (a *App) dismissToast() { a.toast.until = min(a.toast.until, a.now) }

func (a *App) toastOpacity() float64 {
	if a.now < a.toast.until {
		return a.eased(a.toast.since)
	}
	return a.eased(a.toast.since) * (1 - a.eased(a.toast.until))
}

func (a *App) updateToast() {
	switch leaving := a.now >= a.toast.until; {
	case a.toast.text == "":
	case leaving && a.toastOpacity() == 0:
		a.toast, a.damage = toast{}, a.screen
	case leaving || a.toastOpacity() < 1:
		a.moving = true
	default:
		a.wakeIn(a.toast.until - a.now)
	}
}

func (a *App) placeToast() {
	t, style := &a.toast, a.canvas.Body()
	if t.text == "" || a.now >= t.until {
		return
	}
	var w float64
	t.lines = style.Wrap(t.text, min(520, a.screen.W-64))
	for _, line := range t.lines {
		w = max(w, style.Width(line))
	}
	w, h := w+32, float64(len(t.lines))*style.LineHeight()+20
	t.rect = ui.Rect{X: (a.screen.W - w) / 2, Y: a.screen.H - h - 24, W: w, H: h}
	if a.play != nil && len(a.layers) == 1 {
		t.rect = a.play.clearing(w, h, a.play.bannerRect)
	}
}

func (a *App) drawToast() {
	c, r := &a.canvas, a.toast.rect
	if a.toast.text == "" {
		return
	}
	c.Opacity, c.Offset = a.toastOpacity(), ui.Point{}
	drawPanel(c, r)
	r = r.Inset(0, 10)
	for _, line := range a.toast.lines {
		c.Text(line, r.CutTop(c.Body().LineHeight()), c.Body().Centred())
	}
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
func (a *App) say(text string) { a.platform.Say(spoken.Replace(text)) }
