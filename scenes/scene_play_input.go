package scenes

import (
	"solitaire/scenes/session"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// Handle shares events between the page's buttons and the table. The keyboard's
// focus is on one or the other, never both.
func (p *playScene) Handle(page *ui.Page, e ui.Event) bool {
	if p.ending == cardsDancing && (e.Kind == ui.Press || e.Kind == ui.RightClick || e.Kind == ui.KeyDown) {
		return p.skipDance(e)
	}
	pointer := &p.table.Pointer
	switch e.Kind {
	case ui.Press:
		p.table.Keyboard.Blur()
		if page.Handle(e) || p.banner.rect.Has(e.At) {
			p.table.Cancel()
		} else {
			p.session.Pause()
			pointer.Press(e.At, e.When)
		}
	case ui.Move:
		moved := p.point(e.At)
		return page.Handle(e) || moved
	case ui.Release:
		if !page.Handle(e) {
			p.point(e.At)
			p.show(p.session.Act(pointer.Release(e.When)))
		}
	case ui.RightClick:
		if p.regions.Felt.Has(e.At) && !p.banner.rect.Has(e.At) && !p.letGo() {
			p.session.Pause()
			p.show(p.session.Act(pointer.RightClick(e.At)))
		}
	case ui.Cancel, ui.Blur:
		p.interrupt(page.Covered)
		return false
	case ui.KeyDown:
		return !e.Ctrl && p.key(page, e)
	default:
		return false
	}
	return true
}

// point follows the pointer, and reports whether that changed the picture.
func (p *playScene) point(at ui.Point) bool {
	intent, changed := p.table.Pointer.Move(at)
	out := p.session.Act(intent)
	if out.Picked.Count > 0 {
		p.table.Pointer.Carry(out.Picked, out.Targets)
	}
	p.show(out)
	return changed
}

func (p *playScene) interrupt(byDialog bool) {
	p.letGo()
	if byDialog {
		p.table.Skip()
		p.session.Pause()
		p.ending = nothingToShow
	}
}

// skipDance goes on to the summary, or straight to what a command's key asks for.
func (p *playScene) skipDance(e ui.Event) bool {
	if leavesSummary(p.nav, e) {
		p.interrupt(true)
		return false
	}
	p.nav.push(p.summary())
	return true
}

func (p *playScene) key(page *ui.Page, e ui.Event) bool {
	keyboard := &p.table.Keyboard
	way, arrow := e.Key.Way()
	onHint := !page.Focused() || page.FocusID() == commands[hint].label
	switch digit := keyboard.Digit(string(e.Key)); {
	case digit.Gesture != table.NoGesture:
		p.steer(func() table.Intent { return digit })
	case e.Key == ui.Enter && onHint && p.session.Can(session.PlayHint) && !p.session.Selecting():
		p.do(session.PlayHint)
	case e.Key == ui.Enter && !page.Focused() && p.session.Can(session.Next):
		p.do(session.Next)
	case e.Key == ui.Tab:
		keyboard.Blur()
		return false
	case e.Key == ui.Escape && page.Focused():
		page.Blur()
		p.steer(func() table.Intent { return keyboard.Arrow(ui.Point{}) })
	case page.Focused():
		return false
	case e.Key == ui.Escape:
		return p.letGo() || p.dismissBanner()
	case arrow:
		p.steer(func() table.Intent { return keyboard.Arrow(way) })
		p.explainKeys()
	case e.Key == ui.Space && p.session.Showing():
		p.do(session.ShowMe)
	case e.Key == ui.Space:
		p.steer(func() table.Intent { return keyboard.Press(table.Send) })
	case e.Key == ui.Enter:
		p.steer(func() table.Intent { return keyboard.Press(table.Pick) })
	default:
		return false
	}
	return true
}

// steer hands the table to the keyboard, and acts on its gesture.
func (p *playScene) steer(gesture func() table.Intent) {
	p.table.Cancel()
	p.show(p.session.Act(gesture()))
}

func (p *playScene) explainKeys() {
	if !p.keysExplained {
		p.keysExplained = true
		p.voice.notify("Enter picks up and puts down. Up takes more of a run. Space plays a card at once. ? lists the keys.")
	}
}
