package game

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"solitaire/scenes/ui"
)

// modifiers do not interrupt a key that is being held.
var modifiers = []ebiten.Key{
	ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight,
	ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
	ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight,
}

// commandKey names a key that types no character, or a letter that is pressed
// with Ctrl; or else gives "". printed is what the player's layout has on the key.
func commandKey(k ebiten.Key, printed string, ctrl bool) ui.Key {
	switch name := ui.Key(strings.TrimPrefix(k.String(), "Numpad")); name {
	case ui.Left, ui.Right, ui.Up, ui.Down, ui.PageUp, ui.PageDown, ui.Enter, ui.Tab, ui.Escape, ui.Backspace, ui.F1, ui.F11:
		return name
	default:
		if !ctrl {
			return ""
		}
		if len(printed) == 1 { // a Latin layout may have the letter on any key
			return ui.Key(strings.ToLower(printed))
		}
		return letterAt(k)
	}
}

// typedKey names a character. A letter of another alphabet is read as the Latin
// one on the key that was pressed.
func typedKey(r rune, pressed ebiten.Key) ui.Key {
	if unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) {
		return letterAt(pressed)
	}
	return ui.Key(unicode.ToLower(r))
}

// letterAt returns the letter that an American keyboard has on a key, or "".
func letterAt(k ebiten.Key) ui.Key {
	if k < ebiten.KeyA || k > ebiten.KeyZ {
		return ""
	}
	return ui.Key(strings.ToLower(k.String()))
}
