package assets

// The faces and robes of the court cards, in a portrait's units. Faces look left.

func (p pen) threeQuarter(lady bool) {
	outline := path("M-14 -16 C-16 -10 -16.5 -5 -15.7 -1 C-16.5 4 -16 11 -14.4 16 Q-12.6 21 -9.4 24.2 Q-4 26.4 2 24 Q9 21 13 16 Q16 12 17 -16Z")
	brow, lips, pout := 1.8, blush.mix(auburn, .4), .7
	if lady {
		outline = "M-14 -16 C-16 -10 -16.5 -5 -15.5 -1 C-16.5 5 -15 11 -12.5 15.5 C-10 20 -7.5 23.5 -3.5 23.5 C2 23.5 13 17 16 7 L17 -16Z"
		brow, lips, pout = 1, red, 1
	}
	p.shape(skin, outline)
	p.fill(skin.mix(blush, .6), "M-4 -3 Q-2 3 0 9.5 L-4 10.6 -7 9.3 Q-4.5 3 -4 -3Z")
	if lady {
		p.fill(skin.mix(red, .11), "O7 9 4.2")
	}
	p.eye(5.2, 1)
	p.mirrored().eye(10, .8)
	p.stroke(night, brow, "M.5 -4.6 Q6 -7.6 11.5 -4.4 M-14 -4.8 Q-10 -7 -6 -4.6")
	p.stroke(night, .8, "M-6 -4.6 C-3.4 -2 -5.4 4 -7.4 8.4 Q-7.4 9.6 -4.4 10.4 L-1.6 9.8")
	p.at(-3.8, 15.5).stretched(1, pout).fill(lips, "M0 -1.2 1.5 -1.8 4.8 -.3 Q2.8 2.7 0 2.7|")
	p.stroke(night, .6, "M-8.6 15 Q-4 16.6 1.8 14.8")
}

func (p pen) profile() {
	p.shape(skin, `M-13 -16 C-15 -11 -16 -7 -15.5 -3.5 Q-15.2 -1.5 -16.2 1 L-19.8 8.4 Q-20 10.2 -16 11
		L-16.6 14.2 -15.4 15.6 -16 17.4 -14.6 19.2 C-16 24 -13 26 -8 25 C0 23 8 19 12 10 L14 -16Z`)
	p.eye(-8.4, .85)
	p.stroke(night, 1.5, "M-14 -4.6 Q-8 -7.4 -2 -4.4")
	p.fill(blush.mix(auburn, .4), "M-16.2 13.8 -10.6 15.6 -15.4 17.8 -15 15.6Z")
	p.stroke(night, .7, "M-15.4 15.6 -10.4 15.5 M-15.6 9.4 Q-12.6 10.4 -13 7.6")
}

func (p pen) eye(x, width float64) {
	p = p.at(x, 0).stretched(width, 1)
	p.fill(white, "M-4.2 .5 Q0 -3.4 4.6 .2 Q0 3.2 -4.2 .5Z")
	p.fill(night, "O-.3 -.1 1.75")
	p.stroke(night, 1.1, "M-4.2 .4 Q-.4 -3.6 4.8 .2")
}

// lining is the robe's second colour.
func (f Face) lining() ink {
	if f.Suit == Hearts || f.Suit == Diamonds {
		return 0x274a8f
	}
	return red
}

// robe draws what lies under the collar: sleeves and a patterned mantle.
func (f Face) robe(p pen) {
	const mantle = "M0 20 13 21 C24 26 38 28 48 33 Q53 56 46 82 L0 82|"
	for _, side := range p.sides() {
		side.shape(f.lining(), "M40 31 C62 32 72 44 73 62 L73 84 40 84Z")
		side.stroke(gold, 1.6, "M55 37 Q62 50 60 82 M62 40 Q68 52 67 82")
	}
	p.fill(f.cloth(), mantle)
	p.within(mantle).tile(7, 7, 7, 4, 10, func(p pen) { p.fill(gold, f.portrait().motif) })
	p.stroke(night, 1, mantle)
	for _, side := range p.sides() {
		side.shape(gold, "M45 31 51 32 Q57 56 50 82 L45 82 Q51 56 45 31Z")
	}
}

