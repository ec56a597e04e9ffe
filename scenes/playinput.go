package scenes

import (
	"solitaire/scenes/ui"
)

// input shares events between the page's buttons and the table.
func (p *playScene) input(e ui.Event) bool {
	if p.ending == cardsDancing && (e.Kind == ui.Press || e.Kind == ui.RightClick || e.Kind == ui.KeyDown) {
		p.push(p.endScene())
		return e.Kind != ui.KeyDown || !p.passes(e)
	}
	switch e.Kind {
	case ui.Press:
		if p.page.Handle(e) || p.bannerRect.Has(e.At) && !p.intro {
			p.table.Blur()
			return true
		}
		p.paused = true // the player takes over
		p.table.Press(e.At)
	case ui.Move:
		moved := p.table.Point(e.At)
		return p.page.Handle(e) || moved
	case ui.Release:
		if !p.page.Handle(e) {
			p.intro = false
			p.table.Release(e.At)
		}
	case ui.RightClick:
		if p.frame.Felt.Has(e.At) && !p.bannerRect.Has(e.At) {
			p.paused = true
			p.table.RightClick(e.At)
		}
	case ui.Cancel, ui.Blur:
		p.table.Cancel()
		return false
	case ui.KeyDown:
		return p.key(e)
	default:
		return false
	}
	return true
}

func (p *playScene) key(e ui.Event) bool {
	way, arrow := e.Key.Way()
	switch {
	case e.Ctrl:
		return false
	case e.Key == ui.Tab:
		p.table.Blur()
		return false
	case e.Key == ui.Escape && p.page.Focused():
		p.page.Blur()
		p.table.Arrow(ui.Point{})
	case p.page.Focused():
		return false
	case e.Key == ui.Escape:
		return p.table.Cancel() || p.dismissBanner()
	case arrow:
		p.paused = true
		p.table.Arrow(way)
		if !p.keyed {
			p.keyed, p.intro = true, false
			p.notify("Enter picks up and puts down. Up takes more of a run. Space plays a card at once. ? lists the keys.")
		}
	case e.Key == ui.Enter && p.hinted() != nil && !p.table.Selecting():
		p.playLine(p.hinted())
	case e.Key == ui.Space && p.showing():
		p.paused = !p.paused
	case e.Key == ui.Enter || e.Key == ui.Space:
		p.paused = true
		p.table.Enter(e.Key == ui.Space)
	default:
		return false
	}
	return true
}

// passes closes the dialog that ends a game if e is the key of a command, which
// may then act.
func (p *playScene) passes(e ui.Event) bool {
	ok := e.Kind == ui.KeyDown && e.Key != ui.Escape && p.App.action(commandFor(e)) != nil
	if ok {
		p.pop()
	}
	return ok
}
