package table

// Frame is how the screen is divided while a game is played.
type Frame struct {
	Toolbar, Status, Felt Rect
	View
}

// NewFrame divides a screen. On a phone the toolbar is under the thumb, or
// beside the table if the phone is on its side.
func NewFrame(screen Rect, scale float64, mirror bool) Frame {
	f := Frame{Felt: screen, View: View{Scale: scale, Mirror: mirror}}
	switch {
	case screen.H < 500 && screen.W > screen.H:
		cut := f.Felt.CutLeft
		if mirror {
			cut = f.Felt.CutRight
		}
		f.Toolbar, f.Sideways = cut(52), true
		f.Status = f.Felt.CutBottom(22)
	case screen.W < 640:
		f.Status, f.Toolbar = f.Felt.CutTop(40), f.Felt.CutBottom(54)
	default:
		f.Toolbar, f.Status = f.Felt.CutTop(48), f.Felt.CutBottom(28)
	}
	margin := min(f.Felt.W, f.Felt.H) / 64
	f.Area = f.Felt.Inset(margin, max(margin, 7))
	return f
}