// collar draws the front of the robe, which tells the three ranks apart.
func (f Face) collar(p pen) {
	switch f.Rank {
	case king: // ermine
		p.shape(f.lining(), "M0 28 18 28 18 70 0 70|")
		for _, side := range p.sides() {
			side.shape(paper, "M10 20 C20 22 30 25 38 28.6 C36 42 25 48 24 70 L11 70 C12 48 9 34 10 20Z")
			for _, at := range [...]point{{18, 30}, {29, 33}, {21, 41}, {18, 52}, {17.6, 62}} {
				side.at(at.x, at.y).fill(night, "M0 -3 Q.6 0 2 2.4 L0 1.6|")
			}
		}
	case queen: // a bodice and a necklace
		p.shape(gold, "M0 36 27 33 Q17 48 13 70 L0 70|")
		p.shape(f.lining(), "M0 36 22 33 Q12 48 8.5 70 L0 70|")
		p.shape(paper, "M0 20 13 20.8 29 26 C27 38 13 45 0 46|")
		p.fill(skin, "M0 19 8.4 19 Q8.4 25 21 26 C19 34 10 39 0 40|")
		p.fill(skin.mix(blush, .6), "M-8 19 -8 22 Q0 30 8.6 20Z")
		p.stroke(night, .8, "M-8 19 Q-8 25 -21 26 C-19 34 -10 39 0 40 C10 39 19 34 21 26 Q9 25 9 19")
		p.shape(gold, "O-8 28 1.5 -4.6 30.6 1.5 5.2 30.6 1.5 8.6 28 1.5")
		p.shape(f.cloth(), "M0 29.5 2.8 33 0 37.5|")
	default: // a braided doublet and a plain collar
		p.shape(f.lining(), "M0 28 23 26 Q19 46 16 70 L0 70|")
		p.stroke(gold, 1.5, "M-19 36 0 43 19 36 M-18 44 0 51 18 44 M-16 52 0 59 16 52")
		for _, side := range p.sides() {
			side.shape(gold, "M21 24 26 25.6 Q22 46 19.5 70 L15 70 Q17.5 46 21 24Z")
			side.shape(paper, "M0 31 Q8 28 10 20.5 L21 24 Q18 34 9 39Z")
		}
	}
}

// arm draws a raised forearm, and in its hand what the portrait holds.
func (f Face) arm(p pen) {
	p = p.at(54, 41).scaled(1.1)
	p.part(f.portrait().holds)
	p.shape(f.lining(), "M1 12 11 3 C18 12 21 24 17 40 L6 40 Q8 24 1 12Z")
	p.stroke(gold, 1.5, "M5.6 17 14.6 10.6 M7.6 23 17 18")
	p.part(part{
		{paper, "M0 8 8.6 0 14 5.6 Q10 12 3.6 15Z"},
		{skin, "M-4 -6 2 -7 C7 -7 8 -2 9 2 L3 8.6 -3 8 C-8 7 -8 -5 -4 -6Z"},
		{night, "M-6 -2.4 0 -2.6 M-6.6 1 0 1 M-6 4.4 0 4.6"},
	})
}

// sash is the band that hides the seam between the two figures, in the card's units.
func (f Face) sash(p pen) {
	p.fill(night, "R-52 -3.2 104 6.4 0")
	p.fill(gold, "R-52 -2.75 104 5.5 0")
	p.fill(f.cloth(), "R-52 -1.7 104 3.4 0")
	p.tile(2.6, 0, 18, 0, 0, func(p pen) { p.fill(paper, "M0 -1.05 1.4 0 0 1.05|") })
}

// standingCollar is the fan of lace behind a queen's head.
func (f Face) standingCollar(p pen) {
	for _, side := range p.sides() {
		side.shape(steel.mix(white, .4), "M0 30 18 -4 Q27 -11 32 -3 Q41 -5 42 4 Q50 6 47 15 Q51 24 43 33Z")
		side.stroke(f.cloth(), .8, "M14 30 32 -3 M14 32 42 4 M14 33 47 15")
	}
}
