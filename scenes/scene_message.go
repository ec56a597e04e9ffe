package scenes

import (
	"fmt"
	"strings"

	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// messageScene says something that is too important for a toast.
type messageScene struct {
	dialog
	title, text string
}

func newMessageScene(nav navigator, title, text string) *messageScene {
	return &messageScene{dialog{nav: nav}, title, text}
}

func (m *messageScene) Build(page *ui.Page) {
	m.build(page, m.title, 460, func(c *ui.Column) {
		for paragraph := range strings.Lines(m.text) {
			c.Paragraph(paragraph, c.Body())
		}
		c.Buttons(ui.Button{Label: "OK", Primary: true, Do: m.nav.pop})
	}, m.text)
}

// noticeScene gives all of the profile's notices at once.
type noticeScene struct {
	*messageScene
	profile *profile.Profile
	count   int
}

func newNoticeScene(nav navigator, p *profile.Profile) *noticeScene {
	const most = 3
	notices := p.Notices()
	var text strings.Builder
	for _, n := range notices[:min(most, len(notices))] {
		fmt.Fprintln(&text, n.Message())
	}
	if len(notices) > most {
		fmt.Fprintf(&text, "Other files with trouble: %d. Nothing has been deleted.", len(notices)-most)
	}
	return &noticeScene{newMessageScene(nav, "About your saved games", text.String()), p, len(notices)}
}

func (n *noticeScene) closed() { n.profile.Acknowledge(n.count) }

// confirmScene asks before something that cannot be undone.
type confirmScene struct {
	dialog
	title, text string
	no, yes     string
	do          func()
}

func (q *confirmScene) Build(page *ui.Page) {
	q.build(page, q.title, 420, func(c *ui.Column) {
		c.Paragraph(q.text, c.Body())
		c.Buttons(ui.Button{Label: q.no, Primary: true, Do: q.nav.pop}, ui.Button{Label: q.yes, Do: func() {
			q.nav.pop()
			q.do()
		}})
	}, q.text)
}
