package game

import (
	"io"
	"io/fs"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"solitaire/rules/play"
	"solitaire/scenes"
	"solitaire/scenes/ui"
)

// WindowInput turns the engine's view of mouse and keyboard into events. A page
// posts its own, since the engine loses short and cancelled touches.
type WindowInput struct {
	at       ui.Point
	down     bool
	focused  bool
	keys     []ebiten.Key
	runes    []rune
	held     ebiten.Key // repeats while it is down
	repeat   ui.Event
	repeatAt time.Time
}

// Poll is a window's [Host.Poll].
func (in *WindowInput) Poll(app *scenes.App) bool {
	if focused := ebiten.IsFocused(); focused != in.focused {
		kind := ui.Blur
		if in.focused = focused; focused {
			kind = ui.Focus
		}
		app.Post(ui.Event{Kind: kind})
	}
	in.pollMouse(app)
	if files := ebiten.DroppedFiles(); files != nil {
		app.Post(dropped(files))
	}
	return in.pollKeys(app)
}

func (in *WindowInput) pollMouse(app *scenes.App) {
	x, y := ebiten.CursorPosition()
	post := func(kind ui.EventKind, happened bool) {
		if happened {
			app.Post(ui.Event{Kind: kind, At: in.at})
		}
	}
	was := in.at
	in.at = ui.Point{X: float64(x), Y: float64(y)}
	post(ui.Move, in.at != was)
	// A press and a release may come within one frame, and the engine then calls
	// the button down either way. What it was before tells their order.
	const left = ebiten.MouseButtonLeft
	pressed, released := inpututil.IsMouseButtonJustPressed(left), inpututil.IsMouseButtonJustReleased(left)
	post(ui.Release, in.down && (released || !ebiten.IsMouseButtonPressed(left)))
	post(ui.Press, pressed)
	post(ui.Release, !in.down && released)
	in.down = ebiten.IsMouseButtonPressed(left) && (!released || in.down && pressed)
	post(ui.RightClick, inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight))
	if _, notches := ebiten.Wheel(); notches != 0 {
		app.Post(ui.Event{Kind: ui.Wheel, At: ui.Point{Y: -60 * notches * ebiten.Monitor().DeviceScaleFactor()}})
	}
}

func (in *WindowInput) pollKeys(app *scenes.App) (repeating bool) {
	ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	e := ui.Event{Kind: ui.KeyDown, Ctrl: ctrl, Shift: ebiten.IsKeyPressed(ebiten.KeyShift)}
	in.runes = ebiten.AppendInputChars(in.runes[:0])
	for _, r := range in.runes {
		if e.Key = ui.Key(unicode.ToLower(r)); !ctrl {
			app.Post(e)
		}
	}
	in.keys = inpututil.AppendJustPressedKeys(in.keys[:0])
	for _, k := range in.keys {
		if e.Key = keyName(k, ctrl); e.Key != "" {
			app.Post(e)
			in.held, in.repeat, in.repeatAt = k, e, time.Now().Add(400*time.Millisecond)
		}
	}
	if !in.repeat.Repeats() || !ebiten.IsKeyPressed(in.held) {
		in.repeat = ui.Event{}
		return false
	}
	if time.Now().After(in.repeatAt) {
		app.Post(in.repeat)
		in.repeatAt = time.Now().Add(70 * time.Millisecond)
	}
	return true
}

// keyName names a key that types no character, or else gives "".
func keyName(k ebiten.Key, ctrl bool) ui.Key {
	switch name := ui.Key(strings.TrimPrefix(k.String(), "Numpad")); name {
	case ui.Left, ui.Right, ui.Up, ui.Down, ui.PageUp, ui.PageDown, ui.Enter, ui.Tab, ui.Escape, ui.Backspace, ui.F1, ui.F11:
		return name
	default:
		if !ctrl || len(name) != 1 {
			return ""
		}
		if printed := ebiten.KeyName(k); len(printed) == 1 { // a Latin layout may have the letter elsewhere
			name = ui.Key(printed)
		}
		return ui.Key(strings.ToLower(string(name)))
	}
}

// dropped reads the first of the files dropped on the window, as far as the limit.
func dropped(files fs.FS) ui.Event {
	var text []byte
	var file fs.File
	entries, err := fs.ReadDir(files, ".")
	if err == nil && len(entries) > 0 {
		if file, err = files.Open(entries[0].Name()); err == nil {
			text, err = io.ReadAll(io.LimitReader(file, play.MaxBytes+1))
			_ = file.Close()
		}
	}
	if err != nil {
		return ui.Event{Kind: ui.Notice, Text: "That can't be opened: " + err.Error()}
	}
	return ui.Event{Kind: ui.Open, Text: string(text)}
}
