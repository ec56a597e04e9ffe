package assets

const (
	diadem     = "M0 -23 Q10 -23 18 -18 L17 -14 Q9 -18.5 0 -18.5|"
	queensHair = "M-3 -15 C-7 -10 -12 -8 -15.6 -6 L-17 4 C-24 -8 -18 -24 0 -24 C20 -24 25 -8 19 8 L15 9 C15 2 14 -4 12 -7 C6 -8 0 -11 -3 -15Z"
	queensPart = "M-3 -15 -2 -19 M2 -16 C8 -12 17 -13 17.6 0 M-7 -16 Q-16 -13 -18 -5"
	earring    = "O15 11 1.3 M15 12.6 Q19 17.6 15 18.6 Q11 17.6 15 12.6Z"
)

var queens = [4]portrait{
	Clubs: { // plaits, a trefoil diadem and bluebells
		looksRight: true,
		behind: part{
			{auburn, "O24 38 3.4 -23 38 3.4"}, {auburn, "O23 32 4.4 -22 32 4.4"}, {auburn, "O22 25 5 -21 25 5"},
			{auburn, "O21 18 5.4 -19 18 5.4"}, {auburn, "O19 10 6 -17 10 6"},
		},
		hair: part{{auburn, queensHair}, {night, queensPart}, {paper, earring}},
		hat: part{
			{gold, "M0 -32 2 -31 Q4 -24 8 -24 Q12 -24 14 -29 L17 -28 17 -17 0 -20|"},
			{gold, "O0 -38 2.8 -3.6 -33.4 2.8 3.6 -33.4 2.8 17 -31 3 -17 -31 3"},
			{red, "O0 -34.4 1.8"}, {blue, diadem},
		},
		holds: part{
			{green, "M-1 14 C-3 -20 -6 -46 1 -62 L3 -61 C-3 -46 0 -20 1.6 14Z M0 -10 Q2 -26 16 -30 Q13 -15 0 -10Z"},
			{night, "M-2 -44 Q4 -54 12 -51 M-2 -36 Q-5 -46 -11 -43 M2 -61 Q4 -70 10 -70"},
			{blue, `M12 -52 Q19 -52 19 -43 L22 -38 17 -39 14 -35 11 -38 6 -37 8 -42 Q6 -51 12 -52Z
				M-11 -44 Q-17 -44 -17 -36 L-20 -31 -15 -32 -12 -28 -9 -31 -5 -30 -6 -35 Q-5 -43 -11 -44Z
				M9 -71 Q14 -75 19 -68 L24 -66 20 -64 20 -59 16 -61 12 -57 12 -62 Q6 -67 9 -71Z`},
		},
		motif: "O0 0 1.9",
	},
	Diamonds: { // coiled hair, a rayed diadem and a daisy
		behind: part{{flaxen, "O21 5 9.5 -18 5 8"}, {night, "M A21 5 6 -120 140 21 5 2.8 140 400 M A-18 5 4.6 80 280"}},
		hair:   part{{flaxen, queensHair}, {night, queensPart}, {red, earring}},
		hat: part{
			{gold, "M0 -41 4.4 -29 10 -36 11 -26 19 -31 17 -17 0 -20|"},
			{red, "M0 -33 2.6 -28 0 -24|"}, {red, diadem},
		},
		holds: part{
			{green, "R-1.2 -46 2.4 60 1 M0 -12 Q2 -26 15 -29 Q13 -16 0 -12Z M0 -20 Q-2 -32 -13 -35 Q-11 -23 0 -20Z"},
			{white, `M0 -70 Q6 -65 3.4 -59 Q7 -66 13 -65 Q13 -58 7 -55 Q14 -57 18 -52 Q13 -46 7 -49 Q14 -46 13 -39
				Q6 -39 3.4 -45 Q6 -38 0 -34|`},
			{gold, "O0 -52 5.6"}, {red, "O0 -52 2.2"},
		},
		motif: "M0 -7 7 0 0 7 -7 0Z M0 -5.6 -5.6 0 0 5.6 5.6 0Z",
	},
	Hearts: { // long loose hair, a scalloped diadem and a rose
		behind: part{
			{flaxen, "M0 -16 20 -8 C26 2 22 10 28 18 C34 27 28 36 20 34 L0 20|"},
			{night, "M20 6 C20 14 27 20 26 28 M-19 4 C-19 14 -27 20 -26 28 M15 16 20 24 M-15 18 -19 24"},
		},
		hair: part{{flaxen, queensHair}, {night, queensPart}, {paper, earring}},
		hat: part{
			{gold, "M0 -32 Q3 -24 10 -32 Q12 -23 20 -28 L17 -17 0 -20|"},
			{paper, "O10.4 -33.4 2.2 -10.4 -33.4 2.2 20.6 -29.4 2.2 -20.6 -29.4 2.2"},
			{red, "M0 -38.6 C3 -44 10 -38 0 -30.6|"}, {gold, diadem},
		},
		holds: part{
			{green, "R-1.2 -46 2.4 60 1 M0 -14 Q3 -30 16 -28 Q14 -14 0 -14Z M0 -24 Q-3 -37 -14 -35 Q-12 -23 0 -24Z"},
			{green, "M0 -52 11 -66 9 -55 17 -47 6 -45 0 -35|"},
			{red, "M0 -66 C5 -71 11 -66 8.4 -61 C17 -62 18 -52 12 -48 C14 -40 4 -35 0 -41|"},
			{paper, "M0 -60 Q5 -62 5 -57 Q10 -55 6.6 -51 Q7 -44 0 -46.6|"}, {gold, "O0 -53 3"},
		},
		motif: "M0 0 Q-3 -3 0 -5 Q3 -3 0 0 Q3 -3 5 0 Q3 3 0 0 Q3 3 0 5 Q-3 3 0 0 Q-3 3 -5 0 Q-3 -3 0 0Z",
	},
	Spades: { // a veil, a pointed diadem and a sceptre
		looksRight: true,
		behind: part{
			{red, "M0 -25 C24 -26 26 -4 27 10 Q28 20 31 27 L0 30|"},
			{raven, "M0 -16 19 -8 C23 4 23 16 19 26 L0 26|"},
		},
		hair: part{{raven, queensHair}, {night, queensPart}, {gold, earring}},
		hat: part{
			{gold, "M0 -42 C2 -37 8 -34 5 -30 L2.4 -29.4 Q4 -24 9 -25 L11 -32 14 -24 20 -29 17 -17 0 -20|"},
			{raven, "M0 -37 2.2 -33.4 0 -31|"}, {gold, diadem},
		},
		holds: part{
			{gold, "R-1.7 -46 3.4 60 1.5"},
			{gold, "M0 -73 C7 -65 6 -59 3 -53 C7 -62 17 -60 14 -52 Q12 -48 9 -50 Q10 -54 7 -53 Q4 -51 4 -46 L7 -40 0 -42|"},
			{red, "R-6 -49 12 4 2"}, {paper, "O0 -30 3.2 0 -16 3.2"},
		},
		motif: "M0 -4.6 Q3.6 0 0 4.6|",
	},
}
