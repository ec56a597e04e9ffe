package scenes

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// Each tick costs a frame, so after this long with no input the clock shows only minutes.
const secondsShownFor = 20 * time.Second

// clock is the time played, as the status line shows it.
type clock struct {
	shown time.Duration // a whole number of steps
	step  time.Duration // a second or a minute
	text  []byte
	rect  ui.Rect
}

// set reports whether what the clock shows has changed.
func (k *clock) set(played, step time.Duration) bool {
	shown := played.Truncate(step)
	if shown == k.shown && step == k.step {
		return false
	}
	k.shown, k.step = shown, step
	switch {
	case step == time.Second:
		k.text = appendClock(k.text[:0], int(shown/time.Second))
	case shown == 0:
		k.text = append(k.text[:0], "<1 min"...)
	default:
		k.text = append(strconv.AppendInt(k.text[:0], int64(shown/time.Minute), 10), " min"...)
	}
	return true
}

// draw goes sign by sign, from the right, so that a tick paints no new picture.
func (k *clock) draw(c *ui.Canvas, style ui.Style) {
	const signs = "0123456789:< min"
	rest := k.rect
	for _, b := range slices.Backward(k.text) {
		sign := signs[strings.IndexByte(signs, b):][:1]
		c.Text(sign, rest.CutRight(math.Round(style.Width(sign)*c.Scale)/c.Scale), style)
	}
}

// runClock counts the time for which the table is in view.
func (p *playScene) runClock(inView bool) {
	f, g := p.frame, p.session.Game()
	if inView {
		p.session.Tick(f.elapsed)
	}
	if !p.settings.On(profile.Clock) {
		return
	}
	step := time.Second
	if inView && p.session.Ticking() {
		if f.now-f.lastInput >= secondsShownFor {
			step = time.Minute
		}
		f.wakeIn(step - g.Elapsed%step)
	}
	if p.clock.set(g.Elapsed, step) {
		f.repaint(p.clock.rect)
	}
}

func clockText(seconds int) string { return string(appendClock(nil, seconds)) }

// appendClock writes a time as 4:05, or from an hour on as 1:04:05.
func appendClock(text []byte, seconds int) []byte {
	minutes := seconds / 60
	if minutes < 60 {
		text = strconv.AppendInt(text, int64(minutes), 10)
	} else {
		text = appendSixtieths(strconv.AppendInt(text, int64(minutes/60), 10), minutes%60)
	}
	return appendSixtieths(text, seconds%60)
}

func appendSixtieths(text []byte, n int) []byte {
	return append(text, ':', byte('0'+n/10), byte('0'+n%10))
}
