package assets

// pipPlaces holds the traditional patterns, as pairs from -1 to 1 across and down.
var pipPlaces = [...]string{
	2:  "0 -1  0 1",
	3:  "0 -1  0 0  0 1",
	4:  fourPips,
	5:  fourPips + "0 0",
	6:  sixPips,
	7:  sixPips + "0 -.5",
	8:  sixPips + "0 -.5  0 .5",
	9:  eightPips + "0 0",
	10: eightPips + "0 -.667  0 .667",
}

const (
	fourPips  = "-1 -1  1 -1  -1 1  1 1  "
	sixPips   = fourPips + "-1 0  1 0  "
	eightPips = fourPips + "-1 -.333  1 -.333  -1 .333  1 .333  "
)

func (f Face) pips(p pen) {
	size, reach := 22.0, 32.0
	if f.Rank >= 9 {
		size, reach = 19.5, 34
	}
	for s := (scanner{pipPlaces[f.Rank]}); s.more(); {
		at := s.point()
		pip := p.at(24*at.x, reach*at.y)
		if at.y > 0 {
			pip = pip.scaled(-1)
		}
		f.sign(pip, size)
	}
}
