package scenes

import (
	"slices"
	"time"

	"solitaire/scenes/ui"
)

// layer is a scene on the stack.
type layer struct {
	scene Scene
	page  ui.Page
	since time.Duration
}

func (l *layer) handle(e ui.Event) bool { return l.scene.Handle(&l.page, e) || l.page.Handle(e) }

// closer is a dialog that needs to know when the player has closed it.
type closer interface{ closed() }

// leaver is a scene with work to stop when it goes, whether it is closed or replaced.
type leaver interface{ left() }

func (l *layer) leave() {
	if scene, ok := l.scene.(leaver); ok {
		scene.left()
	}
}

// stack is the scenes on show, and their transitions.
type stack struct {
	frame   *frame
	layers  []*layer // a full screen, then dialogs
	leaving *layer   // a dialog that is fading out
	changes int      // counts every change of scene
}

func (s *stack) top() *layer { return s.layers[len(s.layers)-1] }

func (s *stack) base() Scene { return s.layers[0].scene }

func (s *stack) hasDialog() bool { return len(s.layers) > 1 }

func (s *stack) has(scene Scene) bool {
	return slices.ContainsFunc(s.layers, func(l *layer) bool { return l.scene == scene })
}

func (s *stack) changed() {
	s.changes++
	s.frame.stale = true
	for _, l := range s.layers {
		l.page.Covered = l != s.top()
	}
}

// show replaces every scene.
func (s *stack) show(scene Scene, fadeIn bool) {
	l := &layer{scene: scene, since: s.frame.now}
	if !fadeIn {
		l.since -= transition
	}
	for _, old := range s.layers {
		old.leave()
	}
	s.layers, s.leaving = []*layer{l}, nil
	s.changed()
}

func (s *stack) push(scene Scene) {
	covered := s.top()
	s.layers = append(s.layers, &layer{scene: scene, since: s.frame.now})
	s.changed()
	covered.handle(ui.Event{Kind: ui.Cancel})
}

func (s *stack) pop() {
	if !s.hasDialog() {
		return
	}
	s.leaving, s.layers = s.top(), s.layers[:len(s.layers)-1]
	s.leaving.since, s.leaving.page.Covered = s.frame.now, true
	s.changed()
	s.leaving.leave()
	if c, ok := s.leaving.scene.(closer); ok {
		c.closed()
	}
}

func (s *stack) rebuild(look ui.Look, say func(string)) {
	for _, l := range s.layers {
		l.page.Look, l.page.Bounds, l.page.Say = look, s.frame.screen, say
		l.page.Rebuild(l.scene.Build)
	}
}

func (s *stack) updateScenes() {
	f := s.frame
	for _, l := range s.layers {
		l.scene.Update(&l.page)
	}
	if s.leaving != nil && f.eased(s.leaving.since) == 1 {
		s.leaving = nil
	}
	coasting := s.top().page.Coast(f.elapsed)
	f.moving = f.moving || coasting || s.leaving != nil || f.eased(s.layers[0].since) < 1 || f.eased(s.top().since) < 1
}

// drawScenes reports whether it drew the scenes, and not just bare felt.
func (s *stack) drawScenes(c *ui.Canvas) bool {
	f := s.frame
	c.Felt(f.screen)
	// A scene comes in from under the felt, so its first frame need paint nothing.
	share := f.eased(s.layers[0].since)
	if share > 0 {
		s.layers[0].page.Draw(c)
	}
	if share > 0 && share < 1 {
		c.Opacity = 1 - share
		c.Felt(f.screen)
	}
	for _, l := range s.layers[1:] {
		s.drawDialog(c, l, f.eased(l.since))
	}
	if s.leaving != nil {
		s.drawDialog(c, s.leaving, 1-f.eased(s.leaving.since))
	}
	return share > 0
}

func (s *stack) drawDialog(c *ui.Canvas, l *layer, share float64) {
	c.Opacity, c.Offset = share, ui.Point{}
	c.Fill(s.frame.screen, 0, ui.Fade(ui.Black, 0.5))
	c.Offset.Y = 16 * (1 - share)
	l.page.Draw(c)
}
