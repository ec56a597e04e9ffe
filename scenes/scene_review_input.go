package scenes

import (
	"solitaire/scenes/ui"
)

func (s *reviewScene) Handle(page *ui.Page, e ui.Event) bool {
	switch e.Kind {
	case ui.KeyDown:
		return !e.Ctrl && s.key(page, e)
	case ui.Press:
		if s.scrubbing = s.regions.chart.Has(e.At); s.scrubbing {
			page.Blur()
			s.scrub(e.At)
			return true
		}
		if !s.table.Cancel() && s.regions.felt.Has(e.At) {
			s.table.Pointer.Press(e.At, e.When) // a hold reads a pile; no gesture is acted on
		}
	case ui.Move:
		if s.scrubbing {
			s.scrub(e.At)
			return true
		}
	case ui.Release:
		s.table.Pointer.Release(e.When)
		if s.scrubbing {
			s.scrubbing = false
			s.announce(page)
			return true
		}
	case ui.RightClick:
		if !s.table.Cancel() && s.regions.felt.Has(e.At) {
			s.table.Pointer.RightClick(e.At)
		}
	case ui.Cancel, ui.Blur:
		s.scrubbing = false
		s.table.Cancel()
	default:
	}
	return false
}

func (s *reviewScene) scrub(at ui.Point) {
	if move := s.chart.moveAt(at); move != s.review.Move() {
		s.review.GoTo(move)
		s.frame.stale = true
	}
}

// key gives the arrows to the chart, unless a button has the focus.
func (s *reviewScene) key(page *ui.Page, e ui.Event) bool {
	const stride = 10
	way, isArrow := e.Key.Way()
	switch {
	case e.Key == ui.Escape:
		return s.table.Cancel()
	case !isArrow || page.Focused() && page.FocusID() != chartID:
		return false
	case way.X != 0 && e.Shift:
		s.goTo(page, s.review.Move()+stride*int(way.X))
	case way.X != 0:
		s.goTo(page, s.review.Move()+int(way.X))
	case s.review.Skip(int(way.Y)):
		s.announce(page)
	default:
		s.voice.say("No mistake lies that way.")
	}
	return true
}
