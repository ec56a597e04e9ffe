package assets

// The features of the courts' faces, in a portrait's units, looking left.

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
