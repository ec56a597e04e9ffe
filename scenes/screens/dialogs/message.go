package dialogs

import (
	"slices"

	"solitaire/assets/msg"
	"solitaire/scenes/scene"
	"solitaire/scenes/ui"
)

// Message says something that is too important for a toast.
type Message struct {
	scene.Dialog
	Title      msg.Message
	Paragraphs []msg.Message
	Offer      []ui.Button // stands before OK
	OnClose    func()      // may be nil
}

// Build fills the page.
func (m *Message) Build(page *ui.Page) {
	m.Layout(page, m.Title, 460, func(c *ui.Column) {
		for _, paragraph := range m.Paragraphs {
			c.Paragraph(paragraph, c.Body())
		}
		c.Buttons(append(slices.Clip(m.Offer), ui.Button{Label: msg.Of("dialog.ok"), Primary: true, Do: m.Pop})...)
	}, msg.Join("join.lines", m.Paragraphs...))
}

// Closed is called when the player has seen the message.
func (m *Message) Closed() {
	if m.OnClose != nil {
		m.OnClose()
	}
}
