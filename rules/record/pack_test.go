package record

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/rulestest"
)

func shuffled(packs int) []rules.Card {
	pack := slices.Repeat(cardsOf(tokens(inRows)), packs)
	rand.New(rand.NewPCG(3, 4)).Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
	return pack
}

func TestAPackDealsEveryGameAndTravelsAsABoard(t *testing.T) {
	for _, game := range rules.Games() {
		// One pack is in the order of deal 1.
		pack, want := cardsOf(tokens(inRows)), rulestest.Must(game.Deal(1))
		if game.Packs() == 2 {
			pack = shuffled(2)
			want = rulestest.Must(game.DealCards(pack))
		}
		g := mustRead(t, "game: "+game.ID()+"\ncards: "+strings.Join(Notation(pack), " "))
		if g.Deal() != 0 || tableOf(g.State()) != tableOf(&want) || g.State().Redeals() != want.Redeals() {
			t.Errorf("%s is dealt as %s", game.ID(), Write(g))
		}
		checkTravels(t, g)
		if moves := g.State().Legal(nil); len(moves) > 0 {
			_ = g.Play(moves[len(moves)-1], play.Off)
		}
		checkTravels(t, g)
	}
}

func TestAPackReadsAsPeopleTypeIt(t *testing.T) {
	const moves = "moves: p22+p28"
	pack, want := cardsOf(tokens(inRows)), mustRead(t, "Pyramid #1\n"+moves).State()
	texts := []string{
		"Pyramid\ncards:\n" + inRows + moves, "# Pyramid\nCards: " + inRows + "\nplayer: Ann\n" + moves, moves + "\ncards: " + inRows + "game: pyramid",
		"game: pyramid\ndeal: 1\ncards: " + inRows + moves, "game: pyramid\ncards: # from the top\n" + strings.ReplaceAll(inRows, "\n", " / ") + "\n" + moves,
	}
	for _, spell := range spellings {
		for _, between := range []string{" ", ", ", ";", "\n", "\t"} {
			texts = append(texts, "game: pyramid\ncards: "+strings.Join(spellAll(pack, spell, ""), between)+"\n"+moves)
		}
	}
	for _, text := range texts {
		if g, err := read(text); err != nil || *g.State() != *want {
			t.Errorf("%v:\n%s", err, text)
		}
	}
}

func TestFewerSuitsTakeFullPacksOrTheCardsAsTheyShow(t *testing.T) {
	full := strings.Join(Notation(shuffled(2)), " ")
	for id, shown := range map[string]*strings.Replacer{
		"spider-two": strings.NewReplacer("C", "S", "D", "H"), "spider-one": strings.NewReplacer("C", "S", "D", "S", "H", "S"),
	} {
		head := "game: " + id + "\ncards: "
		if !mustRead(t, head+full).SameStart(mustRead(t, head+shown.Replace(full))) {
			t.Errorf("%s gives two deals", id)
		}
		checkRefusals(t, read, map[string]string{
			head + strings.Replace(full, "5C", "", 1):                "Line 2: The 5 of clubs is missing.",
			head + strings.Replace(full, "5C", "5S", 1):              "Line 2: The 5 of spades appears more than 2 times.",
			head + shown.Replace(strings.Replace(full, "5C", "", 1)): "Line 2: The 5 of spades is missing.",
		})
	}
}

func TestABadPackIsRefusedByCause(t *testing.T) {
	const head = "game: yukon\ncards: "
	checkRefusals(t, read, map[string]string{
		head + strings.Replace(inRows, "QH", "", 1):   "Line 2: The queen of hearts is missing.",
		head + strings.Replace(inRows, "QH", "QS", 1): "Line 2: The queen of spades is doubled.",
		head + strings.Replace(inRows, "QH", "QX", 1): `Line 5: "QX" is not a card.`,
		head + inRows + "t1-t2":                       `Line 9: "t1-t2" is not a card.`,
		head + inRows + "best: t1-t2":                 "Line 9: " + errLoosePlay.Error(),
		"deal: 2\n" + head + inRows:                   "Line 3: " + errDealAndBoard.Error(),
		head:                                          errIncomplete.Error(),
		"game: harp\ncards: " + inRows:                "Line 2: These cards are one pack, but Harp needs two.",
		"Pyramd\ncards: " + inRows:                    quoting("title.unknown", "Pyramd").String(),
		"game: tripeaks\ndeal: 1\nmoves: p24+p26":     "Move 1 (p24+p26): Cards are not paired in this game.",
		"game: pyramid\ndeal: 1\nmoves: p22 p28":      "Move 1 (p22): A move is written like h-w, and a pair like p22+w.",
		"game: freecell\ncards:\n" + inColumns: `Line 2: These lines look like the columns of the deal, but "cards:" takes the pack in the order dealt. ` +
			`Write that on one line, or leave out "cards:" to give a board.`,
	})
}

func TestAPackTakesTheTitleOfItsRuleSet(t *testing.T) {
	for title, want := range map[string]string{
		"Vegas, draw three": "klondike-three-vegas", "Draw 3 Vegas": "klondike-three-vegas", "Vegas draw 1": "klondike-vegas",
		"Klondike, Vegas": "klondike-vegas", "# Any remark": "freecell",
	} {
		if g, err := read(title + "\ncards: " + inRows); err != nil || g.Rules().ID() != want {
			t.Errorf("%s does not open %s: %v", title, want, err)
		}
	}
}
