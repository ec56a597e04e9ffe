package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
)

const unseenCard = "(??)"

// Piles writes out every pile of a position, by its name.
func Piles(seen play.Seen) map[string][]string {
	piles := map[string][]string{}
	for p, cards := range seen.Piles {
		texts := Notation(cards)
		for i, c := range cards {
			if c == play.Unseen {
				texts[i] = unseenCard
			}
		}
		piles[p.String()] = texts
	}
	return piles
}

// position is the part of what show --json prints that is read.
type position struct {
	Game    string              `json:"game"`
	Redeals *int                `json:"redeals"`
	Piles   map[string][]string `json:"piles"`
}

var expected = map[string]string{
	"game": "an id in quotes", "redeals": "a whole number", "piles": `lists of cards by pile, such as {"t1":["JD","5H"]}`,
}

// straightQuotes undoes what a word processor does to JSON.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

func holdsPosition(text string) bool {
	text = straightQuotes.Replace(text)
	return strings.Contains(text, `"piles"`) || strings.Contains(text, solvitaireKey)
}

func readPosition(text string) (play.Seen, error) {
	if text = straightQuotes.Replace(text); strings.Contains(text, solvitaireKey) {
		return readSolvitaire(text)
	}
	var p position
	err := json.Unmarshal([]byte(text), &p)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key, _, _ := strings.Cut(wrong.Field, ".")
		return play.Seen{}, fmt.Errorf("%q must be %s", key, expected[key])
	}
	switch {
	case err != nil:
		return play.Seen{}, fmt.Errorf("the position is not valid JSON: %w", err)
	case p.Game == "":
		return play.Seen{}, errors.New(`the position has no "game"`)
	case p.Piles == nil:
		return play.Seen{}, errors.New(`the position has no "piles"`)
	}
	return p.seen()
}

func (p position) seen() (play.Seen, error) {
	g, err := rules.Find(p.Game)
	if err != nil {
		return play.Seen{}, err
	}
	seen := play.Seen{Rules: g, Redeals: g.Traits().Redeals, Piles: map[rules.Pile][]rules.Card{}}
	if p.Redeals != nil {
		seen.Redeals = *p.Redeals
	} else if seen.Redeals > 0 {
		return play.Seen{}, errors.New(`the position has no "redeals"`)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Piles)) {
		if err := addPile(seen, name, p.Piles[name]); err != nil {
			return play.Seen{}, err
		}
	}
	_, err = seen.Suppose(seen.Missing())
	return seen, err
}

func addPile(seen play.Seen, name string, texts []string) error {
	piles := seen.Rules.Piles()
	i := slices.IndexFunc(piles, func(p rules.Pile) bool { return strings.EqualFold(p.String(), strings.TrimSpace(name)) })
	if i < 0 {
		return fmt.Errorf("%s has no pile %.20q", seen.Rules.Name(), name)
	}
	p, cards := piles[i], make([]rules.Card, len(texts))
	if _, again := seen.Piles[p]; again {
		return fmt.Errorf("%v is there twice", p)
	}
	for i, text := range texts {
		var ok bool
		if cards[i], ok = positionCard(strings.TrimSpace(text)); !ok {
			return fmt.Errorf("%v: %.20q is not a card", p, text)
		}
	}
	seen.Piles[p] = cards
	return checkFaceDown(seen.Rules, p, cards)
}

func positionCard(text string) (rules.Card, bool) {
	face := strings.TrimSuffix(strings.TrimPrefix(text, "("), ")")
	c, ok := readCard(face)
	switch {
	case "("+face+")" == unseenCard:
		return play.Unseen, true
	case !ok || face == text:
		return c, ok
	}
	return play.FaceDown(c), text == "("+face+")"
}

// checkFaceDown refuses a face-down card where play would have none.
func checkFaceDown(g *rules.Game, p rules.Pile, cards []rules.Card) error {
	down := func(c rules.Card) bool { return c == play.Unseen || !c.FaceUp() }
	if !slices.ContainsFunc(cards, down) {
		return nil
	}
	dealt, _ := g.Deal(1)
	dealtDown := func(like rules.Pile) bool { return slices.ContainsFunc(dealt.Cards(like), down) }
	up := slices.IndexFunc(cards, func(c rules.Card) bool { return !down(c) })
	switch top := cards[len(cards)-1]; {
	case p.Kind() == rules.Hand && top == play.Unseen && !g.Traits().HandFaceDown:
		return fmt.Errorf("%v: the last card of the hand is the turned one, so it cannot be %s", p, unseenCard)
	case p.Kind() == rules.Hand:
	case !slices.ContainsFunc(g.Piles(p.Kind()), dealtDown):
		return fmt.Errorf("%v: in %s this pile has no face-down cards", p, g.Name())
	case down(top):
		return fmt.Errorf("%v: the top card, which is written last, cannot be face down", p)
	case slices.ContainsFunc(cards[up:], down):
		return fmt.Errorf("%v: a face-down card cannot lie on a face-up one", p)
	}
	return nil
}
