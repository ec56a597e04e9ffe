package record

import (
	"errors"
	"fmt"
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
)

// start returns the game as it begins, and what follows. A board that comes before
// any move is the start, whatever the title says: it may be from the middle of that deal.
func (p *post) start() (*play.Game, []step, error) {
	steps := make([]step, len(p.parts))
	for i, part := range p.parts {
		steps[i] = part.step
	}
	g, err := p.link, error(nil)
	switch boardFirst := len(p.parts) > 0 && p.parts[0].board != nil; {
	case boardFirst && (g == nil || g.Cursor() == 0):
		g, err = p.startAt(p.parts[0].board)
		steps = steps[1:]
	case g == nil:
		g, err = p.title.deal(slices.ContainsFunc(steps, step.isStandard))
		if errors.Is(err, errNoStart) && len(steps) > 0 {
			err = errMovesAlone
		}
	}
	if err != nil {
		return nil, nil, err
	}
	for i, part := range p.parts[len(p.parts)-len(steps):] {
		if part.board != nil {
			shown, err := part.board.arrange(g.Rules())
			if err != nil {
				return nil, nil, atLine(part.line, err)
			}
			steps[i].shown = &shown
		}
	}
	return g, steps, nil
}

var errMovesAlone = errors.New(`the moves have no deal; put a line such as "FreeCell #617", or the board, above them`)

func (p *post) startAt(b *board) (*play.Game, error) {
	// A deal that has lost its line breaks would pass for one in dealing order, but its title tells.
	if named, err := p.title.deal(true); err == nil && len(b.written()) == 1 {
		var cards []rules.Card
		for _, pile := range named.Rules().Piles(rules.Tableau) {
			cards = append(cards, named.State().Cards(pile)...)
		}
		if slices.Equal(cards, cardsOf(b.written()[0].tokens)) {
			return named, nil
		}
	}
	start, err := b.arrange(p.title.ruleSet(b.family()))
	if err == nil {
		return play.From(start), nil
	}
	if named := p.title.games; len(named) > 0 && all(named, func(g *rules.Game) bool { return g.Family() != b.family() }) {
		return nil, fmt.Errorf("the cards were read as a board of %s, not of %s: %w", b.family().Name(), named[0].Name(), err)
	}
	return nil, err
}
