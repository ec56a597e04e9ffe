package assets

const (
	bob         = "M0 -16 18 -14 C22 -4 24 8 22 15 Q18 20 10 18 L0 16|"
	fringe      = "M-17 -14 19 -14 C23 -4 25 8 22 16 Q18 20 13 17 C16 8 14 -2 11 -8 Q4 -7 -1 -11 Q-8 -7 -17 -7Z"
	fringeLines = "M15 -8 Q20 4 18 15 M-19 -2 Q-21 6 -19 14"
	profileHair = "M-15 -14 18 -15 C24 -4 22 4 25 11 C28 21 17 25 10 21 C3 17 4 4 1 -1 L-1 -8 Q-8 -7 -16 -9Z"
	profileCurl = "M5 -9 C9 0 8 8 11 14 C14 20 20 16 17 13 M11 -10 Q14 -2 15 7 M17 -9 Q19 3 22 12"
	capBand     = "M-19 -18 Q0 -23 21 -17 L20 -10.5 Q0 -16 -18 -11.5Z"
)

var jacks = [4]portrait{
	Clubs: { // a huntsman's cap and an arrow
		behind: part{{flaxen, bob}},
		hair:   part{{flaxen, fringe}, {night, fringeLines}},
		hat: part{
			{blue, "M-18 -15 C-12 -30 2 -37 12 -35 C18 -32 21 -22 21 -14Z"},
			{red, "M10 -19 C12 -33 26 -41 40 -41 C36 -30 26 -21 10 -19Z"}, {night, "M10 -19 Q22 -31 34 -37"},
			{gold, "M-29 -11 Q0 -19 22 -24 L22 -11 Q0 -15 -29 -11Z"},
		},
		holds: part{
			{auburn, "R-1.4 -58 2.8 72 1"},
			{steel, "M0 -74 Q6 -64 8 -52 L0 -57|"}, {night, "M0 -72 0 -57"},
			{red, "M1.4 -20 1.4 -34 8 -26 8 -11Z M-1.4 -20 -1.4 -34 -8 -26 -8 -11Z"},
		},
		motif: "R-1 -7.5 2 15 0",
	},
	Diamonds: { // a slashed bonnet and a halberd
		looksRight: true,
		behind:     part{{auburn, bob}},
		hair:       part{{auburn, fringe}, {night, fringeLines}},
		hat: part{
			{paper, "M6 -27 C8 -42 30 -45 38 -28 Q32 -32 30 -29 Q26 -34 23 -30 Q16 -33 6 -27Z"},
			{red, "M-18 -16 C-33 -20 -24 -34 0 -34 C24 -34 35 -20 20 -15Z"},
			{gold, "M0 -32 Q4 -26 0 -20| M10 -31 Q16 -26 12 -20 Q8 -25 10 -31Z M-10 -31 Q-16 -26 -12 -20 Q-8 -25 -10 -31Z"},
			{blue, capBand},
		},
		holds: part{
			{auburn, "R-1.7 -56 3.4 72 1.5"},
			{steel, "M0 -75 4 -61 1.8 -55 1.8 -34 0 -34|"},
			{steel, "M2 -51 Q10 -51 20 -60 Q15 -46 20 -32 Q10 -41 2 -41Z M-2 -50 Q-10 -52 -15 -42 Q-8 -46 -2 -43Z"},
			{red, "M0 -33 2.4 -33 5.5 -20 0 -18|"}, {gold, "R-3.4 -36 6.8 4 1.5"},
		},
		motif: "M0 -4 4 0 0 4|",
	},
	Hearts: { // in profile, with a plumed beret and a leaf
		profile: true,
		hair:    part{{flaxen, profileHair}, {night, profileCurl}},
		hat: part{
			{paper, "M4 -26 C10 -44 40 -44 40 -16 Q35 -22 33 -19 Q31 -27 27 -24 Q20 -30 4 -26Z"},
			{night, "M10 -29 Q26 -41 36 -26"},
			{red, "M-18 -16 C-36 -20 -26 -35 -4 -34 C16 -33 28 -24 20 -15Z"},
			{gold, capBand}, {blue, "O9 -22 3.6"},
		},
		holds: part{
			{green, "M0 -72 C4 -60 16 -52 14 -36 C13 -26 6 -20 1.2 -18 L1.2 14 0 14|"},
			{night, "M0 -62 0 -18 M-6 -53 0 -46 6 -53 M-9 -44 0 -36 9 -44 M-9 -34 0 -26 9 -34"},
		},
		motif: "M0 -2 C2 -6 8 -1 0 4|",
	},
	Spades: { // in profile, with a crested helmet and a lance
		profile: true, looksRight: true,
		hair: part{{raven, profileHair}, {night, profileCurl}},
		hat: part{
			{red, "M-4 -30 C-2 -46 34 -46 36 -14 Q31 -21 29 -17 Q26 -26 18 -24Z"},
			{night, "M4 -35 Q22 -41 30 -25"},
			{steel, "M-17 -15 C-18 -39 21 -39 21 -13Z"},
			{gold, "M-25 -10 -18 -18 Q0 -22 21 -17 L26 -7 Q0 -17 -25 -10Z"}, {red, "O4 -16.4 3.2"},
		},
		holds: part{
			{red, "M1 -53 Q11 -56 22 -50 L14 -45 21 -37 Q11 -41 1 -38Z"},
			{auburn, "R-1.7 -58 3.4 74 1.5"},
			{steel, "M0 -75 Q7 -63 1.8 -56 L0 -56|"}, {gold, "R-3.4 -57 6.8 3.4 1.5"},
		},
		motif: "O0 0 3.4 M A0 0 2 360 0",
	},
}
