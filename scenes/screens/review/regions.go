package review

import (
	"math"

	"solitaire/scenes/profile"
	"solitaire/scenes/scene"
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// regions are how the screen is divided.
type regions struct {
	panel, strip        ui.Rect // the grounds beside or below the felt
	title, felt         ui.Rect
	chart, words, steps ui.Rect
	view                table.View
	roomy               bool
}

func (s *Screen) divide() regions {
	const margin = 10
	screen, settings := s.Frame.Screen, s.settings
	r := regions{felt: screen, roomy: screen.W >= 700 && screen.H >= 620}
	var rest ui.Rect
	switch {
	case screen.W <= screen.H:
		r.title = r.felt.CutTop(ui.Touch)
		r.strip, r.panel = r.title, r.felt.CutBottom(math.Round(min(0.55*screen.H, max(400, 0.45*screen.H))))
		rest, r.roomy = r.panel, false
		r.chart = rest.CutTop(math.Round(max(0.28*r.panel.H, r.panel.H-290)))
	case r.roomy:
		r.panel = r.felt.CutRight(math.Round(min(400, 0.36*screen.W)))
		r.strip, rest = r.felt.CutBottom(math.Round(0.24*screen.H)), r.panel
		r.title, r.chart = rest.CutTop(scene.HeaderHeight), r.strip.Inset(margin, ui.Gap)
	default:
		r.panel = r.felt.CutRight(math.Round(min(350, 0.48*screen.W)))
		rest = r.panel
		r.title, r.strip = rest.CutTop(ui.Touch), r.felt.CutBottom(math.Round(0.25*screen.H))
		r.chart = r.strip
	}
	r.steps = rest.CutBottom(ui.Touch+margin+4).Inset(margin, 0)
	r.steps.Y, r.steps.H, r.words = r.steps.Y+4, ui.Touch, rest
	edge := max(6.5, min(r.felt.W, r.felt.H)/44)
	r.view = table.View{
		Area: r.felt.Inset(edge, edge), Scale: s.Frame.Scale, Sideways: r.felt.H < 400 && r.felt.W > 1.5*r.felt.H,
		Mirror: settings.On(profile.Mirror), AlwaysLarge: settings.On(profile.LargeIndex),
	}
	return r
}
