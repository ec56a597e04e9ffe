package table

// Regions are how the screen is divided while a game is played.
type Regions struct {
	Toolbar, Status, Felt Rect
	Dock                  Rect // for a panel that must cover no card, if there is one
	View
}

// Reserve makes a dock at the foot of the felt, and leaves the rest to the cards.
func (r *Regions) Reserve(w, h float64) {
	margin := r.Area.Y - r.Felt.Y
	r.Dock = r.Area.CutBottom(min(h, r.Area.H*0.6))
	r.Dock = r.Dock.Centred(w, r.Dock.H)
	r.Area.H, r.Lent = r.Area.H-margin, r.Dock.H+margin
}

// Divide divides a screen. On a phone the toolbar is under the thumb, or
// beside the table if the phone is on its side.
func Divide(screen Rect, scale float64, mirror bool) Regions {
	r := Regions{Felt: screen, View: View{Scale: scale, Mirror: mirror}}
	switch {
	case screen.H < 500 && screen.W > screen.H:
		cut := r.Felt.CutLeft
		if mirror {
			cut = r.Felt.CutRight
		}
		r.Toolbar, r.Sideways = cut(52), true
		r.Status = r.Felt.CutBottom(22)
	case screen.W < 640:
		r.Status, r.Toolbar = r.Felt.CutTop(40), r.Felt.CutBottom(54)
	default:
		r.Toolbar, r.Status = r.Felt.CutTop(48), r.Felt.CutBottom(28)
	}
	margin := max(6.5, min(r.Felt.W, r.Felt.H)/44)
	r.Area = r.Felt.Inset(margin, margin)
	return r
}
