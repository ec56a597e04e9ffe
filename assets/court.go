package assets

func (f Face) court(p pen) { p.stroke(f.ink(), 1, "R-42 -44 84 88 3") }
func (f Face) bust(p pen)  { f.sign(p.at(0, 20), 50) }
