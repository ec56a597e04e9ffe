package profile

import "solitaire/assets/msg"

// Notice is trouble with a stored file that the player should hear of.
type Notice struct{ message msg.Message }

// Message words the notice.
func (n Notice) Message() msg.Message { return n.message }

// Notices returns what the player should be told, until they have been.
func (p *Profile) Notices() []Notice { return p.notices }

// Acknowledge forgets the first n notices.
func (p *Profile) Acknowledge(n int) { p.notices = p.notices[n:] }

func (p *Profile) notify(file string, m msg.Message) {
	p.notices = append(p.notices, Notice{m.Literal("file", file)})
}

// AtRisk reports whether there is something worth keeping, and the player has not
// yet been shown how to keep it.
func (p *Profile) AtRisk() bool {
	return !p.settings.warned && (len(p.results.all) > 0 || p.Latest((*Attempt).longUnfinished) != nil)
}

// MarkWarned stores, for this device only, that they have been shown.
func (p *Profile) MarkWarned() {
	p.settings.warned = true
	p.saveSettings(entry{warnedKey, "1"})
}
