package session

import (
	"fmt"
	"strings"

	"solitaire/rules"
	"solitaire/scenes/table"
)

// What a player who cannot see the table needs to hear.

const lessonOver = "The lesson is over, and the game is yours."

func sayBack(moves int) string { return fmt.Sprintf("Back to move %d.", moves) }

// narrate says a turn's moves, made from s, and each card that they turn up.
func narrate(s rules.State, line []rules.Move, run int, end rules.Status) string {
	const most = 6
	var sentences []string
	for _, m := range line[:min(most, len(line))] {
		before := s
		s.Apply(m)
		sentences = append(sentences, tell(&before, m)+".")
		for _, c := range turnedUp(&before, &s, m) {
			sentences = append(sentences, fmt.Sprintf("%s turns up.", c.Name()))
		}
	}
	if len(line) > most {
		sentences = append(sentences, fmt.Sprintf("And %d more.", len(line)-most))
	}
	if run > 1 {
		sentences = append(sentences, fmt.Sprintf("Run of %d.", run))
	}
	if end == rules.Stuck {
		sentences = append(sentences, "No moves are left.")
	}
	return strings.Join(sentences, " ")
}

// turnedUp returns the cards that a move shows for the first time.
func turnedUp(before, after *rules.State, m rules.Move) []rules.Card {
	var cards []rules.Card
	for _, p := range before.Game().Piles() {
		old, now := before.Cards(p), after.Cards(p)
		for i, c := range now {
			uncovered := i < len(old) && !old[i].FaceUp()
			drawn := i >= len(old) && (m.To == hand || !before.Top(m.From).FaceUp())
			if c.FaceUp() && (uncovered || drawn) {
				cards = append(cards, c)
			}
		}
	}
	return cards
}

func cardNames(cards []rules.Card) string {
	var names []string
	for _, c := range cards {
		if c.FaceUp() {
			names = append(names, c.Name())
		}
	}
	if down := len(cards) - len(names); down > 0 {
		names = append([]string{fmt.Sprintf("%d face down", down)}, names...)
	}
	return strings.Join(names, ", ")
}

func describe(s *rules.State, h table.Hold) string {
	name := pileName(h.Pile)
	if h.Turned {
		name = "the turned card"
	}
	cards, first := table.CardsAt(s, h.Spot)
	switch {
	case h.Depth < 0:
		return fmt.Sprintf("%s, empty", name)
	case h.OnHand():
		return fmt.Sprintf("%s, %s", name, cardNames(cards))
	}
	return fmt.Sprintf("%s, %s, card %d of %d", name, cardNames(cards[h.Depth-first:][:1]), h.Depth-first+1, len(cards))
}

func describePile(s *rules.State, p rules.Pile) string {
	return fmt.Sprintf("%s, from the bottom: %s", pileName(p), cardNames(s.Cards(p)))
}

func describeChoice(s *rules.State, run table.Run, targets []rules.Pile) string {
	cards := s.Cards(run.Pile)
	picked := cardNames(cards[len(cards)-run.Count:])
	if len(targets) == 0 {
		return fmt.Sprintf("Picked up %s; fits no pile.", picked)
	}
	places := make([]string, len(targets))
	for i, p := range targets {
		places[i] = pileName(p)
	}
	return fmt.Sprintf("Picked up %s; fits %s.", picked, strings.Join(places, ", "))
}
