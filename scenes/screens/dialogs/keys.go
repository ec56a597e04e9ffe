package dialogs

import (
	"strings"

	"solitaire/assets/msg"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// Keys lists the keys.
type Keys struct{ scene.Dialog }

// keyName names a key of a command. Letters and function keys are the same in every language.
func keyName(key string) msg.Message {
	if letter, ok := strings.CutPrefix(key, "Ctrl+"); ok {
		return msg.Of("key.ctrl").Literal("key", letter)
	}
	if ui.Key(key) == ui.Escape {
		return msg.Of("key.escape")
	}
	return msg.Literal(key)
}

// Build fills the page.
func (k *Keys) Build(page *ui.Page) {
	rows := [][2]msg.Message{
		{msg.Of("key.arrows"), msg.Of("keys.arrows")},
		{msg.Of("key.upDown"), msg.Of("keys.upDown")},
		{msg.Of("key.enter"), msg.Of("keys.enter")},
		{msg.Of("key.space"), msg.Of("keys.space")},
		{msg.Of("key.digits"), msg.Of("keys.digits")},
		{msg.Of("key.tab"), msg.Of("keys.tab")},
	}
	for _, c := range scene.Commands {
		var names []msg.Message
		for _, key := range c.Keys[:min(2, len(c.Keys))] {
			names = append(names, keyName(key))
		}
		if names != nil {
			rows = append(rows, [2]msg.Message{msg.Join("join.list", names...), msg.Of(c.Label)})
		}
	}
	var speech []msg.Message
	for _, row := range rows {
		speech = append(speech, scene.Labelled(row[0], row[1]))
	}
	k.Layout(page, msg.Of("command.openKeys"), 820, func(c *ui.Column) {
		across, keys := max(1, int(c.W/380)), c.Strong(14)
		down := (len(rows) + across - 1) / across
		keys.Colour = c.Theme.Accent
		all := c.Take(float64(down) * 28)
		for i, row := range rows {
			cell := all.Cell(i%down*across+i/down, across, down, 0)
			c.Label(cell.CutLeft(80), row[0], keys)
			c.Label(cell, row[1], c.Body())
		}
		c.Paragraph(msg.Of("keys.cmd"), c.Note())
	}, speech...)
}
