package assets

const (
	crownBand   = "M0 -21 Q11 -21 20.5 -18.5 L19.5 -11.5 Q11 -14 0 -14|"
	crownJewels = "O-11 -16.8 1.7 11 -16.8 1.7 M0 -20.2 3.2 -17.5 0 -14.8|"
	kingsMane   = "M0 -16 19 -14 C23 -4 22 6 26 14 C30 22 24 29 17 26 L0 20|"
	kingsLock   = "M12 -14 19.5 -13 C23 -4 22 6 26 14 C30 23 21 29 16 23 C12 17 16 4 12 -14Z"
	kingsCurl   = "M16.5 -9 C19 2 18 9 21.5 15 C24 20 20 23 19 19 M-19 -4 C-19 6 -24 14 -23 20"
	moustache   = "M-4 11.6 C0 10.4 4 13 9 17.6 C3 18.4 -2 16.4 -4 14.2 C-6 16.4 -10 18 -14.4 17.4 C-11 13 -7 10.6 -4 11.6Z"
	beardTop    = "M-16 6 C-14 12 -12 14 -10 16 Q-8 20.4 -4 20.4 Q1 20.4 4 16 C9 14 13 9 14.6 2 L16.4 4 "
)

var kings = [4]portrait{
	Clubs: { // an arched crown, a forked beard and an orb on a staff
		behind: part{{raven, kingsMane}},
		hair: part{
			{raven, kingsLock},
			{raven, beardTop + "C19 20 13 35 5 43 Q-2 40 -4 34 Q-6 40 -12 42 C-18 32 -19 18 -16 6Z"},
			{night, kingsCurl + " M-4 24 -4 34 M4 23 Q6 30 4 37 M10 19 Q12 25 9 32 M-11 23 Q-12 29 -10.5 35"},
			{raven, moustache},
		},
		hat: part{
			{red, "M0 -33 C10 -40 29 -36 20 -18 L0 -18|"},
			{gold, "M2 -34 C12 -42 33 -37 21 -18 L17 -19 C26 -33 12 -36 2 -30Z M-2 -34 C-12 -42 -33 -37 -21 -18 L-17 -19 C-26 -33 -12 -36 -2 -30Z"},
			{gold, "M0 -35 3 -35 3 -25 7 -22 12 -28 16 -19 0 -19|"},
			{gold, "O0 -38 3.4"}, {gold, crownBand}, {blue, crownJewels},
		},
		holds: part{
			{gold, "R-2 -40 4 56 2"},
			{gold, "M0 -73 2.6 -73 1.6 -68 6.5 -69 6.5 -63 1.6 -64 2.6 -57 0 -57|"},
			{blue, "O0 -48 11"},
			{gold, "M0 -59 2 -59 2 -50 11 -50 11 -46 0 -46|"},
			{gold, "R-5.5 -38 11 4 2 -4 -16 8 4 2"},
		},
		motif: "O0 -2.2 1.5 0 2.2 1.5 -2.2 0 1.5 2.2 0 1.5",
	},
	Diamonds: { // in profile, with a crown of lozenges and an axe
		profile: true,
		hair: part{
			{flaxen, "M-16 18.6 Q-11 20 -8 16 C-3 14 1 9 2 2 L10 6 C10 22 0 34 -19 39 C-16 32 -18 25 -16 18.6Z"},
			{flaxen, "M-2 -14 19.5 -13 C24 -3 22 6 26 14 C30 24 20 30 12 26 C4 22 5 10 1.5 3 Q0 -6 -2 -14Z"},
			{night, `M4 -10 C7 2 8 10 11 18 C13 24 19 22 17 18 M10 -10 C13 0 13 6 16 12 M16 -9 C18 2 18 8 22 16
				M-11 23 Q-11 29 -13 33 M-5 20 Q-4 26 -7 31 M1 15 Q2 22 -1 27`},
			{flaxen, "M-16.4 11.2 C-11 10 -8 14 -3 17.6 C-9 18.4 -13 16 -17.4 14.4Z"},
		},
		hat: part{
			{red, "M0 -34 Q16 -34 20 -19 L0 -19|"},
			{gold, "M0 -41.5 6.4 -35 3.4 -26 9 -26 9.4 -33 15.4 -38.5 18.4 -31.6 15 -25.6 18.6 -25 22 -32 28 -34 20.5 -18 0 -18|"},
			{gold, crownBand}, {red, crownJewels}, {blue, "M0 -37 2.4 -34 0 -30|"},
		},
		holds: part{
			{auburn, "R-2 -64 4 80 2"},
			{steel, "M2 -58 Q11 -58 16 -68 C27 -58 27 -42 16 -32 Q11 -44 2 -44Z M-2 -56 -14 -51 -2 -46Z"},
			{night, "M14 -63.5 C22 -56 22 -44 14 -36.5"},
			{gold, "R-3.6 -60 7.2 18 1.5"}, {gold, "M0 -73 3.4 -66 0 -61|"},
		},
		motif: "M0 -4.5 3.4 0 0 4.5|",
	},
	Hearts: { // a crown of leaves, no moustache, and a curved sword
		behind: part{{auburn, kingsMane}},
		hair: part{
			{auburn, kingsLock},
			{auburn, beardTop + "C19 14 18 22 13 26 Q12 33 5 33 Q1 39 -4 36 Q-10 38 -12 31 Q-18 28 -17 21 Q-19 14 -16 6Z"},
			{night, kingsCurl + " M-4 24 Q-1 28 -4 31 M4 22 Q7 25 4.5 29 M10 17 Q13 20 11 23 M-11 21 Q-13 24 -10 28"},
		},
		hat: part{
			{blue, "M0 -33 Q17 -33 20 -19 L0 -19|"},
			{gold, `M0 -42 Q6 -37 3 -32 Q9 -35 8 -29 Q6 -27 3.5 -28 Q5 -23 10 -23 Q16 -23 17 -27 Q12 -27 13 -31 Q16 -34 19 -31
				Q19 -38 27 -39 Q29 -33 24 -28 L20.5 -18 0 -18|`},
			{gold, crownBand}, {red, crownJewels},
		},
		holds: part{
			{steel, "M-4 -12 C-5 -36 -2 -56 11 -73 C13 -64 13 -58 10 -53 C6 -40 4 -28 4 -12Z"},
			{night, "M0 -16 C0 -34 2 -50 8 -63"},
			{gold, "M-14 -7 Q-13 -14 -4 -14 L5 -14 Q11 -14 14 -19 Q15 -9 5 -9 L-4 -9 Q-10 -10 -14 -7Z"},
			{gold, "R-2.4 -9 4.8 22 1"}, {red, "O0 -11.5 3"},
		},
		motif: "M0 -4.5 Q.8 -.8 4.5 0 Q.8 .8 0 4.5|",
	},
	Spades: { // a spiked crown, a long white beard and a broadsword
		looksRight: true,
		behind:     part{{steel, kingsMane}},
		hair: part{
			{steel, kingsLock},
			{steel, beardTop + "C18 22 8 36 -4 46 C-14 36 -19 20 -16 6Z"},
			{night, kingsCurl + " M-4 24 -4 39 M3 23 Q3 29 0 35 M10 18 Q9 25 6 30 M-10.5 22 Q-10 29 -8 34"},
			{white, moustache},
		},
		hat: part{
			{red, "M0 -33 Q17 -33 20 -19 L0 -19|"},
			{gold, "M0 -38 6.5 -25 14 -36.5 16.5 -24.5 26 -34 20.5 -18 0 -18|"},
			{paper, "O0 -39 2.4 14 -37.5 2.2 -14 -37.5 2.2 26.4 -35 2.2 -26.4 -35 2.2"},
			{gold, crownBand}, {red, crownJewels},
		},
		holds: part{
			{steel, "M0 -74 5 -63 4.4 -13 0 -13|"}, {white, "M0 -74 5 -63 4.4 -13 0 -13Z"},
			{gold, "M0 -15 Q9 -13 15 -17 L15 -9 Q8 -11 2.4 -9 L2.4 13 0 13|"},
			{red, "O0 -12 2.6"},
		},
		motif: "M0 -5 Q2.4 -2 1 0 Q4 -3 4.6 1.4 L1.2 1.4 2 4.4 0 3.6|",
	},
}
